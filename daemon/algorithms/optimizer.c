#include "daemon/algorithms/optimizer.h"

#include <math.h>

#include "daemon/algorithms/matrix.h"

#define VARIANCE_KEPT 0.999
#define EPSILON 1e-8

static PONDER_VECTORISED void
descend (float rate, float momentum, float *restrict weights, float *restrict gradient,
         float *restrict velocity, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      velocity[i] = momentum * velocity[i] + gradient[i];
      weights[i] -= rate * velocity[i];
      gradient[i] = 0;
    }
}

/* Kingma and Ba, 2015. */
static PONDER_VECTORISED void
adapt (float rate, float momentum, float epsilon, float *restrict weights, float *restrict gradient,
       float *restrict velocity, float *restrict variance, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      velocity[i] += (1 - momentum) * (gradient[i] - velocity[i]);
      variance[i] += (float) (1 - VARIANCE_KEPT) * (gradient[i] * gradient[i] - variance[i]);
      weights[i] -= rate * velocity[i] / (sqrtf (variance[i]) + epsilon);
      gradient[i] = 0;
    }
}

void
ponder_optimizer_update (const PonderOptimizer *self, guint64 step, double rate, float *weights,
                         float *gradient, gsize first, gsize count)
{
  if (self->kind == PONDER_OPTIMIZER_SGD)
    {
      descend ((float) rate, (float) self->momentum, weights + first, gradient + first,
               self->velocity + first, count);
      return;
    }

  /* The running means start at 0, so they are too small by these factors. */
  double velocity_bias = 1 - pow (self->momentum, (double) step);
  double deviation_bias = sqrt (1 - pow (VARIANCE_KEPT, (double) step));

  adapt ((float) (rate * deviation_bias / velocity_bias), (float) self->momentum,
         (float) (EPSILON * deviation_bias), weights + first, gradient + first,
         self->velocity + first, self->variance + first, count);
}
