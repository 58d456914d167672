/* Shortest solutions of a 3×3×3 that is near to solved in the slice metric, by a search from
 * both ends. */
#pragma once

#include "daemon/modules/cube/solver.h"

/* PONDER_GAVE_UP proves that there is no solution within 9 moves. */
extern const PonderCubeSolver ponder_cube_meeting_solver;
