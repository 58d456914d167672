#include "daemon/modules/gridworld/value-iteration.h"

#include <float.h>

#include "daemon/modules/gridworld/evaluation.h"

/* Sweeps after which exact evaluation is the better way, on a grid that allows it. */
#define PATIENCE 50000

/* With no discount, the pace of convergence is measured over this many sweeps, or over this part of
 * all so far; and since it may yet slow down, the estimate of the error gets a margin. */
#define LEAST_WINDOW 4
#define WINDOW_PART 16
#define MARGIN 10

/* How near the values have come. */
typedef struct
{
  gint64 sweeps;
  double error, first_error; /* a bound, or with no discount an estimate */
  gint64 window_start;
  double window_residual;
} Approach;

#define APPROACH_START ((Approach){ .error = G_MAXDOUBLE, .first_error = NAN })

double
ponder_grid_largest_value (const PonderGridSolver *self)
{
  double largest = 0;

  for (gsize at = 0; at < ponder_grid_size (self->grid); at++)
    if (self->grid->kinds[at] == PONDER_GRID_OPEN)
      largest = MAX (largest, fabs (self->values[at]));
  return largest;
}

/* Takes the changes still to come for a geometric series at the pace of the last window. */
static double
estimate_error (const PonderGridSolver *self, Approach *approach)
{
  gint64 window = approach->sweeps - approach->window_start;

  if (self->residual == 0)
    return 0;
  if (approach->sweeps > 1 && window < MAX (LEAST_WINDOW, approach->sweeps / WINDOW_PART))
    return approach->error;

  double pace = pow (self->residual / approach->window_residual, 1 / (double) window);
  approach->window_start = approach->sweeps;
  approach->window_residual = self->residual;
  if (pace >= 1 && self->residual <= 16 * DBL_EPSILON * ponder_grid_largest_value (self))
    return 0;

  /* While values still move by as much as the living reward, a policy that never ends may look
   * best, however small that reward is. */
  double step = fabs (self->rules.living_reward);
  if (pace >= 1 || (step > 0 && self->residual > step / 2))
    return G_MAXDOUBLE;
  return MARGIN * self->residual / (1 - pace);
}

static gboolean
sweep (PonderGridSolver *self, const guint8 *policy, Approach *approach)
{
  double *next = self->previous, discount = self->rules.discount;
  double residual = ponder_sweeper_sweep (self->sweeper, self->values, policy, next);

  if (isnan (residual))
    return FALSE;
  self->previous = self->values;
  self->values = next;
  self->residual = residual;
  self->sweeps++;
  approach->sweeps++;

  /* A sweep is a contraction by the discount, so one that changed no value by more than r leaves
   * each within r × discount / (1 - discount) of V*. The bound also shrinks by the discount with
   * every sweep, which ends a run whose last digit would flicker for ever. */
  approach->error = discount < 1
                        ? MIN (approach->error * discount, residual * discount / (1 - discount))
                        : estimate_error (self, approach);
  if (approach->sweeps == 1 && discount < 1)
    approach->first_error = approach->error;
  self->error_bound = discount < 1 && policy == NULL ? approach->error : NAN;
  return TRUE;
}

static gboolean
is_too_slow (const PonderGridSolver *self, const Approach *approach)
{
  return approach->sweeps >= PATIENCE && ponder_grid_can_evaluate (self->grid);
}

gboolean
ponder_value_iteration_settle (PonderGridSolver *self, const guint8 *policy)
{
  for (Approach approach = APPROACH_START;
       approach.error > self->tolerance && !is_too_slow (self, &approach);)
    if (!sweep (self, policy, &approach)
        || (ponder_monitor_due (self->monitor) && !ponder_monitor_report (self->monitor, NAN)))
      return FALSE;
  return TRUE;
}

static gboolean
report (PonderGridSolver *self, const Approach *approach)
{
  ponder_grid_solver_metric (self, "sweep", (double) self->sweeps);
  ponder_grid_solver_metric (self, "residual", self->residual);
  return ponder_monitor_report (self->monitor,
                                self->max_iterations >= 0
                                    ? (double) self->sweeps / (double) self->max_iterations
                                    : log (approach->error / approach->first_error)
                                          / log (self->tolerance / approach->first_error));
}

static gboolean
needs_sweep (PonderGridSolver *self, const Approach *approach)
{
  if (self->max_iterations >= 0)
    return self->sweeps < self->max_iterations;
  if (approach->error <= self->tolerance)
    return FALSE;
  self->has_stalled = self->rules.discount == 1 && is_too_slow (self, approach);
  return !self->has_stalled;
}

gboolean
ponder_value_iteration_run (PonderGridSolver *self)
{
  Approach approach = APPROACH_START;
  gboolean goes_on = TRUE;

  ponder_grid_solver_tell (self, "start");
  while (goes_on && needs_sweep (self, &approach) && (goes_on = sweep (self, NULL, &approach)))
    {
      self->iterations = self->sweeps;
      ponder_grid_solver_tell (self, "sweep");
      goes_on = !ponder_monitor_due (self->monitor) || report (self, &approach);
    }
  report (self, &approach);
  return goes_on;
}
