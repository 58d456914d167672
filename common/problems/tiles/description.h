/* The actions of `ponder tiles`, and the words for its steps. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --heuristic. */
typedef enum
{
  PONDER_TILES_MISPLACED,
  PONDER_TILES_MANHATTAN,
  PONDER_TILES_LINEAR_CONFLICT,
} PonderTilesHeuristic;

extern const PonderModule ponder_tiles_module;
