/* `ponder graph check`. */
#include "daemon/job/answer-names.h"
#include "daemon/job/check.h"
#include "daemon/modules/graph/run.h"
#include "daemon/modules/graph/watch.h"

typedef struct
{
  PonderCheck *check;
  const PonderGraphFile *file;
  const PonderAnswerNames *names;
  PonderRoads *roads;
} Marking;

/* What a search found. */
typedef struct
{
  PonderOutcome outcome;
  double cost;
  guint n_steps;
  guint32 goal;
} Found;

static const char *
name_of (const Marking *self, guint32 node)
{
  return ponder_name_table_get (self->file->names, node);
}

static guint32
node_at (const Marking *self, const PonderPassage *passage, guint index)
{
  return ponder_answer_names_find (self->names, passage->words[index]);
}

static const char *
name_at (const Marking *self, const PonderPassage *passage, guint index)
{
  guint32 node = node_at (self, passage, index);

  return node != PONDER_NO_NAME ? name_of (self, node)
                                : ponder_check_quote (self->check, passage->words[index]);
}

static void
write_nodes (const Marking *self, const char *key, const PonderPassage *passage)
{
  if (passage->n_words == 0)
    return;
  ponder_write_begin_array (&self->check->answer, key);
  for (guint i = 0; i < passage->n_words; i++)
    ponder_write_string (&self->check->answer, NULL, name_at (self, passage, i));
  ponder_write_end (&self->check->answer);
}

/* `order` may be NULL. */
static Found
search (const Marking *self, PonderGraphMethod method, GArray *order)
{
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_auto (PonderGraphSearch) done = { 0 };
  PonderOutcome outcome = ponder_graph_watch (self->check->job, method, self->roads, &done,
                                              order != NULL ? order : unused);

  if (outcome != PONDER_SOLVED)
    return (Found){ outcome, NAN, 0, PONDER_NO_NAME };
  return (Found){ outcome, done.cost / self->roads->scale, (guint) done.path_length - 1,
                  done.path[done.path_length - 1] };
}

static Found
search_by (const Marking *self, PonderGraphAlgorithm algorithm)
{
  return search (self, (PonderGraphMethod){ algorithm, FALSE, G_MAXUINT64 }, NULL);
}

/* Of the cheapest edge between them, or INFINITY. */
static double
find_cost (const PonderRoads *roads, guint32 tail, guint32 head)
{
  double cost = INFINITY;

  for (guint32 i = roads->first[tail]; i < roads->first[tail + 1]; i++)
    if (roads->edges[i].state == head)
      cost = fmin (cost, roads->edges[i].cost);
  return cost;
}

static gboolean
check_start (const Marking *self, const PonderPassage *path)
{
  guint32 first = node_at (self, path, 0), start = self->file->start;

  if (first == start)
    return TRUE;
  ponder_check_blame_step (self->check, 0);
  ponder_check_blame_names (self->check, name_at (self, path, 0), NULL);
  ponder_check_say (self->check, PONDER_WRONG, N_ ("The path begins at %s, and the start is %s"),
                    name_at (self, path, 0), name_of (self, start));
  if (first != PONDER_NO_NAME && ponder_graph_file_node (self->file, first)->is_goal
      && node_at (self, path, path->n_words - 1) == start)
    ponder_check_name_slip (self->check, "reversed", N_ ("It runs from the goal to the start"));
  return FALSE;
}

static gboolean
replay (const Marking *self, const PonderPassage *path)
{
  PonderCheck *check = self->check;
  guint32 node = self->file->start;
  double cost = 0;

  for (guint step = 1; step < path->n_words; step++)
    {
      const char *from = name_of (self, node), *to = name_at (self, path, step);
      guint32 next = node_at (self, path, step);

      cost += find_cost (self->roads, node, next);
      if (isinf (cost) || ponder_monitor_stopped (check->monitor))
        {
          ponder_check_blame_step (check, step);
          ponder_check_blame_names (check, from, to);
          return ponder_check_refuse (check,
                                      next == PONDER_NO_NAME
                                          ? N_ ("Step %u goes from %s to “%s”, which is no node")
                                          : N_ ("Step %u goes from %s to %s, and no edge does"),
                                      step, from, to);
        }
      node = next;
    }
  if (!ponder_graph_file_node (self->file, node)->is_goal)
    {
      ponder_check_blame_names (check, name_of (self, node), NULL);
      return ponder_check_refuse (check, N_ ("The path ends at %s, which is no goal"),
                                  name_of (self, node));
    }
  check->cost = cost / self->roads->scale;
  return TRUE;
}

static void
judge_path (const Marking *self, const PonderPassage *path)
{
  static const PonderPromise promises[] = {
    [PONDER_GRAPH_DFS] = PONDER_PROMISES_NOTHING,
    [PONDER_GRAPH_BFS] = PONDER_PROMISES_FEWEST,
    [PONDER_GRAPH_UCS] = PONDER_PROMISES_CHEAPEST,
    [PONDER_GRAPH_GREEDY] = PONDER_PROMISES_NOTHING,
    [PONDER_GRAPH_ASTAR] = PONDER_PROMISES_CHEAPEST,
    [PONDER_GRAPH_IDS] = PONDER_PROMISES_FEWEST,
  };
  PonderGraphMethod method = ponder_graph_method_for_job (self->check->job);
  PonderPromise promise = promises[method.algorithm];
  PonderCheck *check = self->check;

  if (!check_start (self, path) || !replay (self, path))
    return;
  check->best_cost = search_by (self, PONDER_GRAPH_UCS).cost;

  /* With a bad heuristic, A* done right finds a dearer path. */
  method.patience = PONDER_GRAPH_MAX_ORDER / 2;
  if (method.algorithm == PONDER_GRAPH_ASTAR && check->cost > check->best_cost
      && check->cost == search (self, method, NULL).cost)
    promise = PONDER_PROMISES_NOTHING;
  ponder_check_judge_path (
      check, promise, path->n_words - 1,
      promise == PONDER_PROMISES_FEWEST ? search_by (self, PONDER_GRAPH_BFS).n_steps : 0);
}

/* The first place at which the answer parts from the search, or G_MAXUINT. The search's node there
 * is `expected`, or PONDER_NO_NAME past its end. */
static guint
compare_order (const Marking *self, const PonderPassage *answer, guint32 *expected)
{
  PonderGraphMethod method = ponder_graph_method_for_job (self->check->job);
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
  PonderToken last = answer->words[answer->n_words - 1];
  gboolean is_cut_short = answer->n_words == PONDER_GRAPH_MOST_PRINTED
                          && g_str_has_prefix (last.text + last.length, " …");

  method.patience = answer->n_words + 1;
  guint32 goal = search (self, method, order).goal;
  for (guint i = 0; i < answer->n_words; i++)
    {
      guint32 node = node_at (self, answer, i);

      *expected = i < order->len ? g_array_index (order, guint32, i) : PONDER_NO_NAME;
      if (node == PONDER_NO_NAME || node != (i == order->len ? goal : *expected))
        return i;
    }
  if (answer->n_words >= order->len || is_cut_short)
    return G_MAXUINT;
  *expected = g_array_index (order, guint32, answer->n_words);
  return answer->n_words;
}

static void
blame_order (const Marking *self, const PonderPassage *order, guint at, guint32 expected)
{
  PonderCheck *check = self->check;
  const char *given = at < order->n_words ? name_at (self, order, at) : NULL;
  const char *wanted = expected != PONDER_NO_NAME ? name_of (self, expected) : NULL;

  ponder_write_integer (&check->fault, "position", at + 1);
  ponder_check_blame_names (check, given != NULL ? given : wanted, given != NULL ? wanted : NULL);
  if (given == NULL)
    ponder_check_say (check, PONDER_WRONG, N_ ("The order ends before expansion %u, which is %s"),
                      at + 1, wanted);
  else if (wanted == NULL)
    ponder_check_say (check, PONDER_WRONG,
                      N_ ("The order has %s at place %u, where the search has ended"), given,
                      at + 1);
  else
    ponder_check_say (check, PONDER_WRONG, N_ ("Expansion %u is %s, and not %s"), at + 1, wanted,
                      given);
}

static void
judge_order (const Marking *self, const PonderPassage *order)
{
  guint32 expected = PONDER_NO_NAME;
  guint at = compare_order (self, order, &expected);

  if (at == G_MAXUINT)
    {
      if (self->check->verdict == PONDER_UNJUDGED)
        ponder_check_say (self->check, PONDER_CORRECT, N_ ("The nodes are expanded in this order"));
      return;
    }
  blame_order (self, order, at, expected);
  ponder_roads_sort_by_name (self->roads);
  if (compare_order (self, order, &expected) == G_MAXUINT)
    ponder_check_name_slip (self->check, "ties-by-name",
                            N_ ("It is the order with successors pushed by name"));
}

static void
judge_answer (const Marking *self)
{
  PonderCheck *check = self->check;
  g_auto (PonderPassage) path =
      ponder_check_find (check, &(PonderAnswerForm){ ponder_answer_names_have, self->names,
                                                     "path route solution answer", 1, TRUE });
  g_auto (PonderPassage) order = ponder_check_find (
      check, &(PonderAnswerForm){ ponder_answer_names_have, self->names, "order" });

  /* A title such as "Path in order" is the path's. */
  gboolean are_one =
      path.n_words > 0 && order.n_words > 0 && path.words[0].text == order.words[0].text;
  if (!order.is_titled || (are_one && path.is_titled))
    order.n_words = 0;
  else if (are_one)
    path.n_words = 0;

  write_nodes (self, "path", &path);
  write_nodes (self, "order", &order);
  if (path.is_denied)
    ponder_check_judge_denial (check, search_by (self, PONDER_GRAPH_BFS).outcome);
  else if (path.n_words > 0)
    judge_path (self, &path);
  else if (order.n_words == 0)
    ponder_check_say (check, PONDER_WRONG,
                      N_ ("The answer has no path of the graph’s nodes, and no “order:”"));
  if (order.n_words > 0 && check->verdict <= PONDER_CORRECT)
    judge_order (self, &order);
}

static gboolean
judge (PonderCheck *check, GError **error)
{
  g_autoptr (PonderGraphFile) file = ponder_graph_open (check->job, error);
  g_auto (PonderRoads) roads = { 0 };

  if (file == NULL || !ponder_roads_init (&roads, file, FALSE, check->monitor))
    return file != NULL;
  if (ponder_job_choice (check->job, "ties") == PONDER_GRAPH_BY_NAME)
    ponder_roads_sort_by_name (&roads);

  g_autoptr (PonderAnswerNames) names = ponder_answer_names_new (file->names);
  judge_answer (&(Marking){ check, file, names, &roads });
  return TRUE;
}

gboolean
ponder_graph_run_check (PonderJob *job, PonderResult *result, GError **error)
{
  return ponder_check_run (job, result, judge, error);
}
