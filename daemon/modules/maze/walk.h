/* A maze as a graph for the textbook's search, which keeps the fixed rules of order. */
#pragma once

#include "common/problems/maze/method.h"
#include "daemon/algorithms/graph-search.h"

typedef struct _PonderMazeWalk PonderMazeWalk;

struct _PonderMazeWalk
{
  const PonderMaze *maze;
  const PonderMazeMethod *method;
  PonderCell start, goal; /* both open */
  PonderMonitor *monitor;

  /* As a PonderGraph's, but given the walk as its data. May be NULL. */
  void (*observe) (PonderVisit visit, PonderNode node, const PonderEdge *edges, guint n_edges,
                   gpointer walk);

  /* Its costs are in the units of moves.h, and the path of JPS has only the jump points. */
  PonderGraphSearch search;
};

PonderOutcome ponder_maze_walk (PonderMazeWalk *self);

/* Every cell of the path found, as PonderCell. */
GArray *ponder_maze_walk_path (const PonderMazeWalk *self);

static inline void
ponder_maze_walk_clear (PonderMazeWalk *self)
{
  ponder_graph_search_clear (&self->search);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderMazeWalk, ponder_maze_walk_clear)
