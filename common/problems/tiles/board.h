/* A sliding-tile puzzle, and its rules. */
#pragma once

#include "common/base/cell.h"
#include "common/base/random.h"

#define PONDER_TILES_MAX_SIDE 8
#define PONDER_TILES_MAX_CELLS (PONDER_TILES_MAX_SIDE * PONDER_TILES_MAX_SIDE)

/* Each side is at least 2. `tiles` has the numbers below rows × columns, row by row, and then
 * zeros. 0 is the gap. */
typedef struct
{
  int rows, columns;
  guint8 tiles[PONDER_TILES_MAX_CELLS];
} PonderTiles;

static inline int
ponder_tiles_count (const PonderTiles *self)
{
  return self->rows * self->columns;
}

/* In rising order, with the gap last. */
PonderTiles ponder_tiles_in_order (int rows, int columns);

/* The place of a tile in `tiles`, or of the gap. */
int ponder_tiles_find (const PonderTiles *self, guint8 tile);

/* The rows and columns that lie between two places. */
int ponder_tiles_distance (const PonderTiles *self, int from, int to);

void ponder_tiles_swap (PonderTiles *self, int first, int second);

/* Whether slides can turn one board into another of its size. */
gboolean ponder_tiles_can_reach (const PonderTiles *self, const PonderTiles *goal);

/* Slides `n_moves` tiles at random, none of them straight back. */
void ponder_tiles_shuffle (PonderTiles *self, int n_moves, PonderRandom *random);
