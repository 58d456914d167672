#include "daemon/modules/gridworld/value-iteration.h"

#include "daemon/algorithms/memory.h"

/* The greatest Q-value of an open cell: ponder_grid_q_value(), with each neighbour read once. */
static inline double
back_up (const PonderGrid *grid, const PonderGridRules *rules, const double *values, int row,
         int column)
{
  gsize at = ponder_grid_index (grid, (PonderCell){ row, column }), width = (gsize) grid->columns;
  const guint8 *kinds = grid->kinds;
  const double *chance = rules->noise;
  double north = values[row > 0 && kinds[at - width] != PONDER_GRID_WALL ? at - width : at];
  double east =
      values[column + 1 < grid->columns && kinds[at + 1] != PONDER_GRID_WALL ? at + 1 : at];
  double south =
      values[row + 1 < grid->rows && kinds[at + width] != PONDER_GRID_WALL ? at + width : at];
  double west = values[column > 0 && kinds[at - 1] != PONDER_GRID_WALL ? at - 1 : at];
  double going_north = chance[0] * north + chance[1] * east + chance[2] * west + chance[3] * south;
  double going_east = chance[0] * east + chance[1] * south + chance[2] * north + chance[3] * west;
  double going_south = chance[0] * south + chance[1] * west + chance[2] * east + chance[3] * north;
  double going_west = chance[0] * west + chance[1] * north + chance[2] * south + chance[3] * east;

  return rules->living_reward
         + rules->discount * MAX (MAX (going_north, going_east), MAX (going_south, going_west));
}

/* FALSE if it was stopped on the way, and then nothing has changed but `next`. */
static gboolean
sweep (PonderValueIteration *self, double *next, PonderMonitor *monitor)
{
  const PonderGrid *grid = self->grid;
  gsize at = 0, changed_most = 0;
  double residual = 0;

  for (int row = 0; row < grid->rows; row++)
    {
      if (ponder_monitor_stopped (monitor))
        return FALSE;
      for (int column = 0; column < grid->columns; column++, at++)
        {
          next[at] = grid->kinds[at] == PONDER_GRID_OPEN
                         ? back_up (grid, &self->rules, self->values, row, column)
                         : self->values[at];
          if (fabs (next[at] - self->values[at]) > residual)
            {
              residual = fabs (next[at] - self->values[at]);
              changed_most = at;
            }
        }
    }
  self->sweeps++;
  self->residual = residual;
  self->changed_most = changed_most;
  return TRUE;
}

static void
tell (PonderValueIteration *self)
{
  if (self->observe != NULL)
    self->observe (self, self->data);
}

static gboolean
report (PonderValueIteration *self, PonderMonitor *monitor, double fraction)
{
  ponder_monitor_metric (monitor, "sweep", (double) self->sweeps);
  ponder_monitor_metric (monitor, "residual", self->residual);
  return ponder_monitor_report (monitor, fraction);
}

static PonderOutcome
iterate (PonderValueIteration *self, double **next, PonderMonitor *monitor)
{
  /* A sweep is a contraction by the discount, so one that changed no value by more than r leaves
   * each within r × discount / (1 - discount) of V*. The bound also shrinks by the discount with
   * every sweep, which ends a run whose last digit would flicker for ever. */
  double discount = self->rules.discount, bound = G_MAXDOUBLE, first_bound = NAN;

  while (self->max_sweeps >= 0 ? self->sweeps < self->max_sweeps : bound > self->tolerance)
    {
      double *previous = self->values;
      if (!sweep (self, *next, monitor))
        return PONDER_STOPPED;

      self->values = *next;
      *next = previous;
      bound = MIN (bound * discount, self->residual * discount / (1 - discount));
      first_bound = self->sweeps == 1 ? bound : first_bound;
      tell (self);
      if (ponder_monitor_due (monitor)
          && !report (self, monitor,
                      self->max_sweeps >= 0
                          ? (double) self->sweeps / (double) self->max_sweeps
                          : log (bound / first_bound) / log (self->tolerance / first_bound)))
        return PONDER_STOPPED;
    }
  return PONDER_SOLVED;
}

PonderOutcome
ponder_value_iteration_run (PonderValueIteration *self, PonderMonitor *monitor)
{
  gsize n_cells = (gsize) self->grid->rows * (gsize) self->grid->columns;
  ponder_autofree double *next = ponder_new (monitor, double, n_cells);

  self->residual = NAN;
  if (next == NULL || (self->values = ponder_new (monitor, double, n_cells)) == NULL)
    return PONDER_STOPPED;
  memcpy (self->values, self->grid->rewards, n_cells * sizeof (double));
  tell (self);

  PonderOutcome outcome = iterate (self, &next, monitor);
  report (self, monitor, NAN);
  return outcome;
}

void
ponder_value_iteration_clear (PonderValueIteration *self)
{
  g_clear_pointer (&self->values, ponder_memory_free);
}
