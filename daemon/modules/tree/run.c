/* The actions of `ponder tree`. */
#include "daemon/modules/tree/run.h"

#include "common/base/words.h"
#include "daemon/modules/tree/walk.h"

/* Which of the children of `parent` it is. */
static guint
find_place (const PonderTree *tree, guint parent, guint child)
{
  guint place = 0;

  for (guint other = parent + 1; other < child; other = tree->nodes[other].end)
    place++;
  return place;
}

static void
report_line (PonderResult *result, const PonderTree *tree, const PonderMinimaxLine *line)
{
  if (line->length == 0)
    ponder_write_null (&result->fields, "move");
  else
    {
      ponder_write_integer (&result->fields, "move", find_place (tree, 0, line->moves[0]));
      g_string_append_printf (result->text, "Move: %u\n", find_place (tree, 0, line->moves[0]));
    }

  ponder_write_begin_array (&result->fields, "line");
  for (guint i = 0; i < line->length; i++)
    ponder_write_integer (&result->fields, NULL,
                          find_place (tree, i > 0 ? line->moves[i - 1] : 0, line->moves[i]));
  ponder_write_end (&result->fields);
}

static void
report_pruned (PonderResult *result, const PonderTreeWalk *walk)
{
  gboolean is_any_pruned = FALSE;

  ponder_write_begin_array (&result->fields, "pruned");
  g_string_append (result->text, "Pruned:");
  for (guint leaf = 0; leaf < walk->tree->n_leaves; leaf++)
    if (!walk->is_seen[leaf])
      {
        ponder_write_integer (&result->fields, NULL, leaf);
        ponder_append_wrapped (result->text, ponder_number (leaf).text);
        is_any_pruned = TRUE;
      }
  ponder_write_end (&result->fields);
  g_string_append (result->text, is_any_pruned ? "\n" : " none\n");
}

static void
report (PonderResult *result, const PonderTreeWalk *walk, const PonderMinimax *search,
        PonderOutcome outcome)
{
  if (outcome == PONDER_STOPPED)
    ponder_result_say_stopped (result);
  else
    {
      ponder_write_boolean (&result->fields, "solved", TRUE);
      ponder_write_number (&result->fields, "value", search->value);
      g_string_append_printf (result->text, "Value: %s\n",
                              ponder_tree_name_value (search->value).text);
      report_line (result, walk->tree, &search->line);
      report_pruned (result, walk);
    }
  ponder_write_integer (&result->fields, "leaves", walk->tree->n_leaves);
  ponder_write_integer (&result->fields, "nodes", (gint64) search->nodes);
  ponder_write_integer (&result->fields, "cutoffs", (gint64) search->cutoffs);
  g_string_append_printf (result->text, "Nodes: %" G_GUINT64_FORMAT " of %u\n", search->nodes,
                          walk->tree->n_nodes);
}

static gboolean
run_solve (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (PonderTreeWalk) walk = { 0 };
  PonderMinimax search;

  if (!ponder_tree_walk_open (&walk, job, error))
    return FALSE;
  report (result, &walk, &search, ponder_tree_walk_search (&walk, job, walk.pruning, &search));
  return TRUE;
}

const PonderRunner ponder_tree_runners[] = {
  { "solve", run_solve },
  { "check", ponder_tree_run_check },
  { 0 },
};
