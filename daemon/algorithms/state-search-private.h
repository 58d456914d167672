/* What the searches of state-search.h share. */
#pragma once

#include "daemon/algorithms/state-search.h"
#include "daemon/algorithms/state-set.h"

typedef struct
{
  PonderSearch *search;
  const PonderStateSpace *space;
  PonderMonitor *monitor;
  guint32 max_depth; /* below PONDER_DEAD_END, even where the search has none */
  PonderStateSet seen;
  guint64 *children; /* of the state expanded last */
  guint n_children;
} PonderSearchRun;

PonderOutcome ponder_search_breadth_first (PonderSearchRun *run);
PonderOutcome ponder_search_best_first (PonderSearchRun *run);
PonderOutcome ponder_search_deepening (PonderSearchRun *run);

/* Creates the children of `state`, counts them and reports. FALSE if the monitor stopped. */
gboolean ponder_search_expand (PonderSearchRun *run, const guint64 *state, guint32 depth);

static inline const guint64 *
ponder_search_child (const PonderSearchRun *run, guint index)
{
  return run->children + (gsize) index * run->space->n_words;
}

static inline gboolean
ponder_search_is_goal (const PonderSearchRun *run, const guint64 *state)
{
  return run->space->is_goal (state, run->space->data);
}

static inline void
ponder_search_set_frontier (PonderSearchRun *run, guint64 length)
{
  run->search->frontier = length;
  run->search->max_frontier = MAX (run->search->max_frontier, length);
}

static inline void
ponder_search_tell (const PonderSearchRun *run, PonderSearchStep step)
{
  if (run->search->observe != NULL)
    run->search->observe (&step, run->search->data);
}

/* Makes room for a path of `depth` moves. FALSE if the monitor stopped for memory. */
gboolean ponder_search_begin_path (PonderSearchRun *run, guint32 depth);

/* Makes the path to a state in `seen`, whose notes link each state to its parent. */
PonderOutcome ponder_search_retrace (PonderSearchRun *run, guint32 goal);
