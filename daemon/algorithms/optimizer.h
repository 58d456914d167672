/* How a gradient changes the weights. Both rules are as in PyTorch. */
#pragma once

#include <glib.h>

#include "common/base/learning.h"

typedef struct
{
  PonderOptimizerKind kind;
  double momentum; /* of SGD; for Adam, β₁, which is usually 0.9 */
  float *velocity; /* for each weight, zeros at first: a running sum or mean of its gradient */
  float *variance; /* for Adam alone: a running mean of the square */
} PonderOptimizer;

/* Makes update number `step`, from 1, to `count` weights from `first` on. It leaves their part of
 * `gradient` as zeros, ready for the next batch. */
void ponder_optimizer_update (const PonderOptimizer *self, guint64 step, double rate,
                              float *weights, float *gradient, gsize first, gsize count);
