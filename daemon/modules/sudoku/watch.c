#include "daemon/modules/sudoku/watch.h"

#include "daemon/job/csp-steps.h"
#include "daemon/modules/sudoku/model.h"

typedef struct
{
  PonderJob *job;
  const PonderSudoku *puzzle;
  const PonderCsp *csp;
  PonderTally *tally;
  guint32 n_parts;
} Watch;

static void
write_cell (const Watch *self, PonderWriter *writer, const char *key, guint32 variable)
{
  ponder_write_cell (writer, key,
                     ponder_sudoku_cell (self->puzzle->size, (int) (variable / self->n_parts)));
}

static void
write_part (const Watch *self, PonderWriter *writer, const char *key, guint32 variable)
{
  ponder_write_string (writer, key, variable % self->n_parts == 0 ? "number" : "colour");
}

static void
write_value (const Watch *self, PonderWriter *writer, const char *key, PonderRemoval pair)
{
  ponder_write_string (writer, key,
                       pair.variable % self->n_parts == 0
                           ? ponder_number (pair.value + 1).text
                           : ponder_sudoku_colour_name (self->puzzle, (int) pair.value + 1));
}

static void
write_pruned (const Watch *self, PonderWriter *writer, const PonderCspStep *step)
{
  ponder_write_begin_array (writer, "pruned");
  for (gsize i = 0; i < step->n_pruned; i++)
    write_value (self, writer, NULL, step->pruned[i]);
  ponder_write_end (writer);
  ponder_write_begin_array (writer, "pruned_cells");
  for (gsize i = 0; i < step->n_pruned; i++)
    write_cell (self, writer, NULL, step->pruned[i].variable);
  ponder_write_end (writer);
}

static void
observe (const PonderBacktracking *search, const PonderCspStep *step)
{
  const Watch *self = search->data;
  guint32 variable = step->choice.variable;

  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *writer = ponder_job_begin_csp_step (self->job, search, step);
  ponder_write_integer (writer, "assignments", (gint64) search->assignments);
  if (variable != PONDER_NO_VARIABLE)
    {
      write_cell (self, writer, "cell", variable);
      write_part (self, writer, "part", variable);
      write_value (self, writer, "value", (PonderRemoval){ variable, step->value });
    }
  if (step->n_pruned > 0)
    write_pruned (self, writer, step);
  if (step->emptied != PONDER_NO_VARIABLE)
    {
      write_cell (self, writer, "emptied", step->emptied);
      write_part (self, writer, "emptied_part", step->emptied);
    }
  if (step->broken != NULL)
    {
      const guint32 *scope = step->broken->scope;
      write_cell (self, writer, "clash",
                  scope[scope[0] / self->n_parts == variable / self->n_parts
                            ? step->broken->relation->arity - 1
                            : 0]);
    }
  ponder_job_end_step (self->job);
}

static void
measure (const PonderBacktracking *search, PonderMonitor *monitor)
{
  PonderTally *tally = ((const Watch *) search->data)->tally;

  tally->count = search->solutions;
  tally->assignments = search->assignments;
  tally->backtracks = search->backtracks;
  ponder_tally_measure (tally, search->depth, monitor);
}

static void
write_view (PonderWriter *view, gpointer data)
{
  const Watch *self = data;

  ponder_write_begin_array (view, "entries");
  for (int cell = 0; cell < self->puzzle->size * self->puzzle->size; cell++)
    {
      ponder_write_integer (view, NULL,
                            ponder_sudoku_csp_entry (self->puzzle, self->csp, cell).number);
      ponder_write_integer (view, NULL,
                            ponder_sudoku_csp_entry (self->puzzle, self->csp, cell).colour);
    }
  ponder_write_end (view);
}

PonderOutcome
ponder_sudoku_watch_backtracking (PonderJob *job, const PonderSudoku *puzzle, PonderTally *tally)
{
  PonderBacktracking search = ponder_job_backtracking (job);
  g_autoptr (PonderCsp) csp = ponder_sudoku_csp_new (puzzle, ponder_job_monitor (job));
  Watch watch = { job, puzzle, csp, tally, ponder_sudoku_n_parts (puzzle) };

  if (csp == NULL)
    return PONDER_STOPPED;
  search.limit = tally->limit;
  search.observe = tally->streams && ponder_job_is_tracing (job) ? observe : NULL;
  search.measure = measure;
  search.data = &watch;

  ponder_job_set_view (job, write_view, &watch);
  PonderOutcome outcome = ponder_backtrack (&search, csp);
  ponder_job_set_view (job, NULL, NULL);

  for (int cell = 0; tally->solution != NULL && cell < puzzle->size * puzzle->size; cell++)
    tally->solution[cell] = ponder_sudoku_csp_entry (puzzle, csp, cell);
  return outcome;
}
