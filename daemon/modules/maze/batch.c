#include "daemon/modules/maze/batch.h"

#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/parallel.h"
#include "daemon/modules/maze/racer.h"
#include "daemon/modules/maze/walk.h"

typedef struct
{
  const PonderMaze *maze;
  const PonderMazeMethod *method;
  GArray *scenarios;
  PonderMazeAnswer *answers;
  PonderMonitor *monitor;
  gsize memory_share; /* of a thread */

  PonderMazeAtlas *atlas;   /* or NULL, where the racer does not take the method */
  PonderMazeRacer **racers; /* one for each thread, made as it begins */
  _Atomic guint64 n_answered, expanded;
} Batch;

static void
pass_on_stop (PonderMonitor *own, gboolean is_sample, gpointer shared)
{
  if (ponder_monitor_stopped (shared))
    ponder_monitor_stop (own, ponder_monitor_stopped (shared));
}

/* The textbook's search reports, which only one thread may do to a monitor. So it has its own. */
static void
walk (Batch *self, const PonderMazeScenario *scenario, PonderMazeAnswer *answer)
{
  PonderMonitor own;
  g_auto (PonderMazeWalk) walker = { self->maze, self->method, scenario->start, scenario->goal,
                                     &own };

  ponder_monitor_init (&own);
  own.memory_limit = self->memory_share;
  own.reported = pass_on_stop;
  own.data = self->monitor;

  PonderOutcome outcome = ponder_maze_walk (&walker);
  if (outcome == PONDER_SOLVED)
    answer->cost = ponder_maze_length ((guint64) walker.search.cost);
  else if (outcome == PONDER_STOPPED)
    ponder_monitor_stop (self->monitor, ponder_monitor_stopped (&own));
  answer->expanded = walker.search.expanded;
}

static void
race (Batch *self, const PonderMazeScenario *scenario, PonderMazeAnswer *answer, guint thread)
{
  PonderMazeRacer **racer = &self->racers[thread];

  if (*racer != NULL || (*racer = ponder_maze_racer_new (self->atlas, self->monitor)) != NULL)
    answer->cost =
        ponder_maze_racer_run (*racer, scenario->start, scenario->goal, &answer->expanded);
}

static void
work (gsize item, guint thread, gpointer data)
{
  Batch *self = data;
  const PonderMazeScenario *scenario = &g_array_index (self->scenarios, PonderMazeScenario, item);
  PonderMazeMedium medium = ponder_maze_medium (self->maze, scenario->start);
  PonderMazeAnswer answer = { TRUE, NAN, 0 };

  if (medium != PONDER_MAZE_WALL && medium == ponder_maze_medium (self->maze, scenario->goal))
    {
      if (self->atlas != NULL)
        race (self, scenario, &answer, thread);
      else
        walk (self, scenario, &answer);
    }
  if (ponder_monitor_stopped (self->monitor))
    return;
  self->answers[item] = answer;
  self->expanded += answer.expanded;
  self->n_answered++;
}

static void
measure (PonderMonitor *monitor, gpointer data)
{
  Batch *self = data;

  ponder_monitor_metric (monitor, "queries", (double) self->n_answered);
  ponder_monitor_metric (monitor, "expanded", (double) self->expanded);
}

void
ponder_maze_answer_all (const PonderMaze *maze, const PonderMazeMethod *method, GArray *scenarios,
                        PonderMazeAnswer *answers, guint n_threads, PonderMonitor *monitor)
{
  g_autoptr (PonderMazeAtlas) atlas =
      ponder_maze_racer_takes (method) ? ponder_maze_atlas_new (maze, method, monitor) : NULL;
  g_autofree PonderMazeRacer **racers = g_new0 (PonderMazeRacer *, n_threads);
  Batch self = { .maze = maze,
                 .method = method,
                 .scenarios = scenarios,
                 .answers = answers,
                 .monitor = monitor,
                 .memory_share = ponder_memory_left (monitor) / n_threads,
                 .atlas = atlas,
                 .racers = racers };

  ponder_parallel_run (&(PonderTasks){ scenarios->len, work, measure, &self }, n_threads, monitor);
  for (guint i = 0; i < n_threads; i++)
    g_clear_pointer (&racers[i], ponder_maze_racer_free);
}
