#include "common/problems/gridworld/rules.h"

#include <float.h>
#include <math.h>

PonderGridRules
ponder_grid_rules_from_params (JsonObject *params)
{
  PonderGridRules rules = { ponder_json_number (params, "discount", 0),
                            ponder_json_number (params, "living_reward", 0),
                            { 0 } };
  JsonArray *noise = ponder_json_array (params, "noise");
  double sum = 0;

  for (guint i = 0; i < MIN (ponder_json_length (noise), PONDER_GRID_N_SLIPS); i++)
    if (ponder_node_number (json_array_get_element (noise, i), &rules.noise[i]))
      sum += rules.noise[i];

  /* At a discount of 1, chances that add up to a hair more would make values grow for ever. */
  for (guint i = 0; sum > 0 && fabs (sum - 1) > 2 * DBL_EPSILON && i < PONDER_GRID_N_SLIPS; i++)
    rules.noise[i] /= sum;
  return rules;
}

const char *
ponder_grid_default_noise (const PonderGrid *self)
{
  return self->is_lake ? "1/3,1/3,1/3,0" : "0.6,0.15,0.1,0.15";
}

const char *
ponder_grid_default_living_reward (const PonderGrid *self)
{
  return self->is_lake ? "0" : "-0.01";
}

/* Where a move ends that would add `step` to the index, if that is inside. It has no branch, since
 * walls stand where no processor can guess them. */
static inline gsize
follow (const PonderGrid *self, gsize at, gboolean is_inside, gssize step)
{
  gsize shift = is_inside ? (gsize) step : 0;

  return at + shift * (self->kinds[at + shift] != PONDER_GRID_WALL);
}

/* For each action, Σ P × the amount in the cell that it leads to. */
static inline void
expect (const double *noise, const double *amounts, const gsize to[PONDER_N_HEADINGS],
        double sums[PONDER_N_HEADINGS])
{
  double ahead = noise[0], right = noise[1], left = noise[2], back = noise[3];
  double north = amounts[to[PONDER_NORTH]], east = amounts[to[PONDER_EAST]],
         south = amounts[to[PONDER_SOUTH]], west = amounts[to[PONDER_WEST]];

  sums[PONDER_NORTH] = (ahead * north + right * east) + (left * west + back * south);
  sums[PONDER_EAST] = (ahead * east + right * south) + (left * north + back * west);
  sums[PONDER_SOUTH] = (ahead * south + right * west) + (left * east + back * north);
  sums[PONDER_WEST] = (ahead * west + right * north) + (left * south + back * east);
}

void
ponder_grid_q_values (const PonderGrid *self, const PonderGridRules *rules, const double *values,
                      PonderCell cell, double q[PONDER_N_HEADINGS])
{
  gsize at = ponder_grid_index (self, cell);
  gsize to[PONDER_N_HEADINGS] = {
    follow (self, at, cell.row > 0, -self->columns),
    follow (self, at, cell.column + 1 < self->columns, 1),
    follow (self, at, cell.row + 1 < self->rows, self->columns),
    follow (self, at, cell.column > 0, -1),
  };
  double worth[PONDER_N_HEADINGS], paid[PONDER_N_HEADINGS];
  double pay = ponder_grid_pay (self, rules, at), discount = rules->discount;

  expect (rules->noise, values, to, worth);
  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    q[action] = pay + discount * worth[action];
  if (!self->is_lake)
    return;

  expect (rules->noise, self->rewards, to, paid);
  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    q[action] += paid[action];
}

guint
ponder_grid_best_actions (const double q[PONDER_N_HEADINGS])
{
  double best = ponder_grid_best_value (q);
  guint actions = 0;

  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    actions |= (guint) !(best - q[action] > PONDER_GRID_ROUNDING * fabs (best)) << action;
  return actions;
}

PonderHeading
ponder_grid_best_action (const double q[PONDER_N_HEADINGS])
{
  return (PonderHeading) g_bit_nth_lsf (ponder_grid_best_actions (q), -1);
}

PonderGridAgent
ponder_grid_agent_new (const PonderGrid *grid, PonderCell start)
{
  return (PonderGridAgent){ .cell = start,
                            .total =
                                ponder_grid_first_value (grid, ponder_grid_index (grid, start)),
                            .weight = 1 };
}

/* What rounding leaves over goes to the last slip that can happen. */
static guint
draw_slip (const PonderGridRules *rules, PonderRandom *random)
{
  double left = ponder_random_unit (random);
  guint drawn = 0;

  for (guint slip = 0; slip < PONDER_GRID_N_SLIPS; slip++)
    {
      drawn = left >= 0 && rules->noise[slip] > 0 ? slip : drawn;
      left -= rules->noise[slip];
    }
  return drawn;
}

gboolean
ponder_grid_agent_act (PonderGridAgent *self, const PonderGrid *grid, const PonderGridRules *rules,
                       PonderHeading action, PonderRandom *random)
{
  self->total += self->weight * ponder_grid_pay (grid, rules, ponder_grid_index (grid, self->cell));
  self->heading = ponder_grid_slip (action, draw_slip (rules, random));
  self->cell = ponder_grid_move (grid, self->cell, self->heading);
  self->moves++;

  gsize at = ponder_grid_index (grid, self->cell);
  gboolean goes_on = grid->kinds[at] == PONDER_GRID_OPEN;
  if (!goes_on)
    self->total += self->weight
                   * (ponder_grid_entry_reward (grid, at)
                      + rules->discount * ponder_grid_first_value (grid, at));

  /* Subnormal numbers are slow, and too small to count. */
  self->weight = self->weight > 1e-200 ? self->weight * rules->discount : 0;
  return goes_on;
}
