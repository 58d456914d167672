/* The textbook's graph search, over states that are numbered from 0.
 *
 * People compare it with traces made by hand, so its order is fixed. Every successor is pushed, in
 * the order given, even one that already waits or has been expanded. A state that has been
 * expanded is dropped on removal. The goal is tested on removal, and is not counted as expanded. */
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

  gboolean is_greedy; /* orders by h alone */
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

  guint32 *path; /* once solved: the states from the start to the goal */
  gsize path_length;
  double cost;
} PonderGraphSearch;

/* Streams `expanded` and `frontier`. */
PonderOutcome ponder_graph_search (PonderGraphSearch *self, const PonderGraph *graph,
                                   PonderFrontierKind kind, PonderMonitor *monitor);
void ponder_graph_search_clear (PonderGraphSearch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderGraphSearch, ponder_graph_search_clear)
