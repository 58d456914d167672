/* Solutions made from nothing. */
#pragma once

#include "common/base/random.h"
#include "common/problems/sudoku/sudoku.h"
#include "daemon/algorithms/monitor.h"

/* The fewest colours with which a grid of this size has any solution.
 *
 * Two colours must lie like a chessboard, with every 1 on one kind of square and every N on the
 * other. But the N cells of a number use each row and column once, so their rows and columns add up
 * to an even sum, and an odd N of them cannot all stand where row + column is odd. */
static inline int
ponder_sudoku_fewest_colours (int size)
{
  return size == 1 ? 1 : 2 + size % 2;
}

/* Fills in the numbers of a square that needs no more colours than that. */
void ponder_sudoku_fill_zigzag (int size, PonderSudokuEntry *entries);

/* Fills a grid that has enough colours with a random solution. FALSE if the monitor stopped it. */
gboolean ponder_sudoku_fill_random (PonderSudoku *grid, PonderRandom *random,
                                    PonderMonitor *monitor);
