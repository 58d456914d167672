#include "daemon/algorithms/graph-search.h"

#include "daemon/algorithms/memory.h"

typedef struct
{
  PonderGraphSearch *search;
  const PonderGraph *graph;
  PonderMonitor *monitor;
  PonderFrontier *frontier;
  gboolean is_informed;
  PonderEdge *edges;
} Run;

static gboolean
push (Run *run, PonderNode node)
{
  PonderGraphSearch *search = run->search;
  double priority = (run->graph->is_greedy ? 0 : node.cost)
                    + (run->is_informed ? run->graph->estimate (node.state, run->graph->data) : 0);

  if (!ponder_frontier_push (run->frontier, node, priority))
    return FALSE;
  search->created++;
  search->marks[node.state] = MAX (search->marks[node.state], PONDER_MARK_WAITING);
  search->max_frontier = MAX (search->max_frontier, ponder_frontier_length (run->frontier));
  return TRUE;
}

static void
tell (Run *run, PonderVisit visit, PonderNode node, guint n_edges)
{
  if (run->graph->observe != NULL)
    run->graph->observe (visit, node, run->edges, n_edges, run->graph->data);
}

static gboolean
expand (Run *run, PonderNode node)
{
  guint n_edges = run->graph->successors (node.state, run->edges, run->graph->data);

  run->search->marks[node.state] = PONDER_MARK_EXPANDED;
  run->search->expanded++;
  tell (run, PONDER_VISIT_EXPANDED, node, n_edges);
  for (guint i = 0; i < n_edges; i++)
    if (!push (run,
               (PonderNode){ run->edges[i].state, node.state, node.cost + run->edges[i].cost }))
      return FALSE;
  return TRUE;
}

static PonderOutcome
retrace (Run *run, PonderNode goal)
{
  PonderGraphSearch *search = run->search;
  gsize length = 1;

  tell (run, PONDER_VISIT_GOAL, goal, 0);
  for (guint32 state = goal.state; state != run->graph->start; state = search->parents[state])
    length++;
  if ((search->path = ponder_new (run->monitor, guint32, length)) == NULL)
    return PONDER_STOPPED;

  search->path_length = length;
  search->cost = goal.cost;
  for (guint32 state = goal.state; length > 0; state = search->parents[state])
    search->path[--length] = state;
  return PONDER_SOLVED;
}

static gboolean
report (Run *run)
{
  ponder_monitor_metric (run->monitor, "expanded", (double) run->search->expanded);
  ponder_monitor_metric (run->monitor, "frontier", (double) ponder_frontier_length (run->frontier));
  return ponder_monitor_report (run->monitor, NAN);
}

static PonderOutcome
explore (Run *run)
{
  for (PonderNode node; ponder_frontier_pop (run->frontier, &node);)
    {
      if (run->search->marks[node.state] == PONDER_MARK_EXPANDED)
        {
          tell (run, PONDER_VISIT_DROPPED, node, 0);
          continue;
        }

      run->search->parents[node.state] = node.parent;
      if (run->graph->is_goal (node.state, run->graph->data))
        return retrace (run, node);
      if (!expand (run, node) || (ponder_monitor_due (run->monitor) && !report (run)))
        return PONDER_STOPPED;
    }
  return PONDER_IMPOSSIBLE;
}

PonderOutcome
ponder_graph_search (PonderGraphSearch *self, const PonderGraph *graph, PonderFrontierKind kind,
                     PonderMonitor *monitor)
{
  g_autoptr (PonderFrontier) frontier = ponder_frontier_new (kind, monitor);
  g_autofree PonderEdge *edges = g_new (PonderEdge, graph->max_edges);
  gboolean is_informed = kind == PONDER_FRONTIER_PRIORITY && graph->estimate != NULL;
  Run run = { self, graph, monitor, frontier, is_informed, edges };

  self->marks = ponder_new (monitor, guint8, graph->n_states);
  self->parents = ponder_new (monitor, guint32, graph->n_states);
  if (self->marks == NULL || self->parents == NULL
      || !push (&run, (PonderNode){ graph->start, graph->start, 0 }))
    return PONDER_STOPPED;

  PonderOutcome outcome = explore (&run);
  report (&run);
  return outcome;
}

void
ponder_graph_search_clear (PonderGraphSearch *self)
{
  g_clear_pointer (&self->marks, ponder_memory_free);
  g_clear_pointer (&self->parents, ponder_memory_free);
  g_clear_pointer (&self->path, ponder_memory_free);
}
