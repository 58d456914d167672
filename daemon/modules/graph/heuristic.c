#include "daemon/modules/graph/heuristic.h"

#include "daemon/algorithms/memory.h"
#include "daemon/modules/graph/roads.h"

/* What sums may be off by, where the costs have too many digits to be made whole. */
#define ROUNDING 1e-12

/* Dijkstra's algorithm, backward from all the goals at once. */
static gboolean
measure_distances (const PonderRoads *back, double *distances, PonderMonitor *monitor)
{
  g_autoptr (PonderFrontier) frontier = ponder_frontier_new (PONDER_FRONTIER_PRIORITY, monitor);

  for (guint32 state = 0; state < back->file->nodes->len; state++)
    {
      distances[state] = ponder_graph_file_node (back->file, state)->is_goal ? 0 : INFINITY;
      if (distances[state] == 0)
        ponder_frontier_push (frontier, (PonderNode){ state }, 0);
    }
  for (PonderNode node; !ponder_monitor_stopped (monitor) && ponder_frontier_pop (frontier, &node);)
    for (guint32 i = back->first[node.state];
         node.cost == distances[node.state] && i < back->first[node.state + 1]; i++)
      {
        PonderNode next = { back->edges[i].state, node.state, node.cost + back->edges[i].cost };
        if (next.cost < distances[next.state])
          ponder_frontier_push (frontier, next, distances[next.state] = next.cost);
      }
  return !ponder_monitor_stopped (monitor);
}

static gboolean
exceeds (const PonderRoads *roads, guint32 node, double bound)
{
  return ponder_roads_estimate (roads, node)
         > bound + (roads->is_exact ? 0 : ROUNDING * fabs (bound));
}

static PonderDigits
unscaled (const PonderRoads *roads, double value)
{
  return ponder_number_rounded (value / roads->scale, 15);
}

static void
judge_admissible (const PonderRoads *back, const double *distances, PonderResult *result)
{
  guint32 node = 0, n_nodes = back->file->nodes->len;

  while (node < n_nodes && !exceeds (back, node, distances[node]))
    node++;
  ponder_write_boolean (&result->fields, "admissible", node == n_nodes);
  if (node == n_nodes)
    {
      g_string_append (result->text, "Admissible: yes\n");
      return;
    }

  const char *name = ponder_name_table_get (back->file->names, node);
  ponder_write_string (&result->fields, "inadmissible_node", name);
  g_string_append_printf (result->text,
                          "Admissible: no. h(%s) = %s, but the cheapest way from %s to a goal "
                          "costs %s\n",
                          name, unscaled (back, ponder_roads_estimate (back, node)).text, name,
                          unscaled (back, distances[node]).text);
}

static void
blame_edge (const PonderRoads *back, guint32 head, PonderEdge edge, PonderResult *result)
{
  const char *from = ponder_name_table_get (back->file->names, edge.state);
  const char *to = ponder_name_table_get (back->file->names, head);

  ponder_write_boolean (&result->fields, "consistent", FALSE);
  ponder_write_begin_array (&result->fields, "inconsistent_edge");
  ponder_write_string (&result->fields, NULL, from);
  ponder_write_string (&result->fields, NULL, to);
  ponder_write_end (&result->fields);
  g_string_append_printf (
      result->text,
      "Consistent: no. On %s -> %s, h(%s) = %s is more than the cost %s + h(%s) = %s\n", from, to,
      from, unscaled (back, ponder_roads_estimate (back, edge.state)).text,
      unscaled (back, edge.cost).text, to,
      unscaled (back, edge.cost + ponder_roads_estimate (back, head)).text);
}

static void
judge_consistent (const PonderRoads *back, PonderResult *result)
{
  for (guint32 head = 0; head < back->file->nodes->len; head++)
    for (guint32 i = back->first[head]; i < back->first[head + 1]; i++)
      if (exceeds (back, back->edges[i].state,
                   back->edges[i].cost + ponder_roads_estimate (back, head)))
        {
          blame_edge (back, head, back->edges[i], result);
          return;
        }
  ponder_write_boolean (&result->fields, "consistent", TRUE);
  g_string_append (result->text, "Consistent: yes\n");
}

void
ponder_graph_judge_heuristic (const PonderGraphFile *file, PonderResult *result,
                              PonderMonitor *monitor)
{
  g_auto (PonderRoads) back = { 0 };
  ponder_autofree double *distances = ponder_new (monitor, double, file->nodes->len);

  if (distances == NULL || !ponder_roads_init (&back, file, TRUE, monitor)
      || !measure_distances (&back, distances, monitor))
    return;
  judge_admissible (&back, distances, result);
  judge_consistent (&back, result);
}
