/* Howard's policy iteration. */
#pragma once

#include "daemon/modules/gridworld/solver.h"

/* Starts from the solver's policy, which must have finite values. Streams `round`, `changed` and
 * `residual`. */
PonderOutcome ponder_policy_iteration_run (PonderGridSolver *self);
