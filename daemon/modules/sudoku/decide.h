/* The fast ways to solve a puzzle or to count its solutions. */
#pragma once

#include "daemon/modules/sudoku/search.h"

/* With `by_sat` it goes straight to the SAT solver, and otherwise only when a search gives up. */
PonderOutcome ponder_sudoku_decide (const PonderSudoku *puzzle, gboolean by_sat, PonderTally *tally,
                                    PonderMonitor *monitor);
