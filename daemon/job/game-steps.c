#include "daemon/job/game-steps.h"

#include "common/protocol/game-search.h"

/* A node on the path from the root. */
typedef struct
{
  double alpha, beta; /* before its latest child came back */
  double least, most; /* what its true value can be, given all that was skipped below it */
  gboolean is_leaf;
} Level;

typedef struct
{
  PonderJob *job;
  const PonderMinimax *search;
  PonderNodeNamer name_node;
  GString *name;
  Level levels[PONDER_MINIMAX_MAX_DEPTH + 1];
  guint32 path[PONDER_MINIMAX_MAX_DEPTH];
} Tracer;

PonderPruning
ponder_job_pruning (PonderJob *job, gboolean prunes)
{
  return prunes ? ponder_job_choice (job, "prune") : PONDER_PRUNE_NEVER;
}

static void
write_name (Tracer *self, PonderWriter *writer, const char *key, guint ply)
{
  self->name_node (self->search->position, self->path, ply, g_string_truncate (self->name, 0));
  ponder_write_string (writer, key, self->name->str);
}

static void
write_child_name (Tracer *self, PonderWriter *writer, const char *key,
                  const PonderMinimaxStep *step, guint child)
{
  self->path[step->ply] = step->moves[child];
  write_name (self, writer, key, step->ply + 1);
}

/* `ply` is that of the node that the step is about: that of `step`, or its child's. */
static PonderWriter *
begin_step (Tracer *self, const char *kind, guint ply, const PonderMinimaxStep *step)
{
  PonderWriter *writer = ponder_job_begin_step (self->job, kind);

  ponder_write_integer (writer, "ply", ply);
  write_name (self, writer, "node", ply);
  if (step->n_moves > 0)
    ponder_write_string (writer, "turn", ponder_turn_name (step->turn));
  if (step->event != PONDER_MINIMAX_ENTER)
    ponder_write_number (writer, "value", step->value);
  if (step->n_moves > 0 && self->search->pruning != PONDER_PRUNE_NEVER)
    {
      ponder_write_number (writer, "alpha", step->alpha);
      ponder_write_number (writer, "beta", step->beta);
    }
  return writer;
}

static void
trace_entry (Tracer *self, const PonderMinimaxStep *step)
{
  PonderWriter *writer = begin_step (self, "enter", step->ply, step);
  double none = step->turn == PONDER_TURN_MAX ? -INFINITY : INFINITY;

  ponder_write_integer (writer, "children", step->n_moves);
  ponder_write_boolean (writer, "prunes", self->search->pruning != PONDER_PRUNE_NEVER);
  ponder_job_end_step (self->job);
  self->levels[step->ply] = (Level){ step->alpha, step->beta, none, none };
  self->path[step->ply] = step->moves[0];
}

static void
take_in (Level *level, const Level *child, const PonderMinimaxStep *step)
{
  double (*better) (double, double) = step->turn == PONDER_TURN_MAX ? fmax : fmin;
  gboolean is_chance = step->turn == PONDER_TURN_CHANCE;

  *level = (Level){ step->alpha, step->beta,
                    is_chance ? step->value : better (level->least, child->least),
                    is_chance ? step->value : better (level->most, child->most) };
}

static void
trace_update (Tracer *self, const PonderMinimaxStep *step)
{
  Level *level = &self->levels[step->ply], *child = level + 1;
  PonderWriter *writer = begin_step (self, child->is_leaf ? "leaf" : "return", step->ply + 1, step);

  ponder_write_number (writer, "worth", step->child_value);
  if (child->least < child->most)
    ponder_write_string (writer, "bound", step->child_value == child->least ? "lower" : "upper");
  write_name (self, writer, "parent", step->ply);
  ponder_write_integer (writer, "child", step->child);
  if (step->turn != PONDER_TURN_CHANCE)
    ponder_write_integer (writer, "best", step->best);
  if (step->alpha != level->alpha || step->beta != level->beta)
    ponder_write_boolean (writer, "narrows", TRUE);
  ponder_job_end_step (self->job);

  take_in (level, child, step);
  if (step->child + 1 < step->n_moves)
    self->path[step->ply] = step->moves[step->child + 1];
}

static void
trace_cut (Tracer *self, const PonderMinimaxStep *step)
{
  PonderWriter *writer = begin_step (self, "cut", step->ply, step);

  ponder_write_boolean (writer, "strict", self->search->pruning == PONDER_PRUNE_STRICT);
  ponder_write_integer (writer, "skipped", step->n_moves - step->child - 1);
  write_child_name (self, writer, "first", step, step->child + 1);
  write_child_name (self, writer, "last", step, step->n_moves - 1);
  ponder_job_end_step (self->job);
  if (step->turn == PONDER_TURN_MAX)
    self->levels[step->ply].most = INFINITY;
  else
    self->levels[step->ply].least = -INFINITY;
}

static void
trace_end (Tracer *self, const PonderMinimaxStep *step)
{
  PonderWriter *writer = begin_step (self, "done", 0, step);

  if (step->n_moves > 0 && step->turn != PONDER_TURN_CHANCE)
    write_child_name (self, writer, "chosen", step, step->best);
  ponder_job_end_step (self->job);
}

/* A child's value and what its parent makes of it are one step, as a person would write them. */
static void
observe (const PonderMinimax *search, const PonderMinimaxStep *step)
{
  Tracer *self = search->data;

  if (!ponder_job_is_tracing (self->job))
    return;
  if (step->event == PONDER_MINIMAX_ENTER)
    trace_entry (self, step);
  else if (step->event == PONDER_MINIMAX_UPDATE)
    trace_update (self, step);
  else if (step->event == PONDER_MINIMAX_CUT)
    trace_cut (self, step);
  else if (step->ply == 0)
    trace_end (self, step);
  else if (step->event == PONDER_MINIMAX_LEAF)
    self->levels[step->ply] = (Level){ .least = step->value, .most = step->value, .is_leaf = TRUE };
}

static void
measure (const PonderMinimax *search, PonderMonitor *monitor)
{
  ponder_monitor_metric (monitor, "nodes", (double) search->nodes);
}

PonderOutcome
ponder_job_search_game (PonderJob *job, PonderMinimax *search, PonderNodeNamer name_node)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree Tracer *tracer = g_new (Tracer, 1);

  *tracer = (Tracer){ job, search, name_node, name };
  search->monitor = ponder_job_monitor (job);
  search->reports = TRUE;
  search->measure = measure;
  search->observe = ponder_job_is_tracing (job) ? observe : NULL;
  search->data = tracer;

  PonderOutcome outcome = ponder_minimax_search (search);
  search->observe = NULL;
  search->data = NULL;
  return outcome;
}
