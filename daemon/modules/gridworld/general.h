/* With no discount, cells that pay amounts of both signs can make a circuit gain, lose or break
 * even, and the map alone no longer tells which. So such a grid is put to the general solver. */
#pragma once

#include "daemon/modules/gridworld/solver.h"

/* Finds a value that is not finite; or else sets a policy whose values are finite, and values from
 * which sweeps reach the optimum. */
PonderOutcome ponder_grid_prepare_generally (PonderGridSolver *self);

/* Sets an optimal policy that never walks in circles where there is more to gain. */
void ponder_grid_choose_generally (PonderGridSolver *self);
