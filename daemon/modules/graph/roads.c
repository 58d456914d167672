#include "daemon/modules/graph/roads.h"

#include "daemon/algorithms/memory.h"

#define LARGEST_SCALE 1e9

static void
fit_scale (PonderRoads *self, double value)
{
  while (self->is_exact && rint (value * self->scale) / self->scale != value)
    {
      self->scale *= 10;
      self->is_exact = self->scale <= LARGEST_SCALE;
    }
}

static void
choose_scale (PonderRoads *self)
{
  self->scale = 1;
  self->is_exact = TRUE;
  for (guint i = 0; i < self->file->edges->len; i++)
    fit_scale (self, ponder_graph_file_edge (self->file, i)->cost);
  for (guint32 node = 0; node < self->file->nodes->len; node++)
    fit_scale (self, ponder_graph_file_node (self->file, node)->h);
  if (!self->is_exact)
    self->scale = 1;
}

static double
scaled (const PonderRoads *self, double value)
{
  return self->is_exact ? rint (value * self->scale) : value;
}

double
ponder_roads_estimate (const PonderRoads *self, guint32 node)
{
  return scaled (self, ponder_graph_file_node (self->file, node)->h);
}

/* A counting sort in two passes. The first has no `edges` yet, and counts. The second fills each
 * node's list from its end, and so meets the edges from the last. */
static void
deal_edges (PonderRoads *self, gboolean is_reversed)
{
  for (guint i = self->file->edges->len; i-- > 0;)
    {
      const PonderGraphEdge *edge = ponder_graph_file_edge (self->file, i);
      guint32 ends[] = { edge->tail, edge->head };
      int n_ways = edge->goes_both_ways && edge->tail != edge->head ? 2 : 1;

      for (int way = is_reversed; way < is_reversed + n_ways; way++)
        if (self->edges == NULL)
          self->first[ends[way % 2]]++;
        else
          self->edges[--self->first[ends[way % 2]]] =
              (PonderEdge){ ends[1 - way % 2], scaled (self, edge->cost) };
    }
}

gboolean
ponder_roads_init (PonderRoads *self, const PonderGraphFile *file, gboolean is_reversed,
                   PonderMonitor *monitor)
{
  guint32 n_nodes = file->nodes->len;

  self->file = file;
  choose_scale (self);
  if ((self->first = ponder_new (monitor, guint32, n_nodes + 1)) == NULL)
    return FALSE;
  deal_edges (self, is_reversed);
  for (guint32 node = 0; node < n_nodes; node++)
    self->most_edges = MAX (self->most_edges, self->first[node]);
  for (guint32 node = 0; node < n_nodes; node++)
    self->first[node + 1] += self->first[node];
  if ((self->edges = ponder_new (monitor, PonderEdge, self->first[n_nodes])) == NULL)
    return FALSE;
  deal_edges (self, is_reversed);
  return TRUE;
}

void
ponder_roads_clear (PonderRoads *self)
{
  g_clear_pointer (&self->first, ponder_memory_free);
  g_clear_pointer (&self->edges, ponder_memory_free);
}

static int
compare_heads (gconstpointer first, gconstpointer second, gpointer names)
{
  return strcmp (ponder_name_table_get (names, ((const PonderEdge *) first)->state),
                 ponder_name_table_get (names, ((const PonderEdge *) second)->state));
}

void
ponder_roads_sort_by_name (PonderRoads *self)
{
  for (guint32 node = 0; node < self->file->nodes->len; node++)
    g_qsort_with_data (self->edges + self->first[node],
                       (int) (self->first[node + 1] - self->first[node]), sizeof (PonderEdge),
                       compare_heads, self->file->names);
}
