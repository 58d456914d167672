/* Synchronous value iteration, and when to stop it. */
#pragma once

#include "daemon/modules/gridworld/solver.h"

/* Streams `sweep` and `residual`. FALSE, here and below, if the monitor stopped it. With no
 * discount it may end early, and then sets `has_stalled`. */
gboolean ponder_value_iteration_run (PonderGridSolver *self);

/* Sweeps unseen until the values are within the tolerance of those of `policy`, or for NULL of V*.
 * On a grid that can be evaluated exactly, it tries only so long. */
gboolean ponder_value_iteration_settle (PonderGridSolver *self, const guint8 *policy);

/* The size of the largest value of an open cell. */
double ponder_grid_largest_value (const PonderGridSolver *self);
