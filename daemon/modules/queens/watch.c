#include "daemon/modules/queens/watch.h"

#include "daemon/job/csp-steps.h"
#include "daemon/modules/queens/placing.h"
#include "daemon/modules/queens/repair.h"

#define MOST_SAMPLED 5000
#define MOST_ROWS_TRACED 10000
#define MOST_ATTACKS_TRACED 64

void
ponder_queens_write_sample (PonderWriter *writer, const int *rows, int size)
{
  int stride = (size + MOST_SAMPLED - 1) / MOST_SAMPLED;

  ponder_write_integer (writer, "stride", stride);
  ponder_write_begin_array (writer, "rows");
  for (int column = 0; column < size; column += stride)
    ponder_write_integer (writer, NULL, rows[column]);
  ponder_write_end (writer);
}

typedef struct
{
  PonderJob *job;
  double attacks[MOST_ATTACKS_TRACED]; /* on each row, as the queen that last moved saw them */
} RepairWatch;

static void
write_board (PonderWriter *writer, const PonderRepair *repair, PonderJob *job)
{
  ponder_write_string (
      writer, "start",
      repair->given != NULL && repair->restarts == 0 ? "file" : ponder_job_text (job, "start"));
  ponder_write_integer (writer, "restarts", (gint64) repair->restarts);
  if (repair->board.size > MOST_ROWS_TRACED)
    return;
  ponder_write_begin_array (writer, "rows");
  for (int column = 0; column < repair->board.size; column++)
    ponder_write_integer (writer, NULL, repair->board.rows[column]);
  ponder_write_end (writer);
}

static void
write_change (PonderWriter *writer, const PonderRepair *repair, const PonderRepairStep *step)
{
  const RepairWatch *watch = repair->data;

  ponder_write_integer (writer, "column", step->column);
  ponder_write_integer (writer, "from", step->from);
  ponder_write_integer (writer, "to", step->to);
  if (step->event == PONDER_REPAIR_SWAPPED)
    {
      ponder_write_integer (writer, "partner", step->partner);
      return;
    }
  ponder_write_integer (writer, "before", step->before);
  ponder_write_integer (writer, "after", step->after);
  if (repair->board.size <= MOST_ATTACKS_TRACED)
    ponder_write_numbers (writer, "attacks", watch->attacks, (gsize) repair->board.size);
}

static void
observe_repair (const PonderRepair *repair, const PonderRepairStep *step)
{
  static const char *const kinds[] = {
    [PONDER_REPAIR_LAID] = "board", [PONDER_REPAIR_MOVED] = "move", [PONDER_REPAIR_SWAPPED] = "swap"
  };
  RepairWatch *watch = repair->data;

  if (!ponder_job_is_tracing (watch->job))
    return;
  if (step->event == PONDER_REPAIR_WEIGHING)
    {
      for (int row = 0; repair->board.size <= MOST_ATTACKS_TRACED && row < repair->board.size;
           row++)
        watch->attacks[row] = ponder_queens_board_attacks (&repair->board, step->column, row);
      return;
    }

  PonderWriter *writer = ponder_job_begin_step (watch->job, kinds[step->event]);
  ponder_write_integer (writer, "steps", (gint64) repair->steps);
  ponder_write_integer (writer, "conflicts", repair->board.conflicts);
  if (step->event == PONDER_REPAIR_LAID)
    write_board (writer, repair, watch->job);
  else
    write_change (writer, repair, step);
  ponder_job_end_step (watch->job);
}

static void
view_repair (PonderWriter *view, gpointer data)
{
  const PonderRepair *repair = data;

  ponder_queens_write_sample (view, repair->board.rows, repair->board.size);
}

PonderOutcome
ponder_queens_watch_repair (PonderJob *job, const PonderQueens *start, PonderQueensAnswer *answer)
{
  RepairWatch watch = { job };
  PonderRepair repair = {
    .algorithm = ponder_job_choice (job, "algorithm"),
    .start = ponder_job_choice (job, "start"),
    .given = start->rows,
    .random = ponder_random_new ((guint64) ponder_job_integer (job, "seed"), 0),
    .observe = ponder_job_is_tracing (job) ? observe_repair : NULL,
    .data = &watch,
  };

  ponder_job_set_view (job, view_repair, &repair);
  PonderOutcome outcome = ponder_queens_repair (&repair, start->size, ponder_job_monitor (job));
  ponder_job_set_view (job, NULL, NULL);

  answer->rows = repair.has_board ? g_steal_pointer (&repair.board.rows) : NULL;
  answer->steps = repair.steps;
  answer->restarts = repair.restarts;
  answer->conflicts = repair.board.conflicts;
  ponder_queens_board_clear (&repair.board);
  return outcome;
}

static void
observe_backtracking (const PonderBacktracking *search, const PonderCspStep *step)
{
  PonderJob *job = search->data;
  guint32 column = step->choice.variable;

  if (!ponder_job_is_tracing (job))
    return;

  PonderWriter *writer = ponder_job_begin_csp_step (job, search, step);
  ponder_write_integer (writer, "steps", (gint64) search->assignments);
  if (column != PONDER_NO_VARIABLE)
    {
      ponder_write_integer (writer, "column", column);
      ponder_write_integer (writer, "row", step->value);
    }
  if (step->event == PONDER_CSP_ASSIGN)
    ponder_write_integer (writer, "pruned", (gint64) step->n_pruned);
  if (step->emptied != PONDER_NO_VARIABLE)
    ponder_write_integer (writer, "emptied", step->emptied);
  if (step->broken != NULL)
    ponder_write_integer (writer, "attacker",
                          step->broken->scope[step->broken->scope[0] == column]);
  ponder_job_end_step (job);
}

static void
measure_backtracking (const PonderBacktracking *search, PonderMonitor *monitor)
{
  ponder_monitor_metric (monitor, "steps", (double) search->assignments);
  ponder_monitor_metric (monitor, "placed", search->depth);
}

/* As an int, PONDER_NO_VALUE is -1. */
static void
view_backtracking (PonderWriter *view, gpointer data)
{
  const PonderCsp *csp = data;

  ponder_queens_write_sample (view, (const int *) csp->values, (int) csp->domains.n_variables);
}

PonderOutcome
ponder_queens_watch_backtracking (PonderJob *job, PonderQueensAnswer *answer)
{
  PonderBacktracking search = ponder_job_backtracking (job);
  g_autoptr (PonderCsp) csp = ponder_queens_csp_new (answer->size, ponder_job_monitor (job));

  if (csp == NULL)
    return PONDER_STOPPED;
  search.observe = ponder_job_is_tracing (job) ? observe_backtracking : NULL;
  search.measure = measure_backtracking;
  search.data = job;

  ponder_job_set_view (job, view_backtracking, csp);
  PonderOutcome outcome = ponder_backtrack (&search, csp);
  ponder_job_set_view (job, NULL, NULL);

  answer->rows = (int *) g_steal_pointer (&csp->values);
  answer->steps = search.assignments;
  answer->backtracks = search.backtracks;
  return outcome;
}
