#include "daemon/modules/gridworld/value-iteration.h"

#include "daemon/algorithms/convergence.h"
#include "daemon/modules/gridworld/evaluation.h"

/* Sweeps after which exact evaluation is the better way, on a grid that allows it. */
#define PATIENCE 50000

double
ponder_grid_largest_value (const PonderGridSolver *self)
{
  double largest = 0;

  for (gsize at = 0; at < ponder_grid_size (self->grid); at++)
    if (self->grid->kinds[at] == PONDER_GRID_OPEN)
      largest = MAX (largest, fabs (self->values[at]));
  return largest;
}

static double
largest_value (gconstpointer self)
{
  return ponder_grid_largest_value (self);
}

static PonderConvergence
begin_convergence (const PonderGridSolver *self)
{
  const PonderGrid *grid = self->grid;
  double step = fabs (self->rules.living_reward);

  for (gsize at = 0; grid->pays != NULL && at < ponder_grid_size (grid); at++)
    if (fabs (grid->pays[at]) > 0 && (step == 0 || fabs (grid->pays[at]) < step))
      step = fabs (grid->pays[at]);
  return (PonderConvergence){ self->rules.discount, self->tolerance, step, largest_value, self };
}

/* Gives the largest change. */
static double
set_terminals (PonderGridSolver *self, gboolean to_zero)
{
  double largest = 0;

  for (gsize at = 0; at < ponder_grid_size (self->grid); at++)
    if (self->grid->kinds[at] == PONDER_GRID_TERMINAL)
      {
        double value = ponder_grid_first_value (self->grid, at);
        self->values[at] = to_zero ? 0 : value;
        largest = MAX (largest, fabs (value));
      }
  return largest;
}

static gboolean
sweep (PonderGridSolver *self, const guint8 *policy, PonderConvergence *convergence)
{
  double *next = self->previous;
  double residual = ponder_sweeper_sweep (self->sweeper, self->values, policy, next);

  if (isnan (residual))
    return FALSE;
  self->previous = self->values;
  self->values = next;
  if (self->sweeps++ == 0 && self->terminals_wait)
    residual = fmax (residual, set_terminals (self, FALSE));
  self->residual = residual;
  ponder_convergence_add (convergence, residual);
  self->error_bound = policy == NULL ? ponder_convergence_bound (convergence) : NAN;
  return TRUE;
}

static gboolean
is_too_slow (const PonderGridSolver *self, const PonderConvergence *convergence)
{
  return convergence->sweeps >= PATIENCE && ponder_grid_can_evaluate (self->grid);
}

gboolean
ponder_value_iteration_settle (PonderGridSolver *self, const guint8 *policy)
{
  for (PonderConvergence convergence = begin_convergence (self);
       !ponder_convergence_is_reached (&convergence) && !is_too_slow (self, &convergence);)
    if (!sweep (self, policy, &convergence)
        || (ponder_monitor_due (self->monitor) && !ponder_monitor_report (self->monitor, NAN)))
      return FALSE;
  return TRUE;
}

static gboolean
report (PonderGridSolver *self, const PonderConvergence *convergence)
{
  ponder_grid_solver_metric (self, "sweep", (double) self->sweeps);
  ponder_grid_solver_metric (self, "residual", self->residual);
  return ponder_monitor_report (self->monitor,
                                self->max_iterations >= 0
                                    ? (double) self->sweeps / (double) self->max_iterations
                                    : ponder_convergence_fraction (convergence));
}

static gboolean
needs_sweep (PonderGridSolver *self, const PonderConvergence *convergence)
{
  if (self->max_iterations >= 0)
    return self->sweeps < self->max_iterations;
  if (ponder_convergence_is_reached (convergence))
    return FALSE;
  self->has_stalled = self->rules.discount == 1 && is_too_slow (self, convergence);
  return !self->has_stalled;
}

gboolean
ponder_value_iteration_run (PonderGridSolver *self)
{
  PonderConvergence convergence = begin_convergence (self);
  gboolean goes_on = TRUE;

  if (self->terminals_wait)
    set_terminals (self, TRUE);
  ponder_grid_solver_tell (self, "start");
  while (goes_on && needs_sweep (self, &convergence)
         && (goes_on = sweep (self, NULL, &convergence)))
    {
      self->iterations = self->sweeps;
      ponder_grid_solver_tell (self, "sweep");
      goes_on = !ponder_monitor_due (self->monitor) || report (self, &convergence);
    }
  report (self, &convergence);
  return goes_on;
}
