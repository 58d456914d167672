/* The actions of `ponder sudoku`. */
#include "daemon/modules/sudoku/run.h"

#include "common/problems/sudoku/description.h"
#include "common/problems/sudoku/file.h"
#include "common/problems/sudoku/ordinary.h"
#include "daemon/modules/sudoku/decide.h"
#include "daemon/modules/sudoku/explain.h"
#include "daemon/modules/sudoku/generate.h"
#include "daemon/modules/sudoku/square.h"
#include "daemon/modules/sudoku/watch.h"

PonderSudoku *
ponder_sudoku_open (PonderJob *job, GError **error)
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

/* The work done on the puzzles of one file. */
typedef struct
{
  PonderJob *job;
  const PonderSudoku *file;
  guint n_searched;
  PonderTally total;
} Work;

/* Searches the file's next puzzle. Only the first is traced, and streams its own metrics. */
static PonderOutcome
search (Work *self, const PonderSudoku *puzzle, PonderTally *tally)
{
  PonderSudokuAlgorithm algorithm = choose_algorithm (self->job);
  PonderMonitor *monitor = ponder_job_monitor (self->job);

  tally->streams = self->n_searched++ == 0;
  tally->is_by_sat = algorithm == PONDER_SUDOKU_SAT;

  PonderOutcome outcome = ponder_sudoku_is_hopeless (puzzle) ? PONDER_IMPOSSIBLE
                          : algorithm == PONDER_SUDOKU_BACKTRACKING
                              ? ponder_sudoku_watch_backtracking (self->job, puzzle, tally)
                              : ponder_sudoku_decide (puzzle, tally->is_by_sat, tally, monitor);

  self->total.assignments += tally->assignments;
  self->total.backtracks += tally->backtracks;
  self->total.count = MIN (self->total.count + tally->count, PONDER_SUDOKU_MAX_COUNT);
  self->total.is_by_sat |= tally->is_by_sat;
  return outcome;
}

static gboolean
has_next (Work *self)
{
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  guint n_puzzles = ponder_sudoku_n_puzzles (self->file);

  if (self->n_searched == 0 || self->n_searched == n_puzzles)
    return self->n_searched == 0;
  if (!ponder_monitor_due (monitor))
    return !ponder_monitor_stopped (monitor);
  ponder_monitor_metric (monitor, "puzzles", self->n_searched);
  ponder_monitor_metric (monitor, "assignments", (double) self->total.assignments);
  ponder_monitor_metric (monitor, "backtracks", (double) self->total.backtracks);
  return ponder_monitor_report (monitor, (double) self->n_searched / n_puzzles);
}

static void
report_work (const Work *self, PonderResult *result)
{
  const PonderTally *total = &self->total;

  ponder_write_string (&result->fields, "method",
                       total->is_by_sat ? "sat"
                       : choose_algorithm (self->job) == PONDER_SUDOKU_BACKTRACKING
                           ? "backtracking"
                           : "propagation");
  ponder_write_number (&result->fields, "assignments",
                       total->is_by_sat ? NAN : (double) total->assignments);
  ponder_write_number (&result->fields, "backtracks",
                       total->is_by_sat ? NAN : (double) total->backtracks);
}

void
ponder_sudoku_write_grid (PonderWriter *fields, const char *key, const PonderSudoku *grid)
{
  ponder_write_begin_array (fields, key);
  for (PonderCell cell = { 0, 0 }; cell.row < grid->size; cell.row++)
    {
      ponder_write_begin_array (fields, NULL);
      for (cell.column = 0; cell.column < grid->size; cell.column++)
        {
          g_autofree char *word = ponder_sudoku_write_entry (grid, *ponder_sudoku_at (grid, cell));
          ponder_write_string (fields, NULL, word);
        }
      ponder_write_end (fields);
    }
  ponder_write_end (fields);
}

/* NULL where it has none, or the monitor stopped. */
static PonderSudoku *
solve_next (Work *self)
{
  g_autoptr (PonderSudoku) puzzle = ponder_sudoku_get_puzzle (self->file, self->n_searched);
  g_autoptr (PonderSudoku) solution = ponder_sudoku_copy (puzzle);

  return search (self, puzzle, &(PonderTally){ .limit = 1, .solution = solution->entries })
                 == PONDER_SOLVED
             ? g_steal_pointer (&solution)
             : NULL;
}

/* Writes `grids`, from the `first` solution on, and gives the number of the first puzzle that has
 * none, from 1, or 0. */
static guint
solve_the_rest (Work *self, const PonderSudoku *first, PonderResult *result)
{
  guint unsolved = 0;

  ponder_write_begin_array (&result->fields, "grids");
  for (gboolean is_first = TRUE; is_first || has_next (self); is_first = FALSE)
    {
      g_autoptr (PonderSudoku) later = is_first ? NULL : solve_next (self);
      const PonderSudoku *solution = is_first ? first : later;

      if (solution == NULL && ponder_monitor_stopped (ponder_job_monitor (self->job)))
        break;
      if (solution != NULL)
        ponder_sudoku_write_grid (&result->fields, NULL, solution);
      else
        ponder_write_string (&result->fields, NULL, NULL);
      if (solution == NULL && unsolved == 0)
        unsolved = self->n_searched;
      if (self->file->others != NULL && solution != NULL)
        ponder_sudoku_append_line (solution, result->text);
      else if (self->file->others != NULL)
        g_string_append (result->text, "No solution\n");
    }
  ponder_write_end (&result->fields);
  return unsolved;
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderSudoku) file = ponder_sudoku_open (job, error);
  Work work = { job, file };

  if (file == NULL)
    return FALSE;

  g_autoptr (PonderSudoku) solution = solve_next (&work);
  guint unsolved = ponder_sudoku_is_ordinary (file) ? solve_the_rest (&work, solution, result)
                                                    : solution == NULL;

  report_work (&work, result);
  if (solution != NULL)
    ponder_sudoku_write_grid (&result->fields, "grid", solution);
  if (solution != NULL && file->others == NULL)
    ponder_sudoku_append_grid (solution, result->text);
  if (work.total.count == ponder_sudoku_n_puzzles (file))
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else if (ponder_monitor_stopped (ponder_job_monitor (job)))
    ponder_result_say_stopped (result);
  else if (file->others == NULL)
    ponder_sudoku_explain (file, result, ponder_job_monitor (job));
  else
    ponder_result_say_no (result, TRUE,
                          N_ ("Solved %u of %u: the first with no solution is puzzle %u"),
                          (guint) work.total.count, work.n_searched, unsolved);
  return TRUE;
}

static gboolean
run_count (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderSudoku) file = ponder_sudoku_open (job, error);
  gint64 limit =
      ponder_job_has (job, "limit") ? ponder_job_integer (job, "limit") : PONDER_SUDOKU_MAX_COUNT;
  Work work = { job, file };
  guint n_complete = 0;

  if (file == NULL)
    return FALSE;

  ponder_write_begin_array (&result->fields, "counts");
  while (has_next (&work))
    {
      g_autoptr (PonderSudoku) puzzle = ponder_sudoku_get_puzzle (file, work.n_searched);
      PonderTally tally = { .limit = (guint64) limit };
      gboolean is_complete = search (&work, puzzle, &tally) == PONDER_IMPOSSIBLE;

      n_complete += is_complete;
      ponder_write_integer (&result->fields, NULL, (gint64) tally.count);
      g_string_append_printf (result->text, "Solutions: %s%" G_GUINT64_FORMAT "\n",
                              is_complete ? "" : "at least ", tally.count);
    }
  ponder_write_end (&result->fields);
  report_work (&work, result);
  ponder_write_integer (&result->fields, "count", (gint64) work.total.count);
  ponder_write_boolean (&result->fields, "complete", n_complete == ponder_sudoku_n_puzzles (file));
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
  { "check", ponder_sudoku_run_check },
  { 0 },
};
