/* Gaussian elimination on a band, in the manner of Grassmann, Taksar and Heyman: it removes one
 * state after another from the chain, and takes each pivot as the sum of the chances of leaving.
 * Nothing is subtracted, so it needs no pivoting, and stays accurate where episodes are very long.
 */
#include "daemon/modules/gridworld/evaluation.h"

#include "daemon/algorithms/memory.h"

#define MAX_OPERATIONS (1 << 25)

/* V × (leak + Σ chances) = reward + Σ chances × V', over the other states. */
typedef struct
{
  double leak; /* the chance of ending, with the discount as a way to end */
  double reward;
} Equation;

/* States are numbered along the grid's shorter side, so neighbours are at most `width` apart. */
typedef struct
{
  const PonderGrid *grid;
  int width, n_states;
  Equation *equations;
  double *band;
} Chain;

static int
state_of (const Chain *self, PonderCell cell)
{
  return self->width == self->grid->columns ? cell.row * self->width + cell.column
                                            : cell.column * self->width + cell.row;
}

/* The discounted chances from a state, indexed by how far ahead the other one is. */
static double *
chances_from (const Chain *self, int state)
{
  return self->band + (gsize) state * (2 * (gsize) self->width + 1) + self->width;
}

static void
add_state (Chain *self, const PonderGridRules *rules, PonderCell cell, PonderHeading action)
{
  const PonderGrid *grid = self->grid;
  int state = state_of (self, cell);
  Equation *equation = &self->equations[state];

  *equation = (Equation){ 1 - rules->discount,
                          ponder_grid_pay (grid, rules, ponder_grid_index (grid, cell)) };
  for (guint slip = 0; slip < PONDER_GRID_N_SLIPS; slip++)
    {
      PonderCell to = ponder_grid_move (grid, cell, ponder_grid_slip (action, slip));
      gsize at = ponder_grid_index (grid, to);
      double chance = rules->discount * rules->noise[slip];

      equation->reward += rules->noise[slip] * ponder_grid_entry_reward (grid, at)
                          + chance * ponder_grid_first_value (grid, at);
      if (grid->kinds[at] == PONDER_GRID_OPEN)
        chances_from (self, state)[state_of (self, to) - state] += chance;
      else
        equation->leak += chance;
    }
}

/* Scales a state's equation to give its V from later states alone, and puts that into theirs. */
static void
eliminate (Chain *self, int state)
{
  int reach = MIN (self->width, self->n_states - 1 - state);
  Equation *own = &self->equations[state];
  double *chances = chances_from (self, state), leaving = own->leak;

  for (int ahead = 1; ahead <= reach; ahead++)
    leaving += chances[ahead];
  *own =
      leaving > 0 ? (Equation){ own->leak / leaving, own->reward / leaving } : (Equation){ 1, 0 };
  for (int ahead = 1; leaving > 0 && ahead <= reach; ahead++)
    chances[ahead] /= leaving;

  for (int later = 1; later <= reach; later++)
    {
      double *theirs = chances_from (self, state + later) - later, entering = theirs[0];
      if (entering == 0)
        continue;
      self->equations[state + later].leak += entering * own->leak;
      self->equations[state + later].reward += entering * own->reward;
      for (int ahead = 1; ahead <= reach; ahead++)
        theirs[ahead] += entering * chances[ahead];
    }
}

/* Leaves each state's V as its reward. */
static void
substitute_back (Chain *self)
{
  for (int state = self->n_states - 1; state >= 0; state--)
    for (int ahead = 1; ahead <= MIN (self->width, self->n_states - 1 - state); ahead++)
      self->equations[state].reward +=
          chances_from (self, state)[ahead] * self->equations[state + ahead].reward;
}

gboolean
ponder_grid_can_evaluate (const PonderGrid *grid)
{
  gsize width = (gsize) MIN (grid->rows, grid->columns);

  return ponder_grid_size (grid) * width * width <= MAX_OPERATIONS;
}

gboolean
ponder_grid_evaluate (const PonderGrid *grid, const PonderGridRules *rules, const guint8 *policy,
                      double *values, PonderMonitor *monitor)
{
  gsize n_cells = ponder_grid_size (grid), width = (gsize) MIN (grid->rows, grid->columns);
  ponder_autofree Equation *equations = ponder_new (monitor, Equation, n_cells);
  ponder_autofree double *band = ponder_new (monitor, double, (2 * width + 1) * n_cells);
  Chain chain = { grid, (int) width, (int) n_cells, equations, band };

  if (equations == NULL || band == NULL)
    return FALSE;
  for (gsize at = 0; at < n_cells; at++)
    if (grid->kinds[at] == PONDER_GRID_OPEN)
      add_state (&chain, rules, ponder_grid_cell (grid, at), policy[at]);
  for (int state = 0; state < chain.n_states; state++)
    eliminate (&chain, state);
  substitute_back (&chain);
  for (gsize at = 0; at < n_cells; at++)
    if (grid->kinds[at] == PONDER_GRID_OPEN)
      values[at] = equations[state_of (&chain, ponder_grid_cell (grid, at))].reward;
  return TRUE;
}
