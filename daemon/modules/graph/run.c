/* The actions of `ponder graph`. */
#include "daemon/modules/graph/run.h"

#include "common/base/words.h"
#include "common/problems/graph/description.h"
#include "daemon/modules/graph/heuristic.h"
#include "daemon/modules/graph/watch.h"

#define MOST_WARNINGS 3

/* Leaves `node` as it is where the option is not given. */
static gboolean
find_end (PonderJob *job, const PonderGraphFile *file, const char *option, guint32 *node,
          GError **error)
{
  const char *name = ponder_job_text (job, option);

  if (name == NULL || (*node = ponder_name_table_find (file->names, name)) != PONDER_NO_NAME)
    return TRUE;

  g_autofree char *typed = ponder_excerpt (name, -1);
  g_autofree char *hint = ponder_name_table_hint (file->names, name);
  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--%s: the graph has no node “%s”%s"), option,
                      typed, hint);
}

static gboolean
choose_ends (PonderJob *job, PonderReader *reader, PonderGraphFile *file, GError **error)
{
  guint32 goal = PONDER_NO_NAME;
  gboolean has_goal = FALSE;

  if (!find_end (job, file, "from", &file->start, error)
      || !find_end (job, file, "to", &goal, error))
    return FALSE;
  for (guint32 node = 0; node < file->nodes->len; node++)
    {
      if (goal != PONDER_NO_NAME)
        ponder_graph_file_node (file, node)->is_goal = node == goal;
      has_goal |= ponder_graph_file_node (file, node)->is_goal;
    }
  if (file->start == PONDER_NO_NAME)
    return ponder_reader_fail (reader, NULL, error,
                               _ ("there is no start: add a line “start NAME”, or give --from"));
  return has_goal
         || ponder_reader_fail (reader, NULL, error,
                                _ ("there is no goal: add a line “goal NAME”, or give --to"));
}

/* Such a name is most often mistyped. */
static void
warn_of_lone_nodes (PonderJob *job, const PonderGraphFile *file)
{
  for (guint32 node = 0, count = 0; node < file->nodes->len && count < MOST_WARNINGS; node++)
    if (!ponder_graph_file_node (file, node)->has_edge)
      {
        ponder_job_warn (job, _ ("No edge has the node “%s”"),
                         ponder_name_table_get (file->names, node));
        count++;
      }
}

static void
write_names (PonderResult *result, const char *key, const PonderGraphFile *file,
             const guint32 *nodes, gsize count)
{
  ponder_write_begin_array (&result->fields, key);
  for (gsize i = 0; i < count; i++)
    ponder_write_string (&result->fields, NULL, ponder_name_table_get (file->names, nodes[i]));
  ponder_write_end (&result->fields);
}

static void
print_names (GString *text, const char *label, const PonderGraphFile *file, const guint32 *nodes,
             gsize count, gboolean has_more)
{
  g_string_append (text, label);
  for (gsize i = 0; i < count; i++)
    ponder_append_wrapped (text, ponder_name_table_get (file->names, nodes[i]));
  g_string_append (text, has_more ? " …\n" : "\n");
}

static void
report_path (PonderResult *result, const PonderRoads *roads, const PonderGraphSearch *search)
{
  ponder_write_boolean (&result->fields, "solved", TRUE);
  ponder_write_number (&result->fields, "cost", search->cost / roads->scale);
  write_names (result, "path", roads->file, search->path, search->path_length);
  print_names (result->text, "Path:", roads->file, search->path, search->path_length, FALSE);
  g_string_append_printf (result->text, "Cost: %s\n",
                          ponder_number_rounded (search->cost / roads->scale, 15).text);
}

static void
report_effort (PonderResult *result, const PonderGraphFile *file, const PonderGraphSearch *search,
               GArray *order)
{
  const guint32 *nodes = (const guint32 *) (gconstpointer) order->data;

  write_names (result, "order", file, nodes, order->len);
  print_names (result->text, "Order:", file, nodes, MIN (order->len, PONDER_GRAPH_MOST_PRINTED),
               search->expanded > PONDER_GRAPH_MOST_PRINTED);
  ponder_write_integer (&result->fields, "expanded", (gint64) search->expanded);
  ponder_write_integer (&result->fields, "max_frontier", (gint64) search->max_frontier);
  g_string_append_printf (
      result->text, "Expanded: %" G_GUINT64_FORMAT "\nLargest frontier: %" G_GUINT64_FORMAT "\n",
      search->expanded, search->max_frontier);
}

static void
search (PonderJob *job, PonderResult *result, const PonderGraphFile *file)
{
  g_auto (PonderRoads) roads = { 0 };
  g_auto (PonderGraphSearch) search = { 0 };
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint32));
  PonderOutcome outcome = PONDER_STOPPED;

  if (ponder_roads_init (&roads, file, FALSE, ponder_job_monitor (job)))
    {
      if (ponder_job_choice (job, "ties") == PONDER_GRAPH_BY_NAME)
        ponder_roads_sort_by_name (&roads);
      outcome = ponder_graph_watch (job, ponder_graph_method_for_job (job), &roads, &search, order);
    }

  if (outcome == PONDER_SOLVED)
    report_path (result, &roads, &search);
  else if (outcome == PONDER_IMPOSSIBLE)
    ponder_result_say_no (result, TRUE, N_ ("No path: no goal can be reached from %s"),
                          ponder_name_table_get (file->names, file->start));
  else
    {
      ponder_result_say_stopped (result);
      g_array_set_size (order, MIN (order->len, PONDER_GRAPH_MOST_PRINTED));
    }
  if (outcome != PONDER_SOLVED)
    ponder_write_null (&result->fields, "cost");
  report_effort (result, file, &search, order);
}

PonderGraphFile *
ponder_graph_open (PonderJob *job, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderGraphFile) file = reader != NULL ? ponder_graph_file_read (reader, error) : NULL;

  if (file == NULL || !choose_ends (job, reader, file, error))
    return NULL;
  ponder_job_close_inputs (job);
  warn_of_lone_nodes (job, file);
  return g_steal_pointer (&file);
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderGraphFile) file = ponder_graph_open (job, error);

  if (file == NULL)
    return FALSE;
  g_string_append_printf (
      result->text, "Search: %s from %s, as a %s search, pushing successors %s\n",
      ponder_job_text (job, "algorithm"), ponder_name_table_get (file->names, file->start),
      ponder_job_choice (job, "duplicates") == PONDER_GRAPH_KEEP ? "tree" : "graph",
      ponder_job_choice (job, "ties") == PONDER_GRAPH_BY_NAME ? "by name" : "as in the file");
  search (job, result, file);
  ponder_graph_judge_heuristic (file, result, ponder_job_monitor (job));
  return TRUE;
}

const PonderRunner ponder_graph_runners[] = {
  { "solve", run_solve },
  { "check", ponder_graph_run_check },
  { 0 },
};
