/* Saying why a puzzle has no solution. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "daemon/job/result.h"

/* Whether it plainly has none: two clues clash, or there are too few colours for the size. */
gboolean ponder_sudoku_is_hopeless (const PonderSudoku *puzzle);

/* Says no, with the plainest reason that can be found, and writes the `cells` at fault. */
void ponder_sudoku_explain (const PonderSudoku *puzzle, PonderResult *result,
                            PonderMonitor *monitor);
