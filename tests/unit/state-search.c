/* The searches and the distance table, on random directed graphs, against Bellman and Ford. */
#include "daemon/algorithms/state-search.h"
#include "common/base/random.h"
#include "daemon/algorithms/distance-table.h"

#define MAX_NODES 3000
#define MAX_EDGES 3
#define N_WORDS 2 /* the second is the node, so that the first alone cannot tell states apart */

typedef struct
{
  PonderStateSpace space;
  guint64 start[N_WORDS];
  guint n_nodes;
  guint n_edges[MAX_NODES], edges[MAX_NODES][MAX_EDGES];
  guint32 distances[MAX_NODES], estimates[MAX_NODES];
} Graph;

static guint
successors (const guint64 *state, guint64 *children, gpointer data)
{
  const Graph *graph = data;

  for (gsize i = 0; i < graph->n_edges[state[1]]; i++)
    {
      children[N_WORDS * i] = 0;
      children[N_WORDS * i + 1] = graph->edges[state[1]][i];
    }
  return graph->n_edges[state[1]];
}

static gboolean
is_goal (const guint64 *state, gpointer data)
{
  return ((const Graph *) data)->distances[state[1]] == 0;
}

static guint32
estimate (const guint64 *state, gpointer data)
{
  return ((const Graph *) data)->estimates[state[1]];
}

static void
relax (Graph *graph)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint node = 0; node < graph->n_nodes; node++)
        for (guint i = 0; i < graph->n_edges[node]; i++)
          if ((guint64) graph->distances[graph->edges[node][i]] + 1 < graph->distances[node])
            {
              graph->distances[node] = graph->distances[graph->edges[node][i]] + 1;
              changed = TRUE;
            }
    }
}

/* Its estimates are admissible, and far from consistent. */
static Graph *
make_graph (guint seed, guint n_nodes)
{
  PonderRandom random = ponder_random_new (seed, 0);
  Graph *graph = g_new0 (Graph, 1);

  graph->space =
      (PonderStateSpace){ N_WORDS, MAX_EDGES, graph->start, graph, successors, is_goal, estimate };
  graph->n_nodes = n_nodes;
  for (guint node = 0; node < n_nodes; node++)
    {
      graph->distances[node] = ponder_random_below (&random, n_nodes) < 2 ? 0 : PONDER_DEAD_END;
      graph->n_edges[node] = 1 + ponder_random_below (&random, MAX_EDGES);
      for (guint i = 0; i < graph->n_edges[node]; i++)
        graph->edges[node][i] = ponder_random_below (&random, n_nodes);
    }
  relax (graph);
  for (guint node = 0; node < n_nodes; node++)
    graph->estimates[node] = ponder_random_below (&random, 2) == 0 ? graph->distances[node] : 0;
  return graph;
}

/* The first large one whose nearest goal is far from the start. */
static Graph *
make_deep_graph (void)
{
  for (guint seed = 0;; seed++)
    {
      g_autofree Graph *graph = make_graph (seed, MAX_NODES);
      if (graph->distances[0] > 10 && graph->distances[0] != PONDER_DEAD_END)
        return g_steal_pointer (&graph);
    }
}

static void
check_path (const Graph *graph, const PonderSearch *search)
{
  g_assert_cmpuint (search->path[1], ==, 0);
  g_assert_cmpuint (graph->distances[search->path[(gsize) N_WORDS * search->depth + 1]], ==, 0);
  for (gsize step = 0; step < search->depth; step++)
    {
      guint64 from = search->path[N_WORDS * step + 1], to = search->path[N_WORDS * step + 3];
      gboolean is_edge = FALSE;
      for (guint i = 0; i < graph->n_edges[from]; i++)
        is_edge |= graph->edges[from][i] == to;
      g_assert_true (is_edge);
    }
}

/* Gives whether there was a path. */
static gboolean
check_search (const Graph *graph, PonderSearch search)
{
  PonderMonitor monitor;
  guint32 fewest = graph->distances[0];

  ponder_monitor_init (&monitor);
  g_assert_cmpint (ponder_search_run (&search, &graph->space, &monitor), ==,
                   fewest != PONDER_DEAD_END ? PONDER_SOLVED : PONDER_IMPOSSIBLE);
  if (fewest != PONDER_DEAD_END)
    check_path (graph, &search);
  if (fewest != PONDER_DEAD_END && search.algorithm != PONDER_SEARCH_DFS)
    g_assert_cmpuint (search.depth, <=, MAX (fewest, search.first_bound));
  if (search.algorithm == PONDER_SEARCH_BFS || search.algorithm == PONDER_SEARCH_DFS)
    g_assert_cmpuint (search.expanded, <=, graph->n_nodes);
  ponder_search_clear (&search);
  return fewest != PONDER_DEAD_END;
}

static void
test_shortest_paths (void)
{
  guint n_solved = 0, n_graphs = 150;

  for (guint seed = 0; seed < n_graphs; seed++)
    {
      g_autofree Graph *graph = make_graph (seed, 1 + seed * seed / 8);
      for (PonderSearchAlgorithm algorithm = 0; algorithm <= PONDER_SEARCH_IDASTAR; algorithm++)
        check_search (graph, (PonderSearch){ algorithm, .table_size = G_MAXSIZE });
      n_solved += (guint) check_search (graph, (PonderSearch){ PONDER_SEARCH_IDS, 12, G_MAXSIZE });
    }
  g_assert_cmpuint (n_solved, >, 50);
  g_assert_cmpuint (n_solved, <, n_graphs - 10);
}

static void
test_greatest_depth (void)
{
  for (guint seed = 0; seed < 60; seed++)
    {
      g_autofree Graph *graph = make_graph (seed, 1 + seed * seed / 8);
      guint32 fewest = graph->distances[0];

      for (guint32 most = 0; most < 10; most++)
        for (PonderSearchAlgorithm algorithm = 0; algorithm <= PONDER_SEARCH_IDASTAR; algorithm++)
          {
            PonderMonitor monitor;
            g_auto (PonderSearch) search = { algorithm, .table_size = G_MAXSIZE,
                                             .has_max_depth = TRUE, .max_depth = most };
            ponder_monitor_init (&monitor);
            g_assert_cmpint (ponder_search_run (&search, &graph->space, &monitor), ==,
                             fewest <= most ? PONDER_SOLVED : PONDER_IMPOSSIBLE);
            if (fewest <= most)
              check_path (graph, &search);
            g_assert_cmpuint (search.depth, <=, algorithm == PONDER_SEARCH_DFS ? most : fewest);
          }
    }
}

static void
test_deepening_without_room (void)
{
  for (guint seed = 0; seed < 100; seed++)
    for (PonderSearchAlgorithm algorithm = PONDER_SEARCH_IDS; algorithm <= PONDER_SEARCH_IDASTAR;
         algorithm += 2)
      {
        g_autofree Graph *small = make_graph (seed, 20);
        g_autofree Graph *large = make_graph (seed, MAX_NODES);

        /* With no table at all, and with one that fills up after 192 states. */
        check_search (small, (PonderSearch){ algorithm });
        if (large->distances[0] != PONDER_DEAD_END)
          check_search (large, (PonderSearch){ algorithm, .table_size = 8000 });
      }
}

static void
test_distance_table (void)
{
  g_autofree Graph *graph = make_deep_graph ();
  gboolean is_reached[MAX_NODES] = { TRUE };
  guint queue[MAX_NODES] = { 0 }, n_reached = 1;
  PonderMonitor monitor;
  g_auto (PonderDistanceTable) table = { 0 };

  ponder_monitor_init (&monitor);
  g_assert_cmpint (ponder_distance_table_build (&table, &graph->space, 20000, &monitor), ==,
                   PONDER_GAVE_UP);
  g_assert_cmpint (ponder_distance_table_build (&table, &graph->space, G_MAXSIZE, &monitor), ==,
                   PONDER_SOLVED);
  for (guint next = 0; next < n_reached; next++)
    for (guint i = 0; i < graph->n_edges[queue[next]]; i++)
      if (!is_reached[graph->edges[queue[next]][i]])
        is_reached[queue[n_reached++] = graph->edges[queue[next]][i]] = TRUE;

  g_assert_cmpuint (table.states.count, ==, n_reached);
  for (guint node = 0; node < MAX_NODES; node++)
    g_assert_cmpuint (ponder_distance_table_get (&table, (guint64[]){ 0, node }), ==,
                      is_reached[node] ? graph->distances[node] : 0);
}

static void
test_any_memory_limit (void)
{
  g_autofree Graph *graph = make_deep_graph ();

  for (PonderSearchAlgorithm algorithm = 0; algorithm <= PONDER_SEARCH_IDASTAR; algorithm++)
    {
      PonderOutcome outcome = PONDER_STOPPED;
      for (gsize limit = 0; outcome == PONDER_STOPPED; limit += 64 + limit / 16)
        {
          PonderMonitor monitor;
          g_auto (PonderSearch) search = { algorithm, .table_size = G_MAXSIZE };
          ponder_monitor_init (&monitor);
          monitor.memory_limit = limit;
          outcome = ponder_search_run (&search, &graph->space, &monitor);
          g_assert_cmpint (outcome, ==,
                           ponder_monitor_stopped (&monitor) == PONDER_STOP_MEMORY ? PONDER_STOPPED
                                                                                   : PONDER_SOLVED);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/state-search/shortest-paths", test_shortest_paths);
  g_test_add_func ("/state-search/greatest-depth", test_greatest_depth);
  g_test_add_func ("/state-search/deepening-without-room", test_deepening_without_room);
  g_test_add_func ("/state-search/distance-table", test_distance_table);
  g_test_add_func ("/state-search/any-memory-limit", test_any_memory_limit);
  return g_test_run ();
}
