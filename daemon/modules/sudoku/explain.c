#include "daemon/modules/sudoku/explain.h"

#include "daemon/modules/sudoku/candidates.h"
#include "daemon/modules/sudoku/square.h"

#define MOST_NAMED 24

static gboolean
lacks_colours (const PonderSudoku *puzzle)
{
  return !ponder_sudoku_is_ordinary (puzzle)
         && ponder_sudoku_n_colours (puzzle) < ponder_sudoku_fewest_colours (puzzle->size);
}

gboolean
ponder_sudoku_is_hopeless (const PonderSudoku *puzzle)
{
  g_autoptr (GArray) clashes = ponder_sudoku_find_clashes (puzzle);

  return clashes->len > 0 || lacks_colours (puzzle);
}

/* Blanks ever shorter runs of cells, for as long as propagation still meets a contradiction. */
static void
shrink (PonderSudoku *puzzle, PonderCandidates *candidates, PonderMonitor *monitor)
{
  gsize n_cells = (gsize) puzzle->size * (gsize) puzzle->size;
  g_autofree PonderSudokuEntry *held = g_new (PonderSudokuEntry, n_cells);

  for (gsize run = (gsize) 1 << g_bit_storage (n_cells); run > 0; run /= 2)
    for (gsize first = 0; first < n_cells && !ponder_monitor_stopped (monitor); first += run)
      {
        PonderSudokuEntry *entries = puzzle->entries + first;
        gsize bytes = MIN (run, n_cells - first) * sizeof *entries;

        memcpy (held, entries, bytes);
        memset (entries, 0, bytes);
        if (memcmp (held, entries, bytes) != 0
            && ponder_candidates_start (candidates, puzzle->entries))
          memcpy (entries, held, bytes);
      }
}

/* Cells whose clues propagation alone shows to be at odds, none of which it can spare. */
static void
find_culprits (const PonderSudoku *puzzle, GArray *cells, PonderMonitor *monitor)
{
  g_autoptr (PonderSudoku) core = ponder_sudoku_copy (puzzle);
  g_autoptr (PonderCandidates) candidates =
      ponder_candidates_new (puzzle->size, ponder_sudoku_n_colours (puzzle), monitor);

  if (candidates == NULL || ponder_candidates_start (candidates, core->entries))
    return;
  shrink (core, candidates, monitor);
  for (int i = 0; i < core->size * core->size; i++)
    if (core->entries[i].number > 0 || core->entries[i].colour > 0)
      g_array_append_vals (cells, (PonderCell[]){ ponder_sudoku_cell (core->size, i) }, 1);
}

static void
blame (GArray *cells, PonderResult *result)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (cells->len, MOST_NAMED); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            ponder_cell_name (g_array_index (cells, PonderCell, i)).text);
  if (cells->len == 0)
    ponder_result_say_no (result, TRUE,
                          N_ ("No solution: every way to fill the grid breaks a rule"));
  else if (cells->len == 1)
    ponder_result_say_no (result, TRUE, N_ ("No solution: no grid can have the clue at %s"),
                          names->str);
  else
    ponder_result_say_no (result, TRUE, N_ ("No solution: the clues at %s%s contradict each other"),
                          names->str, cells->len > MOST_NAMED ? ", …" : "");
}

void
ponder_sudoku_explain (const PonderSudoku *puzzle, PonderResult *result, PonderMonitor *monitor)
{
  g_autoptr (GArray) clashes = ponder_sudoku_find_clashes (puzzle);
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PonderCell));

  if (clashes->len > 0)
    {
      PonderClash clash = g_array_index (clashes, PonderClash, 0);
      g_array_append_vals (cells, (PonderCell[]){ clash.first, clash.second }, 2);
      g_string_append (result->text, "No solution: ");
      ponder_result_say_no (result, TRUE, ponder_clash_format (clash),
                            ponder_cell_name (clash.first).text,
                            ponder_cell_name (clash.second).text);
    }
  else if (lacks_colours (puzzle))
    ponder_result_say_no (
        result, TRUE,
        ponder_sudoku_n_colours (puzzle) == 1
            ? N_ ("No solution: neighbours need different colours, and there is only one")
            : N_ ("No solution: two colours must lie like a chessboard, with every 1 on one kind "
                  "of square and every greatest number on the other, which no odd size allows"));
  else
    {
      find_culprits (puzzle, cells, monitor);
      blame (cells, result);
    }

  ponder_write_begin_array (&result->fields, "cells");
  for (guint i = 0; i < cells->len; i++)
    ponder_write_cell (&result->fields, NULL, g_array_index (cells, PonderCell, i));
  ponder_write_end (&result->fields);
}
