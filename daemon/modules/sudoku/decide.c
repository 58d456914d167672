#include "daemon/modules/sudoku/decide.h"

#include "daemon/modules/sudoku/sat.h"
#include "daemon/modules/sudoku/square.h"

/* A search that does not learn is quick or hopeless, so it gets little more than one descent. When
 * counting it gets more, since it lists solutions much faster than the SAT solver does. */
#define PATIENCE_TO_SOLVE 1000
#define PATIENCE_TO_COUNT 50000

/* A large grid with next to no clues is hard for any search, and easy to fill by rule. */
static PonderOutcome
try_zigzag (PonderCandidates *candidates, PonderTally *tally, PonderMonitor *monitor)
{
  int n_cells = candidates->size * candidates->size;
  g_autofree PonderSudokuEntry *square = g_new (PonderSudokuEntry, (gsize) n_cells);
  gsize before = candidates->trail_length;
  gboolean fits = TRUE;

  ponder_sudoku_fill_zigzag (candidates->size, square);
  for (int cell = 0; fits && cell < n_cells; cell++)
    fits = ponder_candidates_restrict (
        candidates, cell, ponder_candidate_numbers (ponder_number_bit (square[cell].number)));

  PonderOutcome outcome =
      fits ? ponder_sudoku_search (candidates, 0, tally, monitor) : PONDER_GAVE_UP;
  ponder_candidates_restore (candidates, before);
  return outcome;
}

PonderOutcome
ponder_sudoku_decide (const PonderSudoku *puzzle, gboolean by_sat, PonderTally *tally,
                      PonderMonitor *monitor)
{
  g_autoptr (PonderCandidates) candidates =
      ponder_candidates_new (puzzle->size, ponder_sudoku_n_colours (puzzle), monitor);
  gboolean solves = tally->limit == 1;
  PonderOutcome outcome = PONDER_GAVE_UP;

  tally->is_by_sat = by_sat;
  if (candidates == NULL)
    return PONDER_STOPPED;
  if (!ponder_candidates_start (candidates, puzzle->entries))
    return PONDER_IMPOSSIBLE;

  if (!by_sat)
    outcome = ponder_sudoku_search (candidates,
                                    (guint64) (puzzle->size * puzzle->size)
                                        + (solves ? PATIENCE_TO_SOLVE : PATIENCE_TO_COUNT),
                                    tally, monitor);
  if (!by_sat && solves && outcome == PONDER_GAVE_UP && !ponder_sudoku_is_ordinary (puzzle))
    outcome = try_zigzag (candidates, tally, monitor);
  if (outcome != PONDER_GAVE_UP)
    return outcome;

  guint64 counted = tally->count;
  tally->count = 0;
  outcome = ponder_sudoku_satisfy (candidates, tally, monitor);
  tally->count = MAX (tally->count, counted);
  return outcome;
}
