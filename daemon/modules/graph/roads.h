/* A graph's edges, listed by the node that they leave. */
#pragma once

#include "common/problems/graph/file.h"
#include "daemon/algorithms/graph-search.h"

/* It starts as zeros. */
typedef struct
{
  const PonderGraphFile *file;
  guint32 *first; /* node n's edges are those from `first[n]` up to `first[n + 1]` */
  PonderEdge *edges;
  guint most_edges; /* of one node */

  /* Costs and estimates are counted in 1 / `scale`, a power of ten that makes them all whole where
   * there is one. Then 0.1 + 0.2 ties with 0.3, as it does by hand. */
  double scale;
  gboolean is_exact;
} PonderRoads;

/* In the order of the file. FALSE where memory has run out. */
gboolean ponder_roads_init (PonderRoads *self, const PonderGraphFile *file, gboolean is_reversed,
                            PonderMonitor *monitor);
void ponder_roads_clear (PonderRoads *self);

void ponder_roads_sort_by_name (PonderRoads *self);

/* Scaled, as the edges' costs are. */
double ponder_roads_estimate (const PonderRoads *self, guint32 node);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderRoads, ponder_roads_clear)
