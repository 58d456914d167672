/* The textbook's five searches, over any space of packed states. */
#pragma once

#include "daemon/algorithms/state-set.h"

/* All but depth-first search find a shortest path. In a finite space all of them end, and prove it
 * where there is no path. */
typedef enum
{
  PONDER_SEARCH_BFS,     /* tests for the goal as it creates a state */
  PONDER_SEARCH_DFS,     /* takes the state created last, and no state twice */
  PONDER_SEARCH_IDS,     /* tries children in their order, to a depth that grows each round */
  PONDER_SEARCH_ASTAR,   /* takes the lowest f = g + h, and of equals the one created last */
  PONDER_SEARCH_IDASTAR, /* as IDS, with a bound on f */
} PonderSearchAlgorithm;

typedef enum
{
  PONDER_SEARCH_ROUND,    /* IDS or IDA* sets out from the start, under the search's `bound` */
  PONDER_SEARCH_EXPANDED, /* the children of the state were created */
  PONDER_SEARCH_GOAL,
} PonderSearchEvent;

typedef struct
{
  PonderSearchEvent event;
  const guint64 *state;
  guint32 depth; /* g */
  guint n_children;
} PonderSearchStep;

/* Set the first group, and leave the rest as zeros. The counts may be read while it reports. */
typedef struct
{
  PonderSearchAlgorithm algorithm;

  /* For IDS and IDA*. A first bound above the shortest path's length may give a longer path. */
  guint32 first_bound;

  /* Also for those two: the bytes that their transposition table may take. Once it is full, or
   * with 0, a state that is not in it is checked only against the path that led to it. */
  gsize table_size;

  /* Told of each step. May be NULL. */
  void (*observe) (const PonderSearchStep *step, gpointer data);
  gpointer data;

  /* With `has_max_depth` no longer path is followed, and PONDER_IMPOSSIBLE means that there is none
   * of at most `max_depth` moves. */
  gboolean has_max_depth;
  guint32 max_depth;

  guint64 expanded;
  guint64 created; /* the start and every child, even one that was seen before */
  guint64 frontier, max_frontier;
  guint32 bound;    /* the depth reached, the f reached, or the bound of this round */
  guint64 *current; /* the state expanded last, or else the start */

  /* While BFS, DFS or A* runs: the states met, of which the start is 0. A note links to the parent.
   */
  const PonderStateSet *seen;

  guint64 *path; /* once solved: the `depth` + 1 states from the start to the goal */
  guint32 depth;
} PonderSearch;

/* Streams `expanded`, `created`, `frontier` and `bound`. */
PonderOutcome ponder_search_run (PonderSearch *self, const PonderStateSpace *space,
                                 PonderMonitor *monitor);
void ponder_search_clear (PonderSearch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderSearch, ponder_search_clear)
