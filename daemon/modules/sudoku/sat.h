/* Solving by SAT, with an order encoding of what the candidates leave open. */
#pragma once

#include "daemon/modules/sudoku/search.h"

/* The solver finds each square of numbers, and ponder_sudoku_search() counts its colourings. */
PonderOutcome ponder_sudoku_satisfy (PonderCandidates *candidates, PonderTally *tally,
                                     PonderMonitor *monitor);
