#include "gui/draw/game-tree.h"

static guint
add_node (PonderGameTree *self, guint parent, guint place, guint depth)
{
  const PonderStanding unknown = { NAN, -INFINITY, INFINITY, PONDER_NO_NODE };
  PonderGameNode node = { parent,
                          PONDER_NO_NODE,
                          PONDER_NO_NODE,
                          place,
                          depth,
                          .value = NAN,
                          .bound = "",
                          .entered = PONDER_NEVER,
                          .returned = PONDER_NEVER,
                          .cut = PONDER_NEVER,
                          .on_entry = unknown,
                          .parent_after = unknown };

  self->depth = MAX (self->depth, depth);
  return g_array_append_val (self->nodes, node)->len - 1;
}

PonderGameTree *
ponder_game_tree_new (gboolean is_given)
{
  PonderGameTree *self = g_new0 (PonderGameTree, 1);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (PonderGameNode));
  self->visited = g_array_new (FALSE, FALSE, sizeof (guint));
  self->is_given = is_given;
  add_node (self, PONDER_NO_NODE, 0, 0);
  return self;
}

void
ponder_game_tree_free (PonderGameTree *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->visited);
  g_free (self);
}

static guint *
link_after (const PonderGameTree *self, guint parent, guint previous)
{
  return previous == PONDER_NO_NODE ? &ponder_game_tree_node (self, parent)->first_child
                                    : &ponder_game_tree_node (self, previous)->next_sibling;
}

guint
ponder_game_tree_next_child (PonderGameTree *self, guint parent, guint previous)
{
  if (*link_after (self, parent, previous) == PONDER_NO_NODE)
    {
      guint child = add_node (
          self, parent,
          previous == PONDER_NO_NODE ? 0 : ponder_game_tree_node (self, previous)->place + 1,
          ponder_game_tree_node (self, parent)->depth + 1);
      *link_after (self, parent, previous) = child;
    }
  return *link_after (self, parent, previous);
}

guint
ponder_game_tree_child (PonderGameTree *self, guint parent, guint place)
{
  guint child = PONDER_NO_NODE;

  for (guint i = 0; i <= place; i++)
    child = ponder_game_tree_next_child (self, parent, child);
  return child;
}

PonderStanding
ponder_game_tree_standing (const PonderGameTree *self, guint node, guint step)
{
  PonderStanding standing = ponder_game_tree_node (self, node)->on_entry;

  for (guint child = ponder_game_tree_node (self, node)->first_child;
       child != PONDER_NO_NODE && ponder_game_tree_node (self, child)->returned <= step;
       child = ponder_game_tree_node (self, child)->next_sibling)
    standing = ponder_game_tree_node (self, child)->parent_after;
  return standing;
}

gboolean
ponder_game_tree_is_pruned (const PonderGameTree *self, guint node, guint step)
{
  for (const PonderGameNode *child = ponder_game_tree_node (self, node), *parent;
       child->parent != PONDER_NO_NODE; child = parent)
    {
      parent = ponder_game_tree_node (self, child->parent);
      if (parent->cut <= step && child->place >= parent->n_searched)
        return TRUE;
    }
  return ponder_game_tree_node (self, node)->is_skipped;
}

guint
ponder_game_tree_descend (PonderGameTree *self, guint node, guint step)
{
  guint best = ponder_game_tree_standing (self, node, step).best;

  if (ponder_game_tree_node (self, node)->n_children == 0
      || (!self->is_given && ponder_game_tree_node (self, node)->entered > step))
    return PONDER_NO_NODE;
  return ponder_game_tree_child (self, node, best != PONDER_NO_NODE ? best : 0);
}
