/* A puzzle's boards as a space for search. A state is the first words of a board's `tiles`. */
#pragma once

#include "common/problems/tiles/board.h"
#include "common/problems/tiles/description.h"
#include "daemon/algorithms/state-space.h"

typedef struct
{
  PonderStateSpace states;

  /*< private >*/
  int rows, columns;
  PonderTilesHeuristic heuristic;
  guint64 start[PONDER_TILES_MAX_CELLS / 8], goal[PONDER_TILES_MAX_CELLS / 8];
  PonderCell homes[PONDER_TILES_MAX_CELLS]; /* of each tile, in the goal */
} PonderTilesSpace;

/* The space points into itself, so it must not be moved. */
void ponder_tiles_space_init (PonderTilesSpace *self, const PonderTiles *start,
                              const PonderTiles *goal, PonderTilesHeuristic heuristic);

PonderTiles ponder_tiles_space_unpack (const PonderTilesSpace *self, const guint64 *state);
