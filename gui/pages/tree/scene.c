#include "gui/pages/tree/scene.h"

#include "gui/widgets/game-tree-trace.h"

static void
copy_node (PonderGameTree *scene, const PonderTree *tree, const PonderLayers *layers, guint index)
{
  const PonderTreeNode *typed = &tree->nodes[index];
  PonderGameNode *node = ponder_game_tree_node (scene, index);

  node->n_children = typed->n_children;
  node->turn = ponder_layers_turn (layers, typed->depth);
  node->value = typed->n_children == 0 ? typed->value : NAN;
  for (guint i = 0, child = PONDER_NO_NODE; i < typed->n_children; i++)
    {
      child = ponder_game_tree_next_child (scene, index, child);
      copy_node (scene, tree, layers, child);
    }
}

/* A flag for each leaf that `numbers` lists. */
static guint8 *
flag_leaves (const PonderTree *tree, JsonArray *numbers)
{
  guint8 *flags = g_malloc0 (tree->n_leaves);
  double number;

  for (guint i = 0; i < ponder_json_length (numbers); i++)
    if (ponder_node_number (json_array_get_element (numbers, i), &number) && number >= 0
        && number < tree->n_leaves)
      flags[(guint) number] = TRUE;
  return flags;
}

/* Each node on the line of play is worth what the root is. */
static void
add_line (PonderGameTree *scene, JsonObject *answer)
{
  JsonArray *line = ponder_json_array (answer, "line");

  for (guint node = 0, i = 0; ponder_game_tree_node (scene, node)->n_children > 0; i++)
    {
      ponder_game_tree_node (scene, node)->value = ponder_json_number (answer, "value", NAN);
      if (i == ponder_json_length (line))
        break;

      guint best = (guint) json_array_get_int_element (line, i);
      for (guint child = ponder_game_tree_node (scene, node)->first_child; child != PONDER_NO_NODE;
           child = ponder_game_tree_node (scene, child)->next_sibling)
        ponder_game_tree_node (scene, child)->parent_after.best = best;
      node = ponder_game_tree_child (scene, node, best);
    }
}

/* As a search whose one step did everything. Children come after their parents. */
static void
add_answer (PonderGameTree *scene, const PonderTree *tree, JsonObject *answer, JsonObject *fault)
{
  g_autofree guint8 *is_pruned = flag_leaves (tree, ponder_json_array (answer, "pruned"));
  g_autofree guint8 *is_faulty = flag_leaves (tree, ponder_json_array (fault, "leaves"));

  for (guint i = tree->n_nodes; i-- > 0;)
    {
      PonderGameNode *node = ponder_game_tree_node (scene, i);
      gboolean is_leaf = node->n_children == 0;

      node->is_faulty = is_leaf && is_faulty[tree->nodes[i].number];
      node->is_skipped = is_leaf ? is_pruned[tree->nodes[i].number] : node->entered != 0;
      if (node->is_skipped)
        continue;
      node->entered = node->returned = 0;
      if (i > 0)
        ponder_game_tree_node (scene, node->parent)->entered = 0;
    }
  add_line (scene, answer);
}

PonderGameTree *
ponder_tree_scene_new (const PonderTree *tree, const PonderLayers *layers, PonderRun *run)
{
  PonderGameTree *scene = ponder_game_tree_new (TRUE);
  const char *verdict =
      ponder_json_string (run != NULL ? ponder_run_result (run) : NULL, "verdict", "correct");

  copy_node (scene, tree, layers, 0);
  if (run != NULL && ponder_run_trace (run) != NULL)
    ponder_game_tree_add_trace (scene, ponder_run_trace (run));
  else if (ponder_json_member (ponder_run_answer (run), "value") != NULL
           && !ponder_json_boolean (ponder_run_params (run), "trace"))
    add_answer (scene, tree, ponder_run_answer (run), ponder_run_fault (run));

  /* Where no leaf is to blame, the value is. */
  if (!g_str_equal (verdict, "correct")
      && ponder_json_length (ponder_json_array (ponder_run_fault (run), "leaves")) == 0)
    ponder_game_tree_node (scene, 0)->is_faulty = TRUE;
  return scene;
}

char *
ponder_tree_tabulate (const PonderTree *tree, JsonObject *answer)
{
  g_autofree guint8 *is_pruned = flag_leaves (tree, ponder_json_array (answer, "pruned"));
  GString *csv = g_string_new ("leaf,value,pruned\n");

  for (const PonderTreeNode *node = tree->nodes; node < tree->nodes + tree->n_nodes; node++)
    if (node->n_children == 0)
      g_string_append_printf (csv, "%u,%s,%s\n", node->number, ponder_number (node->value).text,
                              is_pruned[node->number] ? "true" : "false");
  return g_string_free (csv, FALSE);
}

static PonderDigits
name_node (const PonderGameTree *scene, guint node, gpointer tree)
{
  return ponder_tree_name_node (*(PonderTree **) tree, node);
}

PonderTreeStyle
ponder_tree_scene_style (PonderTree **tree)
{
  return (PonderTreeStyle){ ponder_tree_name_value, name_node, NULL, tree };
}
