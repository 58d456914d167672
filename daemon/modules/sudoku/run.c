/* The actions of `ponder sudoku`. */
#include "common/problems/sudoku/description.h"
#include "common/problems/sudoku/file.h"
#include "daemon/modules/sudoku/decide.h"
#include "daemon/modules/sudoku/explain.h"
#include "daemon/modules/sudoku/generate.h"
#include "daemon/modules/sudoku/square.h"
#include "daemon/modules/sudoku/watch.h"

static PonderSudoku *
open_puzzle (PonderJob *job, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  PonderSudoku *puzzle = reader != NULL ? ponder_sudoku_read (reader, error) : NULL;

  ponder_job_close_inputs (job);
  return puzzle;
}

static PonderSudokuAlgorithm
choose_algorithm (PonderJob *job)
{
  PonderSudokuAlgorithm algorithm = ponder_job_choice (job, "algorithm");

  return algorithm == PONDER_SUDOKU_AUTO
                 && (ponder_job_flag (job, "trace") || ponder_job_has (job, "inference")
                     || ponder_job_has (job, "order"))
             ? PONDER_SUDOKU_BACKTRACKING
             : algorithm;
}

/* Runs the chosen search, and writes how much work it took. */
static PonderOutcome
search (PonderJob *job, PonderResult *result, const PonderSudoku *puzzle, PonderTally *tally)
{
  PonderSudokuAlgorithm algorithm = choose_algorithm (job);
  PonderMonitor *monitor = ponder_job_monitor (job);

  tally->streams = TRUE;
  tally->is_by_sat = algorithm == PONDER_SUDOKU_SAT;

  PonderOutcome outcome = ponder_sudoku_is_hopeless (puzzle) ? PONDER_IMPOSSIBLE
                          : algorithm == PONDER_SUDOKU_BACKTRACKING
                              ? ponder_sudoku_watch_backtracking (job, puzzle, tally)
                              : ponder_sudoku_decide (puzzle, tally->is_by_sat, tally, monitor);

  ponder_write_string (&result->fields, "method",
                       tally->is_by_sat                          ? "sat"
                       : algorithm == PONDER_SUDOKU_BACKTRACKING ? "backtracking"
                                                                 : "propagation");
  ponder_write_number (&result->fields, "assignments",
                       tally->is_by_sat ? NAN : (double) tally->assignments);
  ponder_write_number (&result->fields, "backtracks",
                       tally->is_by_sat ? NAN : (double) tally->backtracks);
  return outcome;
}

static void
report_grid (PonderResult *result, const PonderSudoku *grid)
{
  ponder_write_begin_array (&result->fields, "grid");
  for (PonderCell cell = { 0, 0 }; cell.row < grid->size; cell.row++)
    {
      ponder_write_begin_array (&result->fields, NULL);
      for (cell.column = 0; cell.column < grid->size; cell.column++)
        {
          g_autofree char *word = ponder_sudoku_write_entry (grid, *ponder_sudoku_at (grid, cell));
          ponder_write_string (&result->fields, NULL, word);
        }
      ponder_write_end (&result->fields);
    }
  ponder_write_end (&result->fields);
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderSudoku) puzzle = open_puzzle (job, error);

  if (puzzle == NULL)
    return FALSE;

  g_autoptr (PonderSudoku) solution = ponder_sudoku_copy (puzzle);
  PonderOutcome outcome =
      search (job, result, puzzle, &(PonderTally){ .limit = 1, .solution = solution->entries });
  if (outcome == PONDER_IMPOSSIBLE)
    ponder_sudoku_explain (puzzle, result, ponder_job_monitor (job));
  else if (outcome != PONDER_SOLVED)
    ponder_result_say_stopped (result);
  else
    {
      ponder_write_boolean (&result->fields, "solved", TRUE);
      report_grid (result, solution);
      ponder_sudoku_append_grid (solution, result->text);
    }
  return TRUE;
}

static gboolean
run_count (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderSudoku) puzzle = open_puzzle (job, error);
  PonderTally tally = { .limit = (guint64) (ponder_job_has (job, "limit")
                                                ? ponder_job_integer (job, "limit")
                                                : PONDER_SUDOKU_MAX_COUNT) };

  if (puzzle == NULL)
    return FALSE;

  gboolean is_complete = search (job, result, puzzle, &tally) == PONDER_IMPOSSIBLE;
  ponder_write_integer (&result->fields, "count", (gint64) tally.count);
  ponder_write_boolean (&result->fields, "complete", is_complete);
  g_string_append_printf (result->text, "Solutions: %s%" G_GUINT64_FORMAT "\n",
                          is_complete ? "" : "at least ", tally.count);
  return TRUE;
}

static gboolean
run_generate (PonderJob *job, PonderResult *result, GError **error)
{
  int size = (int) ponder_job_integer (job, "size");
  int n_colours = (int) ponder_job_integer (job, "colours");

  if (n_colours < ponder_sudoku_fewest_colours (size))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--colours: a grid of size %d has no solution with fewer than %d"), size,
                        ponder_sudoku_fewest_colours (size));

  g_autoptr (PonderSudoku) puzzle = ponder_sudoku_new (size, n_colours);
  int n_clues = ponder_sudoku_generate (puzzle, (guint64) ponder_job_integer (job, "seed"),
                                        ponder_job_monitor (job));
  if (n_clues < 0)
    {
      ponder_result_say_stopped (result);
      return TRUE;
    }

  g_autofree char *text = ponder_sudoku_write (puzzle);
  ponder_write_string (&result->fields, "puzzle", text);
  ponder_write_integer (&result->fields, "clues", n_clues);
  g_string_append (result->text, text);
  return TRUE;
}

const PonderRunner ponder_sudoku_runners[] = {
  { "solve", run_solve },
  { "count", run_count },
  { "generate", run_generate },
  { 0 },
};
