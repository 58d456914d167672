/* Moves that mix a cube. */
#pragma once

#include "common/problems/cube/random-moves.h"
#include "daemon/algorithms/monitor.h"

/* Up to size 3, moves to a state that is as likely as any other, and above it many random ones.
 * NULL if the monitor stopped. */
GArray *ponder_cube_mix (int size, PonderCubeMetric metric, PonderRandom *random,
                         PonderMonitor *monitor);
