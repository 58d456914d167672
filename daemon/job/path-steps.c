#include "daemon/job/path-steps.h"

#include <math.h>

#include "common/protocol/path-search.h"

typedef struct
{
  PonderJob *job;
  const PonderSearch *search;
  const PonderStateSpace *space;
  PonderStateWriter write;
  gpointer data;
} Watcher;

PonderSearchAlgorithm
ponder_job_search_algorithm (PonderJob *job)
{
  static const PonderSearchAlgorithm algorithms[] = {
    [PONDER_PATH_BFS] = PONDER_SEARCH_BFS,
    [PONDER_PATH_IDS] = PONDER_SEARCH_IDS,
    [PONDER_PATH_ASTAR] = PONDER_SEARCH_ASTAR,
    [PONDER_PATH_IDASTAR] = PONDER_SEARCH_IDASTAR,
  };

  return algorithms[ponder_job_choice (job, "algorithm")];
}

static void
write_view (PonderWriter *view, gpointer data)
{
  const Watcher *self = data;

  self->write (self->search->current, view, self->data);
}

static void
observe (const PonderSearchStep *step, gpointer data)
{
  static const char *const kinds[] = { [PONDER_SEARCH_ROUND] = "round",
                                       [PONDER_SEARCH_EXPANDED] = "expand",
                                       [PONDER_SEARCH_GOAL] = "goal" };
  const Watcher *self = data;
  const PonderSearch *search = self->search;

  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *writer = ponder_job_begin_step (self->job, kinds[step->event]);
  ponder_write_string (writer, "algorithm", ponder_job_text (self->job, "algorithm"));
  ponder_write_integer (writer, "expanded", (gint64) search->expanded);
  ponder_write_integer (writer, "bound", search->bound);
  ponder_write_integer (writer, "g", step->depth);
  if (search->algorithm == PONDER_SEARCH_ASTAR || search->algorithm == PONDER_SEARCH_IDASTAR)
    ponder_write_integer (writer, "h", self->space->estimate (step->state, self->space->data));
  if (step->event == PONDER_SEARCH_EXPANDED)
    ponder_write_integer (writer, "children", step->n_children);
  self->write (step->state, writer, self->data);
  ponder_job_end_step (self->job);
}

PonderOutcome
ponder_job_search_path (PonderJob *job, PonderSearch *search, const PonderStateSpace *space,
                        PonderStateWriter write, gpointer data)
{
  Watcher self = { job, search, space, write, data };

  if (ponder_job_is_tracing (job) && ponder_job_choice (job, "steps") == PONDER_PATH_ALL_STEPS)
    search->observe = observe;
  search->data = &self;
  ponder_job_set_view (job, write_view, &self);

  PonderOutcome outcome = ponder_search_run (search, space, ponder_job_monitor (job));
  ponder_job_set_view (job, NULL, NULL);
  search->data = NULL;
  return outcome;
}

void
ponder_search_write_counts (const PonderSearch *search, PonderWriter *fields)
{
  double depth = search->path != NULL ? (double) search->depth : NAN;

  ponder_write_number (fields, "depth", depth);
  ponder_write_number (fields, "cost", depth);
  ponder_write_integer (fields, "created", (gint64) search->created);
  ponder_write_integer (fields, "expanded", (gint64) search->expanded);
  ponder_write_integer (fields, "max_frontier", (gint64) search->max_frontier);
}
