/* Runs the generic backtracking on a puzzle within a job, which gets its trace and its views. */
#pragma once

#include "daemon/job/job.h"
#include "daemon/modules/sudoku/search.h"

PonderOutcome ponder_sudoku_watch_backtracking (PonderJob *job, const PonderSudoku *puzzle,
                                                PonderTally *tally);
