/* A depth-first search over candidates: first the numbers, and then the colours, which never fail.
 */
#pragma once

#include "daemon/modules/sudoku/candidates.h"

/* What a search of any kind has found. Each ends with PONDER_SOLVED at the limit, and with
 * PONDER_IMPOSSIBLE when there are no more solutions than it has counted. */
typedef struct
{
  guint64 limit;
  PonderSudokuEntry *solution; /* for a limit of 1, gets the solution. May be NULL */
  gboolean streams;            /* whether to set the metrics, and record any trace */

  guint64 count;
  guint64 assignments, backtracks;
  gboolean is_by_sat; /* which keeps neither of those two */
} PonderTally;

/* Adds to `tally` the solutions that `candidates` allow, and leaves those as they were. It gives up
 * after `patience` assignments in a row that find none. */
PonderOutcome ponder_sudoku_search (PonderCandidates *candidates, guint64 patience,
                                    PonderTally *tally, PonderMonitor *monitor);

/* Sets the metrics, if the tally streams. `depth` may be NAN. */
void ponder_tally_measure (const PonderTally *self, double depth, PonderMonitor *monitor);
