/* The actions of `ponder queens`. */
#include "daemon/modules/queens/run.h"

#include "common/base/words.h"
#include "common/problems/queens/description.h"
#include "daemon/algorithms/memory.h"
#include "daemon/job/result.h"
#include "daemon/modules/queens/breeding.h"
#include "daemon/modules/queens/count.h"
#include "daemon/modules/queens/watch.h"

#define MOST_STARTED_AT_RANDOM 1000
#define MOST_DRAWN 48

PonderQueens *
ponder_queens_open (PonderJob *job, GError **error)
{
  if (ponder_job_has (job, "file") == ponder_job_has (job, "size"))
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   ponder_job_has (job, "file")
                       ? _ ("Give a starting board or --size, but not both")
                       : _ ("Give a starting board, or --size: try --size 8"));
      return NULL;
    }
  if (ponder_job_has (job, "size"))
    return ponder_queens_new ((int) ponder_job_integer (job, "size"));

  PonderReader *reader = ponder_job_open (job, "file", error);
  gboolean one_a_row = ponder_job_choice (job, "algorithm") == PONDER_QUEENS_SWAP;
  return reader != NULL ? ponder_queens_read (reader, one_a_row, error) : NULL;
}

static void
draw (const PonderQueensAnswer *answer, GString *text)
{
  g_string_append_c (text, '\n');
  for (int row = 0; row < answer->size; row++)
    for (int column = 0; column < answer->size; column++)
      {
        g_string_append (text, answer->rows[column] == row ? "\033[1;32mQ\033[0m" : ".");
        g_string_append_c (text, column + 1 < answer->size ? ' ' : '\n');
      }
}

static void
report_rows (PonderResult *result, const PonderQueensAnswer *answer)
{
  ponder_write_begin_array (&result->fields, "rows");
  g_string_append (result->text, "Rows:");
  for (int column = 0; column < answer->size; column++)
    {
      ponder_write_integer (&result->fields, NULL, answer->rows[column]);
      ponder_append_wrapped (result->text, ponder_number (answer->rows[column]).text);
    }
  ponder_write_end (&result->fields);
  g_string_append_c (result->text, '\n');
}

static void
report_board (PonderResult *result, const PonderQueensAnswer *answer, gboolean is_solved)
{
  if (ponder_result_has_room (result, (gsize) answer->size))
    report_rows (result, answer);
  else
    {
      ponder_write_begin_object (&result->fields, "sample");
      ponder_queens_write_sample (&result->fields, answer->rows, answer->size);
      ponder_write_end (&result->fields);
    }

  /* A board that is not solved must not replace a file that has one. */
  GString *output = is_solved ? ponder_result_begin_output (result, "rows.txt") : NULL;
  for (int column = 0; output != NULL && column < answer->size; column++)
    {
      ponder_append_integer (output, answer->rows[column]);
      g_string_append_c (output, '\n');
    }
}

static void
report_figure (PonderResult *result, const char *key, const char *label, guint64 value)
{
  ponder_write_integer (&result->fields, key, (gint64) value);
  g_string_append_printf (result->text, "%s: %" G_GUINT64_FORMAT "\n", label, value);
}

static void
report (PonderResult *result, const PonderQueensAnswer *answer, PonderOutcome outcome,
        gboolean backtracks)
{
  if (outcome == PONDER_SOLVED)
    ponder_write_boolean (&result->fields, "solved", TRUE);
  else if (outcome == PONDER_IMPOSSIBLE)
    ponder_result_say_no (result, TRUE,
                          N_ ("No solution: however %d queens stand, two attack each other"),
                          answer->size);
  else if (outcome == PONDER_GAVE_UP)
    ponder_result_say_no (result, FALSE, N_ ("No solution was bred in %s generations"),
                          ponder_number_grouped ((gint64) answer->steps).text);
  else
    ponder_result_say_stopped (result);

  report_figure (result, "size", "Queens", (guint64) answer->size);
  if (answer->rows != NULL && outcome != PONDER_IMPOSSIBLE)
    report_board (result, answer, outcome == PONDER_SOLVED);
  report_figure (result, "steps", "Steps", answer->steps);
  report_figure (result, "restarts", "Restarts", answer->restarts);
  if (backtracks)
    report_figure (result, "backtracks", "Backtracks", answer->backtracks);
  else if (answer->rows != NULL)
    report_figure (result, "conflicts", "Conflicts", (guint64) answer->conflicts);
  if (outcome == PONDER_SOLVED && answer->rows != NULL && answer->size <= MOST_DRAWN)
    draw (answer, result->text);
}

static gboolean
check_size (PonderQueensAlgorithm algorithm, int size, GError **error)
{
  if (algorithm == PONDER_QUEENS_BACKTRACKING && size > PONDER_QUEENS_MAX_BACKTRACKED)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("Backtracking takes a size of at most %s. Try min-conflicts or swap"),
                        ponder_number_grouped (PONDER_QUEENS_MAX_BACKTRACKED).text);
  if (algorithm == PONDER_QUEENS_GENETIC && size > PONDER_QUEENS_MAX_BRED)
    return ponder_fail (
        error, PONDER_ERROR_USAGE,
        _ ("The genetic algorithm takes a size of at most %d. Try min-conflicts or swap"),
        PONDER_QUEENS_MAX_BRED);
  return TRUE;
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderQueens) start = ponder_queens_open (job, error);
  PonderQueensAlgorithm algorithm = ponder_job_choice (job, "algorithm");
  gboolean backtracks = algorithm == PONDER_QUEENS_BACKTRACKING;
  gboolean breeds = algorithm == PONDER_QUEENS_GENETIC;

  if (start == NULL || !check_size (algorithm, start->size, error))
    return FALSE;
  ponder_job_close_inputs (job);
  if (backtracks && start->rows != NULL)
    ponder_job_warn (job, _ ("Backtracking starts from an empty board of the same size"));
  if (breeds && start->rows != NULL)
    ponder_job_warn (job, _ ("The genetic algorithm starts from random boards of the same size"));
  if (!backtracks && !breeds)
    ponder_job_settle (job, "start", start->size > MOST_STARTED_AT_RANDOM ? "greedy" : "random");

  PonderQueensAnswer answer = { start->size };
  PonderOutcome outcome;
  gboolean succeeded = TRUE;
  if (backtracks)
    outcome = ponder_queens_watch_backtracking (job, &answer);
  else if (start->size == 2 || start->size == 3)
    outcome = PONDER_IMPOSSIBLE; /* which a local search cannot tell, and it would go on for ever */
  else if (breeds)
    succeeded = ponder_queens_breed (job, &answer, &outcome, error);
  else
    outcome = ponder_queens_watch_repair (job, start, &answer);
  if (succeeded)
    report (result, &answer, outcome, backtracks);
  ponder_memory_free (answer.rows);
  return succeeded;
}

static gboolean
run_count (PonderJob *job, PonderResult *result, GError **error)
{
  guint64 count;
  gboolean is_complete =
      ponder_queens_count ((int) ponder_job_integer (job, "size"), ponder_job_threads (job),
                           ponder_job_monitor (job), &count);

  report_figure (result, "count", is_complete ? "Solutions" : "Solutions so far", count);
  ponder_write_boolean (&result->fields, "complete", is_complete);
  return TRUE;
}

const PonderRunner ponder_queens_runners[] = {
  { "solve", run_solve },
  { "count", run_count },
  { "check", ponder_queens_run_check },
  { 0 },
};
