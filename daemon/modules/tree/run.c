/* The actions of `ponder tree`. */
#include "common/base/words.h"
#include "common/problems/tree/description.h"
#include "common/problems/tree/tree.h"
#include "daemon/job/game-steps.h"
#include "daemon/job/result.h"

/* A move is the node that it leads to. */
typedef struct
{
  const PonderTree *tree;
  PonderLayers layers;
  guint path[PONDER_TREE_MAX_DEPTH + 1];
  guint8 *is_seen; /* of each leaf */
} Walk;

static guint
list_moves (gpointer position, guint ply, guint32 *moves, PonderTurn *turn)
{
  const Walk *walk = position;
  const PonderTreeNode *nodes = walk->tree->nodes, *node = &nodes[walk->path[ply]];

  for (guint child = walk->path[ply] + 1; child < node->end; child = nodes[child].end)
    *moves++ = child;
  *turn = ponder_layers_turn (&walk->layers, ply);
  return node->n_children;
}

static void
play (gpointer position, guint ply, guint32 move)
{
  ((Walk *) position)->path[ply + 1] = move;
}

static double
evaluate (gpointer position, guint ply)
{
  Walk *walk = position;
  const PonderTreeNode *leaf = &walk->tree->nodes[walk->path[ply]];

  walk->is_seen[leaf->number] = TRUE;
  return leaf->value;
}

static void
name_node (gconstpointer position, const guint32 *moves, guint length, GString *name)
{
  const Walk *walk = position;

  g_string_append (name,
                   ponder_tree_name_node (walk->tree, length > 0 ? moves[length - 1] : 0).text);
}

static gboolean
has_chance (const Walk *walk)
{
  for (guint depth = 0; depth < walk->tree->depth; depth++)
    if (ponder_layers_turn (&walk->layers, depth) == PONDER_TURN_CHANCE)
      return TRUE;
  return FALSE;
}

static PonderTree *
open_tree (PonderJob *job, GError **error)
{
  if (ponder_job_has (job, "file") == ponder_job_has (job, "tree"))
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   ponder_job_has (job, "file")
                       ? _ ("Give a file or --tree, but not both")
                       : _ ("tree solve needs a file, or --tree: try --tree '[[3,12],[2,4]]'"));
      return NULL;
    }
  if (ponder_job_has (job, "tree"))
    return ponder_tree_parse ("--tree", ponder_job_text (job, "tree"), error);

  PonderReader *reader = ponder_job_open (job, "file", error);
  return reader != NULL ? ponder_tree_read (reader, error) : NULL;
}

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
report_pruned (PonderResult *result, const Walk *walk)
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
report (PonderResult *result, const Walk *walk, const PonderMinimax *search, PonderOutcome outcome)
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
  g_autoptr (PonderTree) tree = open_tree (job, error);
  Walk walk = { tree };

  if (tree == NULL || !ponder_layers_parse (&walk.layers, ponder_job_text (job, "layers"), error))
    return FALSE;

  gboolean prunes = ponder_job_choice (job, "algorithm") == PONDER_TREE_ALPHA_BETA;
  if (prunes && has_chance (&walk) && ponder_job_choice (job, "prune") == PONDER_PRUNE_STRICT)
    ponder_job_warn (job, _ ("--prune is ignored in a tree that has chance nodes"));

  g_autofree guint8 *is_seen = g_new0 (guint8, tree->n_leaves);
  PonderGame game = { tree->widest, list_moves, play, NULL, evaluate };
  PonderMinimax search = { &game, &walk, ponder_job_pruning (job, prunes && !has_chance (&walk)),
                           MAX (tree->depth, 1) };

  walk.is_seen = is_seen;
  report (result, &walk, &search, ponder_job_search_game (job, &search, name_node));
  return TRUE;
}

const PonderRunner ponder_tree_runners[] = {
  { "solve", run_solve },
  { 0 },
};
