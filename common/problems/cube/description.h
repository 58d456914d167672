/* The actions of `ponder cube`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --algorithm, and of --heuristic. */
typedef enum
{
  PONDER_CUBE_AUTO,
  PONDER_CUBE_BFS,
  PONDER_CUBE_ASTAR,
  PONDER_CUBE_IDASTAR,
  PONDER_CUBE_TWO_PHASE,
  PONDER_CUBE_REDUCTION,
  PONDER_CUBE_NETWORK,
} PonderCubeAlgorithm;

typedef enum
{
  PONDER_CUBE_MANHATTAN,
  PONDER_CUBE_PATTERN,
} PonderCubeHeuristic;

extern const PonderModule ponder_cube_module;
