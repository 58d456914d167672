/* Making puzzles. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "daemon/algorithms/monitor.h"

/* Fills a blank grid that has enough colours with clues that have exactly one solution. Gives their
 * number, or -1 if the monitor stopped it. Streams `clues`. */
int ponder_sudoku_generate (PonderSudoku *puzzle, guint64 seed, PonderMonitor *monitor);
