/* The textbook's graph search, over states that are numbered from 0.
 *
 * People compare it with traces made by hand, so its order is fixed. Every successor is pushed, in
 * the order given, even one that already waits or has been expanded. A state that has been
 * expanded is dropped on removal, unless `keeps_duplicates` makes it a tree search. The goal is
 * tested on removal, and is not counted as expanded. */
#pragma once

#include "daemon/algorithms/frontier.h"

typedef struct
{
  guint32 state;
  double cost;
} PonderEdge;

typedef enum
{
  PONDER_VISIT_EXPANDED,
  PONDER_VISIT_DROPPED,
  PONDER_VISIT_GOAL,

  /* Only while deepening. */
  PONDER_VISIT_CUT_OFF, /* at the round's limit: tested for the goal, and not expanded */
  PONDER_VISIT_ROUND,   /* a round begins, with this node alone in the frontier */
} PonderVisit;

typedef struct
{
  guint32 n_states;
  guint32 start;
  guint max_edges; /* out of one state */
  gpointer data;

  guint (*successors) (guint32 state, PonderEdge *edges, gpointer data);
  gboolean (*is_goal) (guint32 state, gpointer data);

  /* The heuristic, h, or NULL for 0. Only a frontier with priorities asks for it, and orders by
   * g + h. */
  double (*estimate) (guint32 state, gpointer data);

  /* Told of each node that leaves the frontier, and of the edges pushed for it. May be NULL. */
  void (*observe) (PonderVisit visit, PonderNode node, const PonderEdge *edges, guint n_edges,
                   gpointer data);

  gboolean is_greedy;        /* orders by h alone */
  gboolean keeps_duplicates; /* drops nothing, so on a cycle only the monitor may end it */
} PonderGraph;

typedef enum
{
  PONDER_MARK_UNSEEN,
  PONDER_MARK_WAITING,
  PONDER_MARK_EXPANDED,
} PonderMark;

/* A search's state, which may be looked at while it reports. It starts as zeros. */
typedef struct
{
  guint8 *marks;    /* a PonderMark for each state */
  guint32 *parents; /* of the states taken; set before their successors are asked for */
  guint64 expanded, created, max_frontier;
  guint32 limit; /* while deepening: the most edges on a path of this round */

  guint32 *path; /* once solved: the states from the start to the goal */
  gsize path_length;
  double cost;
} PonderGraphSearch;

/* Streams `expanded` and `frontier`. */
PonderOutcome ponder_graph_search (PonderGraphSearch *self, const PonderGraph *graph,
                                   PonderFrontierKind kind, PonderMonitor *monitor);

/* Iterative deepening, which finds a path of the fewest edges: depth-first rounds with the limits
 * 0, 1, 2 and so on. Each starts afresh, also in `marks`, and the counts add up over them all.
 *
 * A round drops a state that it has expanded at the same depth or a lesser one: all below it has
 * been seen, so the path found is that of the textbook's tree search, in polynomial time. A round
 * that reaches no more states than the one before proves that there is no path. */
PonderOutcome ponder_graph_deepen (PonderGraphSearch *self, const PonderGraph *graph,
                                   PonderMonitor *monitor);
void ponder_graph_search_clear (PonderGraphSearch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderGraphSearch, ponder_graph_search_clear)
