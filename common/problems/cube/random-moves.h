/* Scrambles of a given length. */
#pragma once

#include "common/base/random.h"
#include "common/problems/cube/cube.h"
#include "common/problems/cube/moves.h"
#include "common/protocol/json.h"

/* `depth` random turns of single layers, each one move in the metric. None cancels or merges with
 * another, and no two amount to one. */
GArray *ponder_cube_random_moves (int size, PonderCubeMetric metric, int depth,
                                  PonderRandom *random);

/* The cube that `solve --random-moves` stands for, from a job's valid parameters. It is the one
 * that `scramble --depth` gives for the same size, metric and seed. */
PonderCube *ponder_cube_scramble_by_params (JsonObject *params);
