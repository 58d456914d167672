#include "gui/pages/gridworld/values.h"

#include <math.h>

#include "gui/shell/answer.h"

#define ALL_ACTIONS ((1U << PONDER_N_HEADINGS) - 1)

void
ponder_grid_trail_add (PonderGridTrail *self, PonderCell cell)
{
  if (self->length == PONDER_GRID_TRAIL_LENGTH)
    memmove (self->cells, self->cells + 1, --self->length * sizeof *self->cells);
  self->cells[self->length++] = cell;
}

void
ponder_grid_values_init (PonderGridValues *self)
{
  *self = (PonderGridValues){ .numbers = g_array_new (FALSE, FALSE, sizeof (double)),
                              .policy = g_string_new (NULL),
                              .q = g_array_new (FALSE, FALSE, sizeof (double)),
                              .endless = PONDER_NO_CELL };
}

void
ponder_grid_values_clear (PonderGridValues *self)
{
  g_array_unref (self->numbers);
  g_array_unref (self->q);
  g_string_free (self->policy, TRUE);
}

static int
count_sampled (int length, int stride)
{
  return (length + stride - 1) / stride;
}

/* Drops what does not fit the grid. */
static void
accept (PonderGridValues *self, const PonderGrid *grid, gint64 stride)
{
  self->stride = (int) CLAMP (stride, 1, PONDER_GRID_MAX_SIDE);
  self->earlier_policy = NULL;
  self->trail.length = 0;
  if (self->numbers->len
      != (guint) (count_sampled (grid->rows, self->stride)
                  * count_sampled (grid->columns, self->stride)))
    g_array_set_size (self->numbers, 0);
  if (self->policy->len != ponder_grid_size (grid))
    g_string_truncate (self->policy, 0);
  if (self->q->len != PONDER_N_HEADINGS * ponder_grid_size (grid))
    g_array_set_size (self->q, 0);
  for (guint i = 0; i < self->numbers->len; i++)
    self->scale = fmax (self->scale, fabs (g_array_index (self->numbers, double, i)));
}

static void
take_member (GArray *numbers, JsonObject *object, const char *key)
{
  g_array_set_size (numbers, 0);
  if (ponder_json_member (object, key) != NULL)
    ponder_json_flatten (ponder_json_member (object, key), numbers);
}

void
ponder_grid_values_from_view (PonderGridValues *self, const PonderGrid *grid, JsonObject *view)
{
  take_member (self->numbers, view, "values");
  take_member (self->q, view, "q");
  g_string_assign (self->policy, ponder_json_string (view, "policy", ""));
  accept (self, grid, ponder_json_integer (view, "stride", 1));
}

static void
take_policy (GString *letters, JsonArray *rows)
{
  for (guint row = 0; row < ponder_json_length (rows); row++)
    {
      JsonArray *cells = ponder_node_array (json_array_get_element (rows, row));
      for (guint column = 0; column < ponder_json_length (cells); column++)
        {
          const char *letter = ponder_node_string (json_array_get_element (cells, column));
          g_string_append_c (letters, letter != NULL ? *letter : '-');
        }
    }
}

void
ponder_grid_values_from_run (PonderGridValues *self, const PonderGrid *grid, PonderRun *run)
{
  JsonObject *result = ponder_run_answer (run);
  JsonObject *params = run != NULL ? ponder_run_params (run) : NULL;
  gboolean is_learnt = g_str_equal (ponder_json_string (params, "algorithm", ""), "q-learning");
  gboolean has_saved_values =
      ponder_json_member (result, "values") == NULL && ponder_json_member (result, "files") != NULL;
  g_autoptr (PonderReader) reader = has_saved_values ? ponder_run_open_output (run) : NULL;
  g_autoptr (PonderGrid) saved = reader != NULL ? ponder_grid_read (reader, NULL) : NULL;

  self->scale = 0;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    self->scale = fmax (self->scale, fabs (grid->rewards[at]));
  self->rules = ponder_grid_rules_from_params (params);
  self->endless = ponder_json_cell (result, "cell");
  self->is_infinite = ponder_json_boolean (result, "proved");
  self->gains = ponder_json_boolean (result, "gains");

  /* A result has most members of a view, and large values are saved in the form of a grid. */
  ponder_grid_values_from_view (self, grid,
                                result != NULL || run == NULL ? result : ponder_run_view (run));
  if (saved != NULL)
    g_array_append_vals (self->numbers, saved->rewards, (guint) ponder_grid_size (saved));

  /* Only here do the values not tell the policy. */
  if (is_learnt || (self->rules.discount == 1 && ponder_grid_may_idle (grid, &self->rules)))
    take_policy (self->policy, ponder_json_array (result, "policy"));
  if (result != NULL)
    accept (self, grid, 1);
}

static void
take_numbers (GArray *numbers, PonderStep step, const char *key)
{
  guint count;
  const double *given = ponder_step_numbers (step, key, &count);

  g_array_append_vals (g_array_set_size (numbers, 0), given, count);
}

static void
take_snapshot (PonderGridValues *self, const PonderGrid *grid, PonderStep step)
{
  take_numbers (self->numbers, step, "values");
  take_numbers (self->q, step, "q");
  g_string_assign (self->policy, ponder_step_string (step, "policy"));
  accept (self, grid, ponder_step_integer (step, "stride"));
  if (ponder_step_is (step, "improve") && step.index > 0 && self->policy->len > 0)
    {
      const char *earlier =
          ponder_step_string ((PonderStep){ step.trace, step.index - 1 }, "policy");
      self->earlier_policy = strlen (earlier) == self->policy->len ? earlier : NULL;
    }
}

static void
replay_move (PonderGridValues *self, const PonderGrid *grid, PonderStep step)
{
  PonderCell cell = ponder_step_cell (step, "cell");
  guint count;
  const double *q = ponder_step_numbers (step, "q", &count);

  if (self->trail.length == 0)
    ponder_grid_trail_add (&self->trail, cell);
  ponder_grid_trail_add (&self->trail, ponder_step_cell (step, "to"));
  self->trail.action = ponder_heading_from_letter (*ponder_step_string (step, "action"));
  self->trail.share = 1;
  if (count != PONDER_N_HEADINGS || self->policy->len == 0 || ponder_grid_values_all (self) == NULL
      || ponder_grid_kind (grid, cell) != PONDER_GRID_OPEN)
    return;

  gsize at = ponder_grid_index (grid, cell);
  g_array_index (self->numbers, double, at) = ponder_grid_best_value (q);
  self->policy->str[at] = PONDER_HEADING_LETTERS[ponder_grid_best_action (q)];
  if (self->q->len > 0)
    memcpy (&g_array_index (self->q, double, (PONDER_N_HEADINGS * at)), q, count * sizeof *q);
}

/* Whether the step before this one is a move of the same episode. */
static gboolean
continues (PonderStep step)
{
  PonderStep before = { step.trace, step.index - 1 };

  return step.index > 0 && ponder_step_is (before, ponder_step_string (step, "kind"))
         && ponder_step_integer (before, "episode") == ponder_step_integer (step, "episode");
}

void
ponder_grid_values_from_step (PonderGridValues *self, const PonderGrid *grid, PonderRun *run,
                              PonderStep step)
{
  gboolean is_last =
      step.index + 1 == ponder_trace_length (step.trace) && !ponder_trace_is_capped (step.trace);
  PonderStep first = step;

  if (ponder_step_cell (step, "to").row < 0)
    {
      /* The result has every cell and every digit; but it may break a tie otherwise than the last
       * round did, which says that no arrow turns. */
      if (is_last
          && !(ponder_step_is (step, "improve") && ponder_step_integer (step, "stride") == 1))
        ponder_grid_values_from_run (self, grid, run);
      else
        take_snapshot (self, grid, step);
      return;
    }

  /* A learner's episode comes after a snapshot, and a simulation leaves the result as it is. */
  while (continues (first))
    first.index--;
  if (ponder_step_is (step, "update") && first.index > 0)
    take_snapshot (self, grid, (PonderStep){ step.trace, first.index - 1 });
  for (self->trail.length = 0; first.index <= step.index; first.index++)
    replay_move (self, grid, first);
}

double
ponder_grid_values_at (const PonderGridValues *self, const PonderGrid *grid, PonderCell cell)
{
  if (self->numbers->len == 0)
    return NAN;
  return g_array_index (self->numbers, double,
                        cell.row / self->stride * count_sampled (grid->columns, self->stride)
                            + cell.column / self->stride);
}

const double *
ponder_grid_values_all (const PonderGridValues *self)
{
  return self->numbers->len > 0 && self->stride == 1 ? &g_array_index (self->numbers, double, 0)
                                                     : NULL;
}

void
ponder_grid_values_q (const PonderGridValues *self, const PonderGrid *grid, PonderCell cell,
                      double q[PONDER_N_HEADINGS])
{
  gsize first = PONDER_N_HEADINGS * ponder_grid_index (grid, cell);

  if (self->q->len > 0)
    memcpy (q, &g_array_index (self->q, double, first), PONDER_N_HEADINGS * sizeof *q);
  else
    ponder_grid_q_values (grid, &self->rules, ponder_grid_values_all (self), cell, q);
}

PonderHeading
ponder_grid_values_preference (const PonderGridValues *self, const PonderGrid *grid,
                               PonderCell cell)
{
  double q[PONDER_N_HEADINGS];

  if (self->policy->len > 0 && self->q->len == 0)
    return ponder_heading_from_letter (self->policy->str[ponder_grid_index (grid, cell)]);
  ponder_grid_values_q (self, grid, cell, q);
  return ponder_grid_best_actions (q) == ALL_ACTIONS ? PONDER_N_HEADINGS
                                                     : ponder_grid_best_action (q);
}
