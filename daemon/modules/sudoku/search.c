#include "daemon/modules/sudoku/search.h"

typedef struct
{
  PonderCandidates *candidates;
  PonderTally *tally;
  PonderMonitor *monitor;
  guint64 patience, in_vain;
  int depth;
} Search;

void
ponder_tally_measure (const PonderTally *self, double depth, PonderMonitor *monitor)
{
  if (!self->streams)
    return;
  ponder_monitor_metric (monitor, "assignments",
                         self->is_by_sat ? NAN : (double) self->assignments);
  ponder_monitor_metric (monitor, "backtracks", self->is_by_sat ? NAN : (double) self->backtracks);
  ponder_monitor_metric (monitor, "depth", self->is_by_sat ? NAN : depth);
  if (self->limit > 1)
    ponder_monitor_metric (monitor, "count", (double) self->count);
}

static gboolean
goes_on (Search *self)
{
  if (!self->tally->streams)
    return !ponder_monitor_stopped (self->monitor);
  if (!ponder_monitor_due (self->monitor))
    return TRUE;
  ponder_tally_measure (self->tally, self->depth, self->monitor);
  return ponder_monitor_report (self->monitor, NAN);
}

static PonderOutcome
record (Search *self, guint64 ways)
{
  const PonderCandidates *candidates = self->candidates;
  PonderTally *tally = self->tally;

  for (int cell = 0;
       tally->count == 0 && tally->solution != NULL && cell < candidates->size * candidates->size;
       cell++)
    tally->solution[cell] =
        (PonderSudokuEntry){ (guint16) ponder_least_number (candidates->cells[cell].numbers),
                             candidates->cells[cell].low };
  self->in_vain = 0;
  tally->count = MIN (tally->count + ways, tally->limit);
  return tally->count == tally->limit ? PONDER_SOLVED : PONDER_IMPOSSIBLE;
}

/* Whether every colour of a cell goes with every colour of the neighbours that come after it. */
static gboolean
is_independent (const PonderCandidates *candidates, int cell)
{
  int neighbours[PONDER_N_HEADINGS];
  PonderCandidate own = candidates->cells[cell];

  for (int i = ponder_sudoku_neighbours (candidates->size, cell, neighbours); i-- > 0;)
    {
      PonderCandidate its = candidates->cells[neighbours[i]];
      if (neighbours[i] > cell && its.low <= own.high && own.low <= its.high)
        return FALSE;
    }
  return TRUE;
}

/* The cells before `cell` can be coloured in `ways` ways, whatever the rest get. */
static PonderOutcome
count_colourings (Search *self, int cell, guint64 ways)
{
  PonderCandidates *candidates = self->candidates;
  int n_cells = candidates->size * candidates->size;
  guint64 wanted = self->tally->limit - self->tally->count;

  for (; ways < wanted && cell < n_cells; cell++)
    {
      guint64 n_colours = candidates->cells[cell].high - candidates->cells[cell].low + 1U;
      if (n_colours > 1 && !is_independent (candidates, cell))
        break;
      ways *= n_colours;
    }
  if (ways >= wanted || cell == n_cells)
    return record (self, ways);
  if (!goes_on (self))
    return PONDER_STOPPED;

  PonderOutcome outcome = PONDER_IMPOSSIBLE;
  gsize before = candidates->trail_length;
  for (int colour = candidates->cells[cell].low;
       outcome == PONDER_IMPOSSIBLE && colour <= candidates->cells[cell].high; colour++)
    {
      self->tally->assignments++;
      if (ponder_candidates_restrict (candidates, cell, ponder_candidate_colours (colour, colour)))
        outcome = count_colourings (self, cell + 1, ways);
      ponder_candidates_restore (candidates, before);
      self->tally->backtracks += outcome == PONDER_IMPOSSIBLE;
    }
  return outcome;
}

/* The first of the cells with the fewest numbers, or -1 where each has one. */
static int
choose_cell (const PonderCandidates *candidates)
{
  int chosen = -1, fewest = G_MAXINT;

  for (int cell = 0; fewest > 2 && cell < candidates->size * candidates->size; cell++)
    {
      guint64 numbers = candidates->cells[cell].numbers;
      if (!ponder_is_one_number (numbers) && __builtin_popcountll (numbers) < fewest)
        {
          fewest = __builtin_popcountll (numbers);
          chosen = cell;
        }
    }
  return chosen;
}

static PonderOutcome
fill_numbers (Search *self)
{
  PonderCandidates *candidates = self->candidates;
  PonderOutcome outcome = PONDER_IMPOSSIBLE;
  gsize before = candidates->trail_length;

  if (!goes_on (self))
    return PONDER_STOPPED;

  int cell = choose_cell (candidates);
  if (cell < 0)
    return count_colourings (self, 0, 1);

  for (guint64 untried = candidates->cells[cell].numbers;
       outcome == PONDER_IMPOSSIBLE && untried != 0; untried &= untried - 1)
    {
      if (self->in_vain++ >= self->patience)
        return PONDER_GAVE_UP;
      self->tally->assignments++;
      self->depth++;
      if (ponder_candidates_restrict (candidates, cell,
                                      ponder_candidate_numbers (untried & -untried)))
        outcome = fill_numbers (self);
      ponder_candidates_restore (candidates, before);
      self->depth--;
      self->tally->backtracks += outcome == PONDER_IMPOSSIBLE;
    }
  return outcome;
}

PonderOutcome
ponder_sudoku_search (PonderCandidates *candidates, guint64 patience, PonderTally *tally,
                      PonderMonitor *monitor)
{
  return fill_numbers (&(Search){ candidates, tally, monitor, patience });
}
