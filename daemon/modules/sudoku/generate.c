#include "daemon/modules/sudoku/generate.h"

#include "daemon/modules/sudoku/search.h"
#include "daemon/modules/sudoku/square.h"

/* A proof may take this many assignments, over the cube of the size: plenty for every clue that can
 * go to go from a small puzzle, and little more than propagation on the largest. */
#define EFFORT 2000000

typedef struct
{
  PonderSudoku *puzzle;
  PonderCandidates *candidates;
  PonderMonitor *monitor;
  int *order; /* of the clues: 2i is cell i's number, and 2i + 1 its colour */
  int n_parts, n_clues;
} Thinning;

static guint16 *
part_of (Thinning *self, int clue)
{
  PonderSudokuEntry *entry = &self->puzzle->entries[clue / 2];

  return clue % 2 == 0 ? &entry->number : &entry->colour;
}

static gboolean
is_ruled_out (Thinning *self, int cell, PonderCandidate rival)
{
  PonderCandidates *candidates = self->candidates;
  gsize before = candidates->trail_length;
  int size = candidates->size;
  gboolean is_out = !ponder_candidates_restrict (candidates, cell, rival)
                    || ponder_sudoku_search (candidates, (guint64) (EFFORT / (size * size * size)),
                                             &(PonderTally){ .limit = 1 }, self->monitor)
                           == PONDER_IMPOSSIBLE;

  ponder_candidates_restore (candidates, before);
  return is_out;
}

/* The puzzle has one solution, so another without this clue would have to differ in it. */
static gboolean
is_needless (Thinning *self, int clue)
{
  int cell = clue / 2, value = *part_of (self, clue);

  if (clue % 2 == 0)
    return is_ruled_out (self, cell, ponder_candidate_numbers (~ponder_number_bit (value)));
  return is_ruled_out (self, cell, ponder_candidate_colours (0, value - 1))
         && is_ruled_out (self, cell, ponder_candidate_colours (value + 1, G_MAXUINT16));
}

/* Gives the candidates those clues of a stretch of the order that are still in the puzzle. */
static void
impose (Thinning *self, int first, int end)
{
  for (int i = first; i < end; i++)
    {
      int clue = self->order[i], value = *part_of (self, clue);
      if (value > 0)
        ponder_candidates_restrict (self->candidates, clue / 2,
                                    clue % 2 == 0
                                        ? ponder_candidate_numbers (ponder_number_bit (value))
                                        : ponder_candidate_colours (value, value));
    }
}

/* Takes off each needless clue of a stretch, in turn, where the candidates have all the clues
 * outside it. Halving imposes each clue log n times, and starting afresh for each would n times. */
static gboolean
thin (Thinning *self, int first, int end)
{
  gsize before = self->candidates->trail_length;
  int middle = (first + end) / 2;

  if (middle == first)
    {
      if (is_needless (self, self->order[first]))
        {
          *part_of (self, self->order[first]) = 0;
          self->n_clues--;
        }
      ponder_monitor_metric (self->monitor, "clues", self->n_clues);
      return !ponder_monitor_due (self->monitor)
             || ponder_monitor_report (self->monitor, (double) end / self->n_parts);
    }

  impose (self, middle, end);
  if (!thin (self, first, middle))
    return FALSE;
  ponder_candidates_restore (self->candidates, before);
  impose (self, first, middle);
  return thin (self, middle, end);
}

int
ponder_sudoku_generate (PonderSudoku *puzzle, guint64 seed, PonderMonitor *monitor)
{
  PonderRandom random = ponder_random_new (seed, 0);
  int n_parts = 2 * puzzle->size * puzzle->size;
  g_autofree int *order = g_new0 (int, (gsize) n_parts);
  g_autoptr (PonderCandidates) candidates =
      ponder_candidates_new (puzzle->size, ponder_sudoku_n_colours (puzzle), monitor);
  Thinning thinning = { puzzle, candidates, monitor, order, n_parts, n_parts };

  if (candidates == NULL || !ponder_candidates_start (candidates, puzzle->entries)
      || !ponder_sudoku_fill_random (puzzle, &random, monitor))
    return -1;
  for (int i = 0; i < n_parts; i++)
    {
      guint32 place = ponder_random_below (&random, (guint32) i + 1);
      order[i] = order[place];
      order[place] = i;
    }
  return thin (&thinning, 0, n_parts) ? thinning.n_clues : -1;
}
