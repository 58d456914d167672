#include "gui/pages/gridworld/values.h"

#include <math.h>

static int
count_sampled (int length, int stride)
{
  return (length + stride - 1) / stride;
}

/* Drops numbers that do not fit the grid. */
static void
accept (PonderGridValues *self, const PonderGrid *grid, gint64 stride)
{
  self->stride = (int) CLAMP (stride, 1, PONDER_GRID_MAX_SIDE);
  if (self->numbers->len
      != (guint) (count_sampled (grid->rows, self->stride)
                  * count_sampled (grid->columns, self->stride)))
    g_array_set_size (self->numbers, 0);
  for (guint i = 0; i < self->numbers->len; i++)
    self->scale = fmax (self->scale, fabs (g_array_index (self->numbers, double, i)));
}

void
ponder_grid_values_from_view (PonderGridValues *self, const PonderGrid *grid, JsonObject *view)
{
  g_array_set_size (self->numbers, 0);
  if (ponder_json_member (view, "values") != NULL)
    ponder_json_flatten (ponder_json_member (view, "values"), self->numbers);
  accept (self, grid, ponder_json_integer (view, "stride", 1));
}

void
ponder_grid_values_from_step (PonderGridValues *self, const PonderGrid *grid, PonderStep step)
{
  guint count;
  const double *numbers = ponder_step_numbers (step, "values", &count);

  g_array_append_vals (g_array_set_size (self->numbers, 0), numbers, count);
  accept (self, grid, ponder_step_integer (step, "stride"));
}

void
ponder_grid_values_from_run (PonderGridValues *self, const PonderGrid *grid, PonderRun *run)
{
  JsonObject *result = run != NULL ? ponder_run_result (run) : NULL;
  g_autoptr (PonderReader) reader = result != NULL && ponder_json_member (result, "values") == NULL
                                        ? ponder_run_open_output (run)
                                        : NULL;
  g_autoptr (PonderGrid) saved = reader != NULL ? ponder_grid_read (reader, NULL) : NULL;

  self->scale = 0;
  for (int i = 0; i < grid->rows * grid->columns; i++)
    self->scale = fmax (self->scale, fabs (grid->rewards[i]));
  self->rules = ponder_grid_rules_from_params (run != NULL ? ponder_run_params (run) : NULL);

  /* A result has the members of a view, and large values are saved in the form of a grid. */
  ponder_grid_values_from_view (self, grid,
                                result != NULL || run == NULL ? result : ponder_run_view (run));
  if (saved != NULL)
    {
      g_array_append_vals (self->numbers, saved->rewards, (guint) (saved->rows * saved->columns));
      accept (self, grid, 1);
    }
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
