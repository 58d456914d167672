#include "daemon/algorithms/convergence.h"

#include <float.h>
#include <math.h>

/* With no discount, the pace of convergence is measured over this many sweeps, or over this part of
 * all so far; and since it may yet slow down, the estimate of the error gets a margin. */
#define LEAST_WINDOW 4
#define WINDOW_PART 16
#define MARGIN 10

/* Takes the changes still to come for a geometric series at the pace of the last window. */
static double
estimate_error (PonderConvergence *self, double residual)
{
  gint64 window = self->sweeps - self->window_start;

  if (residual == 0)
    return 0;
  if (self->sweeps > 1 && window < MAX (LEAST_WINDOW, self->sweeps / WINDOW_PART))
    return self->error;

  double pace = pow (residual / self->window_residual, 1 / (double) window);
  self->window_start = self->sweeps;
  self->window_residual = residual;
  if (pace >= 1 && residual <= 16 * DBL_EPSILON * self->largest (self->data))
    return 0;

  /* While values still move by as much as a step, a policy that never ends may look best, however
   * small that step is. */
  if (pace >= 1 || (self->step > 0 && residual > self->step / 2))
    return G_MAXDOUBLE;
  return MARGIN * residual / (1 - pace);
}

/* A sweep is a contraction by the discount, so one that changed no value by more than r leaves each
 * within r × discount / (1 - discount) of the limit. The bound also shrinks by the discount with
 * every sweep, which ends a run whose last digit would flicker for ever. */
static double
bound_error (const PonderConvergence *self, double residual)
{
  double bound = residual * self->discount / (1 - self->discount);

  return self->sweeps == 1 ? bound : MIN (bound, self->error * self->discount);
}

void
ponder_convergence_add (PonderConvergence *self, double residual)
{
  self->sweeps++;
  self->error = self->discount < 1 ? bound_error (self, residual) : estimate_error (self, residual);
  if (self->sweeps == 1)
    self->first_error = self->error;
}

gboolean
ponder_convergence_is_reached (const PonderConvergence *self)
{
  return self->sweeps > 0 && self->error <= self->tolerance;
}

double
ponder_convergence_bound (const PonderConvergence *self)
{
  return self->sweeps > 0 && self->discount < 1 ? self->error : NAN;
}

double
ponder_convergence_fraction (const PonderConvergence *self)
{
  return log (ponder_convergence_bound (self) / self->first_error)
         / log (self->tolerance / self->first_error);
}
