#include "daemon/algorithms/graph-search.h"

#include "daemon/algorithms/memory.h"

/* A node of a tree search that has been expanded. */
typedef struct
{
  guint32 state;
  guint32 above; /* the fork that it came from; the root's is itself, 0 */
} Fork;

/* Where a state may be reached many times, a waiting node's `parent` is not a state: in a tree
 * search it is a fork, and while deepening it is the node's depth. */
typedef struct
{
  PonderGraphSearch *search;
  const PonderGraph *graph;
  PonderMonitor *monitor;
  PonderFrontier *frontier;
  gboolean is_informed;
  PonderEdge *edges;

  Fork *forks;
  gsize n_forks, fork_capacity;

  guint32 *route;   /* by depth: the states that lead to the node in hand */
  guint32 *depths;  /* of each state taken in this round: 1 more than its least depth */
  guint32 *reached; /* those states */
  guint32 n_reached;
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

/* The successors get `link` as their `parent`. */
static inline gboolean
expand (Run *run, PonderNode node, guint32 link)
{
  guint n_edges = run->graph->successors (node.state, run->edges, run->graph->data);

  run->search->marks[node.state] = PONDER_MARK_EXPANDED;
  run->search->expanded++;
  tell (run, PONDER_VISIT_EXPANDED, node, n_edges);
  for (guint i = 0; i < n_edges; i++)
    if (!push (run, (PonderNode){ run->edges[i].state, link, node.cost + run->edges[i].cost }))
      return FALSE;
  return TRUE;
}

/* Makes room for the path, and puts the goal at its end. */
static gboolean
begin_path (Run *run, PonderNode goal, gsize length)
{
  PonderGraphSearch *search = run->search;

  tell (run, PONDER_VISIT_GOAL, goal, 0);
  if ((search->path = ponder_new (run->monitor, guint32, length)) == NULL)
    return FALSE;
  search->path[length - 1] = goal.state;
  search->path_length = length;
  search->cost = goal.cost;
  return TRUE;
}

static PonderOutcome
retrace (Run *run, PonderNode goal)
{
  PonderGraphSearch *search = run->search;
  gsize length = 1;

  for (guint32 state = goal.state; state != run->graph->start; state = search->parents[state])
    length++;
  if (!begin_path (run, goal, length))
    return PONDER_STOPPED;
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

static inline gboolean
may_go_on (Run *run)
{
  return !ponder_monitor_due (run->monitor) || report (run);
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
      if (!expand (run, node, node.state) || !may_go_on (run))
        return PONDER_STOPPED;
    }
  return PONDER_IMPOSSIBLE;
}

static gboolean
add_fork (Run *run, Fork fork)
{
  if (run->n_forks == run->fork_capacity)
    {
      gsize capacity = 2 * run->fork_capacity + 256;
      Fork *forks = ponder_memory_grow (run->monitor, run->forks,
                                        capacity > G_MAXUINT32 ? G_MAXSIZE : capacity, sizeof fork);
      if (forks == NULL)
        return FALSE;
      run->forks = forks;
      run->fork_capacity = capacity;
    }
  run->forks[run->n_forks++] = fork;
  return TRUE;
}

/* The goal is the last fork. */
static PonderOutcome
retrace_forks (Run *run, PonderNode goal)
{
  gsize length = 1;

  for (gsize fork = run->n_forks - 1; fork != 0; fork = run->forks[fork].above)
    length++;
  if (!begin_path (run, goal, length))
    return PONDER_STOPPED;
  for (gsize fork = run->n_forks - 1; length > 0; fork = run->forks[fork].above)
    run->search->path[--length] = run->forks[fork].state;
  return PONDER_SOLVED;
}

static PonderOutcome
explore_tree (Run *run)
{
  for (PonderNode node; ponder_frontier_pop (run->frontier, &node);)
    {
      if (!add_fork (run, (Fork){ node.state, node.parent }))
        return PONDER_STOPPED;

      run->search->parents[node.state] = node.parent = run->forks[node.parent].state;
      if (run->graph->is_goal (node.state, run->graph->data))
        return retrace_forks (run, node);
      if (!expand (run, node, (guint32) run->n_forks - 1) || !may_go_on (run))
        return PONDER_STOPPED;
    }
  return PONDER_IMPOSSIBLE;
}

static PonderOutcome
copy_route (Run *run, PonderNode goal, guint32 depth)
{
  if (!begin_path (run, goal, depth + (gsize) 1))
    return PONDER_STOPPED;
  memcpy (run->search->path, run->route, depth * sizeof (guint32));
  return PONDER_SOLVED;
}

static PonderOutcome
explore_to_limit (Run *run)
{
  PonderGraphSearch *search = run->search;

  for (PonderNode node; ponder_frontier_pop (run->frontier, &node);)
    {
      guint32 depth = node.parent, *least = &run->depths[node.state];

      node.parent = depth > 0 ? run->route[depth - 1] : node.state;
      if (search->marks[node.state] == PONDER_MARK_EXPANDED && *least <= depth + 1
          && !run->graph->keeps_duplicates)
        {
          tell (run, PONDER_VISIT_DROPPED, node, 0);
          continue;
        }

      if (*least == 0)
        run->reached[run->n_reached++] = node.state;
      *least = depth + 1;
      run->route[depth] = node.state;
      search->parents[node.state] = node.parent;
      if (run->graph->is_goal (node.state, run->graph->data))
        return copy_route (run, node, depth);
      if (depth == search->limit)
        tell (run, PONDER_VISIT_CUT_OFF, node, 0);
      else if (!expand (run, node, depth + 1) || !may_go_on (run))
        return PONDER_STOPPED;
    }
  return PONDER_IMPOSSIBLE;
}

static PonderOutcome
explore_in_rounds (Run *run)
{
  PonderNode root = { run->graph->start, run->graph->start, 0 };

  for (;; run->search->limit++)
    {
      guint32 n_before = run->n_reached;

      while (run->n_reached > 0)
        {
          guint32 state = run->reached[--run->n_reached];
          run->depths[state] = 0;
          run->search->marks[state] = PONDER_MARK_UNSEEN;
        }
      if (!push (run, (PonderNode){ root.state, 0, 0 }))
        return PONDER_STOPPED;
      tell (run, PONDER_VISIT_ROUND, root, 0);

      PonderOutcome outcome = explore_to_limit (run);
      if (outcome != PONDER_IMPOSSIBLE || run->n_reached == n_before)
        return outcome;
    }
}

static PonderOutcome
explore_from_start (Run *run)
{
  guint32 start = run->graph->start;

  if (run->graph->keeps_duplicates)
    return push (run, (PonderNode){ start, 0, 0 }) ? explore_tree (run) : PONDER_STOPPED;
  return push (run, (PonderNode){ start, start, 0 }) ? explore (run) : PONDER_STOPPED;
}

static PonderOutcome
search_by (Run *run, PonderFrontierKind kind, PonderOutcome (*method) (Run *run))
{
  g_autoptr (PonderFrontier) frontier = ponder_frontier_new (kind, run->monitor);
  g_autofree PonderEdge *edges = g_new (PonderEdge, run->graph->max_edges);

  run->frontier = frontier;
  run->edges = edges;
  run->is_informed = kind == PONDER_FRONTIER_PRIORITY && run->graph->estimate != NULL;
  run->search->marks = ponder_new (run->monitor, guint8, run->graph->n_states);
  run->search->parents = ponder_new (run->monitor, guint32, run->graph->n_states);
  if (run->search->marks == NULL || run->search->parents == NULL)
    return PONDER_STOPPED;

  PonderOutcome outcome = method (run);
  report (run);
  ponder_memory_free (run->forks);
  return outcome;
}

PonderOutcome
ponder_graph_search (PonderGraphSearch *self, const PonderGraph *graph, PonderFrontierKind kind,
                     PonderMonitor *monitor)
{
  return search_by (&(Run){ .search = self, .graph = graph, .monitor = monitor }, kind,
                    explore_from_start);
}

PonderOutcome
ponder_graph_deepen (PonderGraphSearch *self, const PonderGraph *graph, PonderMonitor *monitor)
{
  ponder_autofree guint32 *route = ponder_new (monitor, guint32, graph->n_states + (gsize) 1);
  ponder_autofree guint32 *depths = ponder_new (monitor, guint32, graph->n_states);
  ponder_autofree guint32 *reached = ponder_new (monitor, guint32, graph->n_states);
  Run run = { self, graph, monitor, .route = route, .depths = depths, .reached = reached };

  if (route == NULL || depths == NULL || reached == NULL)
    return PONDER_STOPPED;
  return search_by (&run, PONDER_FRONTIER_STACK, explore_in_rounds);
}

void
ponder_graph_search_clear (PonderGraphSearch *self)
{
  g_clear_pointer (&self->marks, ponder_memory_free);
  g_clear_pointer (&self->parents, ponder_memory_free);
  g_clear_pointer (&self->path, ponder_memory_free);
}
