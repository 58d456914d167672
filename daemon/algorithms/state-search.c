#include "daemon/algorithms/state-search-private.h"

#include "daemon/algorithms/memory.h"

static gboolean
report (PonderSearchRun *run)
{
  ponder_monitor_metric (run->monitor, "expanded", (double) run->search->expanded);
  ponder_monitor_metric (run->monitor, "created", (double) run->search->created);
  ponder_monitor_metric (run->monitor, "frontier", (double) run->search->frontier);
  ponder_monitor_metric (run->monitor, "bound", run->search->bound);
  return ponder_monitor_report (run->monitor, NAN);
}

gboolean
ponder_search_expand (PonderSearchRun *run, const guint64 *state, guint32 depth)
{
  if (ponder_monitor_due (run->monitor) && !report (run))
    return FALSE;

  ponder_state_copy (run->search->current, state, run->space->n_words);
  run->n_children = run->space->successors (state, run->children, run->space->data);
  ponder_state_set_prefetch (&run->seen, run->children, run->n_children);
  run->search->expanded++;
  run->search->created += run->n_children;
  ponder_search_tell (run,
                      (PonderSearchStep){ PONDER_SEARCH_EXPANDED, state, depth, run->n_children });
  return TRUE;
}

gboolean
ponder_search_begin_path (PonderSearchRun *run, guint32 depth)
{
  run->search->depth = depth;
  run->search->path = ponder_new (run->monitor, guint64, ((gsize) depth + 1) * run->space->n_words);
  return run->search->path != NULL;
}

PonderOutcome
ponder_search_retrace (PonderSearchRun *run, guint32 goal)
{
  guint n_words = run->space->n_words;
  guint32 depth = 0;

  /* The start was added first, so its name is 0. */
  for (guint32 node = goal; node != 0; node = ponder_state_set_note (&run->seen, node)->link)
    depth++;
  if (!ponder_search_begin_path (run, depth))
    return PONDER_STOPPED;

  guint32 node = goal;
  for (gsize i = (gsize) depth + 1; i-- > 0; node = ponder_state_set_note (&run->seen, node)->link)
    ponder_state_copy (run->search->path + i * n_words, ponder_state_set_get (&run->seen, node),
                       n_words);
  return PONDER_SOLVED;
}

PonderOutcome
ponder_search_run (PonderSearch *self, const PonderStateSpace *space, PonderMonitor *monitor)
{
  static PonderOutcome (*const searches[]) (PonderSearchRun *) = {
    [PONDER_SEARCH_BFS] = ponder_search_breadth_first,
    [PONDER_SEARCH_DFS] = ponder_search_best_first,
    [PONDER_SEARCH_IDS] = ponder_search_deepening,
    [PONDER_SEARCH_ASTAR] = ponder_search_best_first,
    [PONDER_SEARCH_IDASTAR] = ponder_search_deepening,
  };
  g_autofree guint64 *children = g_new (guint64, (gsize) space->max_children * space->n_words);
  guint32 max_depth =
      MIN (self->has_max_depth ? self->max_depth : G_MAXUINT32, PONDER_DEAD_END - 1);
  PonderSearchRun run = { self, space, monitor, max_depth, .children = children };

  self->current = g_memdup2 (space->start, space->n_words * sizeof (guint64));
  self->created = 1;
  self->seen = &run.seen;

  PonderOutcome outcome = ponder_state_set_init (&run.seen, space->n_words, monitor)
                              ? searches[self->algorithm](&run)
                              : PONDER_STOPPED;
  if (outcome == PONDER_SOLVED)
    ponder_search_tell (&run, (PonderSearchStep){ PONDER_SEARCH_GOAL,
                                                  self->path + (gsize) self->depth * space->n_words,
                                                  self->depth });
  report (&run);
  self->seen = NULL;
  ponder_state_set_clear (&run.seen);
  return outcome;
}

void
ponder_search_clear (PonderSearch *self)
{
  g_clear_pointer (&self->current, g_free);
  g_clear_pointer (&self->path, ponder_memory_free);
}
