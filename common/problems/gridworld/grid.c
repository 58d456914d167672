#include "common/problems/gridworld/grid.h"

#include <math.h>

#include "common/base/table.h"

#define RELATIVE_ROUNDING 1e-14

PonderGrid *
ponder_grid_new (int rows, int columns)
{
  PonderGrid *self = g_new (PonderGrid, 1);
  gsize n_cells = (gsize) rows * (gsize) columns;

  *self = (PonderGrid){ rows, columns, g_new0 (guint8, n_cells), g_new0 (double, n_cells) };
  return self;
}

void
ponder_grid_free (PonderGrid *self)
{
  g_free (self->kinds);
  g_free (self->rewards);
  g_free (self);
}

/* Word processors turn a lone hyphen into a dash. */
static gboolean
is_wall (PonderToken word)
{
  return ponder_token_is (word, "-") || ponder_token_is (word, "−") || ponder_token_is (word, "–")
         || ponder_token_is (word, "—");
}

static gboolean
is_cell (PonderToken word)
{
  return is_wall (word) || ponder_token_is_number (word);
}

PonderGrid *
ponder_grid_read (PonderReader *reader, GError **error)
{
  static const PonderTableFormat format = { .is_cell = is_cell,
                                            .max_rows = PONDER_GRID_MAX_SIDE,
                                            .max_columns = PONDER_GRID_MAX_SIDE };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GByteArray) kinds = g_byte_array_new ();
  g_autoptr (GArray) rewards = g_array_new (FALSE, FALSE, sizeof (double));
  guint n_cells = 0;
  int n_rows = 0;

  for (const PonderToken *row; (row = ponder_table_next_row (table, &n_cells)) != NULL; n_rows++)
    for (guint i = 0; i < n_cells; i++)
      {
        double reward = 0;
        guint8 kind = PONDER_GRID_WALL;

        if (ponder_table_number (table, row[i], &reward) && fabs (reward) <= PONDER_GRID_MAX_REWARD)
          kind = reward == 0 ? PONDER_GRID_OPEN : PONDER_GRID_TERMINAL;
        else if (!is_wall (row[i]))
          {
            ponder_reader_fail (reader, row[i].text, error,
                                _ ("a cell is 0 (open), “-” (a wall), or a terminal’s reward of up "
                                   "to 1e15 in size, not “%s”"),
                                ponder_reader_quote (reader, row[i]));
            return NULL;
          }
        g_byte_array_append (kinds, &kind, 1);
        g_array_append_val (rewards, reward);
      }
  if (!ponder_table_finish (table, error))
    return NULL;

  PonderGrid *self = g_new (PonderGrid, 1);
  *self = (PonderGrid){ n_rows, (int) n_cells, g_byte_array_steal (kinds, NULL),
                        g_array_steal (rewards, NULL) };
  return self;
}

void
ponder_grid_write (const PonderGrid *self, const double *values, GString *text)
{
  for (int i = 0; i < self->rows * self->columns; i++)
    {
      g_string_append (text,
                       self->kinds[i] == PONDER_GRID_WALL ? "-" : ponder_number (values[i]).text);
      g_string_append_c (text, (i + 1) % self->columns == 0 ? '\n' : ',');
    }
}

PonderGridRules
ponder_grid_rules_from_params (JsonObject *params)
{
  PonderGridRules rules = { ponder_json_number (params, "discount", 0),
                            ponder_json_number (params, "living_reward", 0),
                            { 0 } };
  JsonArray *noise = ponder_json_array (params, "noise");

  for (guint i = 0; i < MIN (ponder_json_length (noise), PONDER_N_HEADINGS); i++)
    ponder_node_number (json_array_get_element (noise, i), &rules.noise[i]);
  return rules;
}

PonderHeading
ponder_grid_slip (PonderHeading intended, guint outcome)
{
  static const guint right_turns[] = { 0, 1, 3, 2 };

  return (intended + right_turns[outcome]) % PONDER_N_HEADINGS;
}

PonderCell
ponder_grid_move (const PonderGrid *self, PonderCell from, PonderHeading heading)
{
  PonderCell to = ponder_cell_step (from, heading);

  return ponder_cell_is_inside (to, self->rows, self->columns)
                 && self->kinds[ponder_grid_index (self, to)] != PONDER_GRID_WALL
             ? to
             : from;
}

double
ponder_grid_q_value (const PonderGrid *self, const PonderGridRules *rules, const double *values,
                     PonderCell cell, PonderHeading intended)
{
  double expected = 0;

  for (guint outcome = 0; outcome < PONDER_N_HEADINGS; outcome++)
    expected += rules->noise[outcome]
                * values[ponder_grid_index (
                    self, ponder_grid_move (self, cell, ponder_grid_slip (intended, outcome)))];
  return rules->living_reward + rules->discount * expected;
}

PonderHeading
ponder_grid_best_action (const PonderGrid *self, const PonderGridRules *rules, const double *values,
                         PonderCell cell)
{
  PonderHeading best = PONDER_NORTH;
  double best_value = ponder_grid_q_value (self, rules, values, cell, best);

  for (PonderHeading action = PONDER_EAST; action < PONDER_N_HEADINGS; action++)
    {
      double value = ponder_grid_q_value (self, rules, values, cell, action);
      if (value - best_value > RELATIVE_ROUNDING * fabs (best_value))
        {
          best = action;
          best_value = value;
        }
    }
  return best;
}
