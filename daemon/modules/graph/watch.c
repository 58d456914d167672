#include "daemon/modules/graph/watch.h"

/* Of the frontier, in each step. */
#define MOST_LISTED 30

/* A waiting node. A heap cannot be read in order, so a trace keeps a sorted copy of the frontier.
 */
typedef struct
{
  PonderNode node;
  double rank; /* the lowest leaves first, and of equals the first in */
  gint64 arrival;
  gint64 pushed_at; /* the step that pushed it, or -1 for the start */
} Entry;

typedef struct
{
  PonderJob *job;
  const PonderRoads *roads;
  const PonderGraphSearch *search;
  PonderGraphAlgorithm algorithm;
  guint64 patience;
  GArray *order;

  GSequence *waiting;
  gint64 n_arrivals, n_steps;
} Watch;

static guint
list_successors (guint32 state, PonderEdge *edges, gpointer data)
{
  const Watch *self = data;
  const PonderRoads *roads = self->roads;
  guint count = roads->first[state + 1] - roads->first[state];

  if (self->search->expanded > self->patience)
    return 0;
  for (guint i = 0; i < count; i++)
    edges[i] = roads->edges[roads->first[state] + i];
  return count;
}

static gboolean
is_goal (guint32 state, gpointer data)
{
  return ponder_graph_file_node (((Watch *) data)->roads->file, state)->is_goal;
}

static double
estimate (guint32 state, gpointer data)
{
  return ponder_roads_estimate (((Watch *) data)->roads, state);
}

static int
compare_entries (gconstpointer first, gconstpointer second, gpointer data)
{
  const Entry *one = first, *other = second;

  if (one->rank != other->rank)
    return one->rank < other->rank ? -1 : 1;
  return (one->arrival > other->arrival) - (one->arrival < other->arrival);
}

static void
note_pushed (Watch *self, PonderNode node, gint64 step)
{
  double h = estimate (node.state, self), newest_first = (double) -self->n_arrivals;
  const double ranks[] = {
    [PONDER_GRAPH_DFS] = newest_first,    [PONDER_GRAPH_BFS] = 0,
    [PONDER_GRAPH_UCS] = node.cost,       [PONDER_GRAPH_GREEDY] = h,
    [PONDER_GRAPH_ASTAR] = node.cost + h, [PONDER_GRAPH_IDS] = newest_first,
  };
  Entry entry = { node, ranks[self->algorithm], self->n_arrivals++, step };

  g_sequence_insert_sorted (self->waiting, g_memdup2 (&entry, sizeof entry), compare_entries, NULL);
}

static const char *
name_of (const Watch *self, guint32 node)
{
  return ponder_name_table_get (self->roads->file->names, node);
}

/* As members if `are_named`, and else as items. */
static void
write_costs (Watch *self, PonderWriter *step, PonderNode node, gboolean are_named)
{
  double h = estimate (node.state, self), scale = self->roads->scale;

  ponder_write_number (step, are_named ? "g" : NULL, node.cost / scale);
  ponder_write_number (step, are_named ? "h" : NULL, h / scale);
  ponder_write_number (step, are_named ? "f" : NULL, (node.cost + h) / scale);
}

static void
write_frontier (Watch *self, PonderWriter *step)
{
  const Entry *listed[MOST_LISTED];
  guint count = 0;

  for (GSequenceIter *at = g_sequence_get_begin_iter (self->waiting);
       count < MOST_LISTED && !g_sequence_iter_is_end (at); at = g_sequence_iter_next (at))
    listed[count++] = g_sequence_get (at);

  ponder_write_integer (step, "waiting", g_sequence_get_length (self->waiting));
  ponder_write_begin_array (step, "frontier");
  for (guint i = 0; i < count; i++)
    ponder_write_string (step, NULL, name_of (self, listed[i]->node.state));
  ponder_write_end (step);
  ponder_write_begin_array (step, "parents");
  for (guint i = 0; i < count; i++)
    ponder_write_string (step, NULL,
                         listed[i]->pushed_at < 0 ? "" : name_of (self, listed[i]->node.parent));
  ponder_write_end (step);
  ponder_write_begin_array (step, "costs");
  for (guint i = 0; i < count; i++)
    {
      ponder_write_begin_array (step, NULL);
      write_costs (self, step, listed[i]->node, FALSE);
      ponder_write_end (step);
    }
  ponder_write_end (step);
}

static PonderWriter *
begin_step (Watch *self, const char *kind)
{
  PonderWriter *step = ponder_job_begin_step (self->job, kind);

  ponder_write_string (step, "algorithm", ponder_graph_algorithms[self->algorithm].name);
  ponder_write_integer (step, "expanded", (gint64) self->search->expanded);
  if (self->algorithm == PONDER_GRAPH_IDS)
    ponder_write_integer (step, "limit", self->search->limit);
  return step;
}

/* Takes the head off the copy of the frontier, and gives the step that pushed it. */
static gint64
note_taken (Watch *self)
{
  GSequenceIter *head = g_sequence_get_begin_iter (self->waiting);
  gint64 pushed_at = ((Entry *) g_sequence_get (head))->pushed_at;

  g_sequence_remove (head);
  return pushed_at;
}

static void
trace_visit (Watch *self, PonderVisit visit, PonderNode node, const PonderEdge *edges,
             guint n_edges)
{
  static const char *const kinds[] = {
    [PONDER_VISIT_EXPANDED] = "expand", [PONDER_VISIT_DROPPED] = "drop",
    [PONDER_VISIT_GOAL] = "goal",       [PONDER_VISIT_CUT_OFF] = "cut",
    [PONDER_VISIT_ROUND] = "start",
  };
  PonderWriter *step = begin_step (self, kinds[visit]);

  ponder_write_string (step, "node", name_of (self, node.state));
  write_costs (self, step, node, TRUE);
  if (visit == PONDER_VISIT_ROUND)
    note_pushed (self, node, -1);
  else
    ponder_write_integer (step, "pushed_at", note_taken (self));

  ponder_write_begin_array (step, "pushed");
  for (guint i = 0; i < n_edges; i++)
    {
      ponder_write_string (step, NULL, name_of (self, edges[i].state));
      note_pushed (self, (PonderNode){ edges[i].state, node.state, node.cost + edges[i].cost },
                   self->n_steps);
    }
  ponder_write_end (step);
  write_frontier (self, step);
  ponder_job_end_step (self->job);
  self->n_steps++;
}

static void
observe (PonderVisit visit, PonderNode node, const PonderEdge *edges, guint n_edges, gpointer data)
{
  Watch *self = data;

  if (visit == PONDER_VISIT_EXPANDED && self->order->len < PONDER_GRAPH_MAX_ORDER)
    g_array_append_val (self->order, node.state);
  else if (visit == PONDER_VISIT_EXPANDED && self->search->expanded == PONDER_GRAPH_MAX_ORDER + 1)
    ponder_job_warn (self->job,
                     _ ("The order holds only the first %s expansions. On a cycle, "
                        "--duplicates keep may never end"),
                     ponder_number_grouped (PONDER_GRAPH_MAX_ORDER).text);
  if (ponder_job_is_tracing (self->job))
    trace_visit (self, visit, node, edges, n_edges);
}

static PonderOutcome
run_search (Watch *self, const PonderGraph *graph, PonderGraphSearch *search)
{
  PonderMonitor *monitor = ponder_job_monitor (self->job);

  if (self->algorithm == PONDER_GRAPH_IDS)
    return ponder_graph_deepen (search, graph, monitor);
  observe (PONDER_VISIT_ROUND, (PonderNode){ graph->start, graph->start, 0 }, NULL, 0, self);
  return ponder_graph_search (search, graph,
                              self->algorithm == PONDER_GRAPH_DFS   ? PONDER_FRONTIER_STACK
                              : self->algorithm == PONDER_GRAPH_BFS ? PONDER_FRONTIER_QUEUE
                                                                    : PONDER_FRONTIER_PRIORITY,
                              monitor);
}

PonderGraphMethod
ponder_graph_method_for_job (PonderJob *job)
{
  return (PonderGraphMethod){ ponder_job_choice (job, "algorithm"),
                              ponder_job_choice (job, "duplicates") == PONDER_GRAPH_KEEP,
                              G_MAXUINT64 };
}

PonderOutcome
ponder_graph_watch (PonderJob *job, PonderGraphMethod method, const PonderRoads *roads,
                    PonderGraphSearch *search, GArray *order)
{
  g_autoptr (GSequence) waiting = g_sequence_new (g_free);
  Watch watch = { job, roads, search, method.algorithm, method.patience, order, waiting };
  PonderGraph graph = {
    .n_states = roads->file->nodes->len,
    .start = roads->file->start,
    .max_edges = roads->most_edges,
    .data = &watch,
    .successors = list_successors,
    .is_goal = is_goal,
    .estimate = watch.algorithm != PONDER_GRAPH_UCS ? estimate : NULL,
    .observe = observe,
    .is_greedy = watch.algorithm == PONDER_GRAPH_GREEDY,
    .keeps_duplicates = method.keeps_duplicates,
  };
  PonderOutcome outcome = run_search (&watch, &graph, search);

  if (outcome == PONDER_IMPOSSIBLE && ponder_job_is_tracing (job))
    {
      begin_step (&watch, "exhausted");
      ponder_job_end_step (job);
    }
  return outcome;
}
