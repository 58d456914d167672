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

PonderGameTree *
ponder_tree_scene_new (const PonderTree *tree, const PonderLayers *layers, const PonderTrace *trace)
{
  PonderGameTree *scene = ponder_game_tree_new (TRUE);

  copy_node (scene, tree, layers, 0);
  if (trace != NULL)
    ponder_game_tree_add_trace (scene, trace);
  return scene;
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
