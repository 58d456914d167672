#include "daemon/modules/tree/walk.h"

#include "common/problems/tree/description.h"
#include "daemon/job/game-steps.h"

static guint
list_moves (gpointer position, guint ply, guint32 *moves, PonderTurn *turn)
{
  const PonderTreeWalk *walk = position;
  const PonderTreeNode *nodes = walk->tree->nodes, *node = &nodes[walk->path[ply]];

  for (guint child = walk->path[ply] + 1; child < node->end; child = nodes[child].end)
    *moves++ = child;
  *turn = ponder_layers_turn (&walk->layers, ply);
  return node->n_children;
}

static void
play (gpointer position, guint ply, guint32 move)
{
  ((PonderTreeWalk *) position)->path[ply + 1] = move;
}

static double
evaluate (gpointer position, guint ply)
{
  PonderTreeWalk *walk = position;
  const PonderTreeNode *leaf = &walk->tree->nodes[walk->path[ply]];

  walk->is_seen[leaf->number] = TRUE;
  return leaf->value;
}

static void
name_node (gconstpointer position, const guint32 *moves, guint length, GString *name)
{
  const PonderTreeWalk *walk = position;

  g_string_append (name,
                   ponder_tree_name_node (walk->tree, length > 0 ? moves[length - 1] : 0).text);
}

static gboolean
has_chance (const PonderTreeWalk *walk)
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
                       : _ ("Give a file, or --tree: try --tree '[[3,12],[2,4]]'"));
      return NULL;
    }
  if (ponder_job_has (job, "tree"))
    return ponder_tree_parse ("--tree", ponder_job_text (job, "tree"), error);

  PonderReader *reader = ponder_job_open (job, "file", error);
  return reader != NULL ? ponder_tree_read (reader, error) : NULL;
}

gboolean
ponder_tree_walk_open (PonderTreeWalk *self, PonderJob *job, GError **error)
{
  gboolean prunes = ponder_job_choice (job, "algorithm") == PONDER_TREE_ALPHA_BETA;

  if ((self->tree = open_tree (job, error)) == NULL
      || !ponder_layers_parse (&self->layers, ponder_job_text (job, "layers"), error))
    return FALSE;
  self->has_chance = has_chance (self);
  if (prunes && self->has_chance && ponder_job_choice (job, "prune") == PONDER_PRUNE_STRICT)
    ponder_job_warn (job, _ ("--prune is ignored in a tree that has chance nodes"));
  self->pruning = ponder_job_pruning (job, prunes && !self->has_chance);
  self->game = (PonderGame){ self->tree->widest, list_moves, play, NULL, evaluate };
  self->is_seen = g_new (guint8, self->tree->n_leaves);
  return TRUE;
}

void
ponder_tree_walk_clear (PonderTreeWalk *self)
{
  g_clear_pointer (&self->tree, ponder_tree_free);
  g_clear_pointer (&self->is_seen, g_free);
}

PonderOutcome
ponder_tree_walk_search (PonderTreeWalk *self, PonderJob *job, PonderPruning pruning,
                         PonderMinimax *search)
{
  memset (self->is_seen, 0, self->tree->n_leaves);
  *search = (PonderMinimax){ &self->game, self, pruning, MAX (self->tree->depth, 1) };
  return ponder_job_search_game (job, search, name_node);
}
