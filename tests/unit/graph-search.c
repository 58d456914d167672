/* Tree search and iterative deepening, against recursion and breadth-first search. */
#include "daemon/algorithms/graph-search.h"

#define MAX_STATES 9

typedef struct
{
  guint32 n_states, goal;
  guint8 costs[MAX_STATES][MAX_STATES]; /* 0 where there is no edge */
  GArray *order;
} Matrix;

static guint
read_row (guint32 state, PonderEdge *edges, gpointer data)
{
  const Matrix *self = data;
  guint n_edges = 0;

  for (guint32 head = 0; head < self->n_states; head++)
    if (self->costs[state][head] > 0)
      edges[n_edges++] = (PonderEdge){ head, self->costs[state][head] };
  return n_edges;
}

static gboolean
is_matrix_goal (guint32 state, gpointer data)
{
  return state == ((const Matrix *) data)->goal;
}

static void
note (PonderVisit visit, PonderNode node, const PonderEdge *edges, guint n_edges, gpointer data)
{
  const Matrix *self = data;

  g_assert_true (node.state == 0 || self->costs[node.parent][node.state] > 0);
  if (visit == PONDER_VISIT_EXPANDED)
    g_array_append_val (self->order, node.state);
}

static PonderGraph
fill_at_random (Matrix *self, gboolean has_cycles)
{
  self->n_states = (guint32) g_test_rand_int_range (1, MAX_STATES + 1);
  self->goal = self->n_states - 1;
  for (guint32 tail = 0; tail < self->n_states; tail++)
    for (guint32 head = has_cycles ? 0 : tail + 1; head < self->n_states; head++)
      self->costs[tail][head] = (guint8) MAX (0, g_test_rand_int_range (-9, 5));
  return (PonderGraph){ self->n_states, 0, MAX_STATES, self, read_row, is_matrix_goal, NULL, note };
}

/* The textbook's depth-limited search, with the last successor first, as from a stack. */
static gboolean
recurse (const Matrix *self, guint32 *path, guint32 depth, guint32 limit, GArray *order)
{
  if (path[depth] == self->goal)
    return TRUE;
  if (depth == limit)
    return FALSE;
  g_array_append_val (order, path[depth]);
  for (path[depth + 1] = self->n_states; path[depth + 1]-- > 0;)
    if (self->costs[path[depth]][path[depth + 1]] > 0
        && recurse (self, path, depth + 1, limit, order))
      return TRUE;
  return FALSE;
}

static void
test_deepening (void)
{
  for (guint trial = 0; trial < 600; trial++)
    {
      g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
      g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (guint32));
      Matrix matrix = { .order = order };
      PonderGraph graph = fill_at_random (&matrix, TRUE);
      guint32 path[MAX_STATES + 1] = { 0 }, limit = 0;
      PonderMonitor monitor;
      g_auto (PonderGraphSearch) search = { 0 };

      while (limit < matrix.n_states && !recurse (&matrix, path, 0, limit, expected))
        limit++;
      ponder_monitor_init (&monitor);
      graph.keeps_duplicates = trial % 2 == 1;
      g_assert_cmpint (ponder_graph_deepen (&search, &graph, &monitor), ==,
                       limit < matrix.n_states ? PONDER_SOLVED : PONDER_IMPOSSIBLE);
      if (limit < matrix.n_states)
        g_assert_cmpmem (search.path, search.path_length * 4, path, (limit + 1) * 4);
      if (limit < matrix.n_states && graph.keeps_duplicates)
        g_assert_cmpmem (order->data, order->len * 4, expected->data, expected->len * 4);
    }
}

static void
test_tree_search (void)
{
  for (guint trial = 0; trial < 300; trial++)
    {
      g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
      g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (guint32));
      Matrix matrix = { .order = order };
      PonderGraph graph = fill_at_random (&matrix, FALSE);
      guint32 path[MAX_STATES + 1] = { 0 };
      gboolean has_path = recurse (&matrix, path, 0, MAX_STATES, expected);
      PonderMonitor monitor;
      g_auto (PonderGraphSearch) search = { 0 };

      ponder_monitor_init (&monitor);
      graph.keeps_duplicates = TRUE;
      g_assert_cmpint (ponder_graph_search (&search, &graph, PONDER_FRONTIER_STACK, &monitor), ==,
                       has_path ? PONDER_SOLVED : PONDER_IMPOSSIBLE);
      g_assert_cmpmem (order->data, order->len * 4, expected->data, expected->len * 4);
      g_assert_cmpmem (search.path, search.path_length * 4, path, search.path_length * 4);
      g_assert_true (!has_path || search.path[search.path_length - 1] == matrix.goal);
    }
}

#define SIDE 41

static guint
step_on_floor (guint32 state, PonderEdge *edges, gpointer data)
{
  guint n_edges = 0;

  if (state >= SIDE)
    edges[n_edges++] = (PonderEdge){ state - SIDE, 1 };
  if (state % SIDE + 1 < SIDE)
    edges[n_edges++] = (PonderEdge){ state + 1, 1 };
  if (state / SIDE + 1 < SIDE)
    edges[n_edges++] = (PonderEdge){ state + SIDE, 1 };
  if (state % SIDE > 0)
    edges[n_edges++] = (PonderEdge){ state - 1, 1 };
  return n_edges;
}

static gboolean
is_far_corner (guint32 state, gpointer data)
{
  return state == SIDE * SIDE - 1;
}

/* An open floor has more paths than a tree search could ever follow. */
static void
test_open_floor (void)
{
  PonderGraph graph = { SIDE * SIDE, 0, 4, NULL, step_on_floor, is_far_corner };
  PonderMonitor monitor;
  g_auto (PonderGraphSearch) search = { 0 };

  ponder_monitor_init (&monitor);
  g_assert_cmpint (ponder_graph_deepen (&search, &graph, &monitor), ==, PONDER_SOLVED);
  g_assert_cmpfloat (search.cost, ==, 2 * (SIDE - 1));
  g_test_message ("%" G_GUINT64_FORMAT " expanded", search.expanded);
}

static void
test_endless_tree (void)
{
  PonderGraph graph = { SIDE * SIDE, 0, 4, NULL, step_on_floor, is_far_corner };
  PonderMonitor monitor;
  g_auto (PonderGraphSearch) search = { 0 };

  ponder_monitor_init (&monitor);
  monitor.memory_limit = 1 << 20;
  graph.keeps_duplicates = TRUE;
  g_assert_cmpint (ponder_graph_search (&search, &graph, PONDER_FRONTIER_STACK, &monitor), ==,
                   PONDER_STOPPED);
  g_assert_cmpint (ponder_monitor_stopped (&monitor), ==, PONDER_STOP_MEMORY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graph-search/deepening", test_deepening);
  g_test_add_func ("/graph-search/tree-search", test_tree_search);
  g_test_add_func ("/graph-search/open-floor", test_open_floor);
  g_test_add_func ("/graph-search/endless-tree", test_endless_tree);
  return g_test_run ();
}
