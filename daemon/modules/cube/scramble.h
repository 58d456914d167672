/* Moves that mix a cube. */
#pragma once

#include "common/base/random.h"
#include "common/problems/cube/moves.h"
#include "daemon/algorithms/monitor.h"

/* `depth` random turns of single layers, each one move in the metric. None cancels or merges with
 * another, and no two amount to one. */
GArray *ponder_cube_random_moves (int size, PonderCubeMetric metric, int depth,
                                  PonderRandom *random);

/* Up to size 3, moves to a state that is as likely as any other, and above it many random ones.
 * NULL if the monitor stopped. */
GArray *ponder_cube_mix (int size, PonderCubeMetric metric, PonderRandom *random,
                         PonderMonitor *monitor);
