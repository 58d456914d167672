/* A game tree, with when a search came to each node. Every step of the search can be read off it,
 * so scrubbing replays nothing.
 *
 * A node knows how many children it has, but a child is made only once it is searched or shown. */
#pragma once

#include "common/base/game-method.h"

#define PONDER_NO_NODE G_MAXUINT
#define PONDER_NEVER G_MAXUINT /* of a step */

/* How a search stands at a node. */
typedef struct
{
  double value; /* or NAN */
  double alpha, beta;
  guint best; /* the place of the best child so far, or PONDER_NO_NODE */
} PonderStanding;

typedef struct
{
  guint parent, first_child, next_sibling;
  guint place; /* among its siblings */
  guint depth, n_children;
  PonderTurn turn;

  double value;      /* a leaf's own, or what came back; NAN while unknown */
  const char *bound; /* "≥" or "≤" before a value that is only that, or else "" */

  guint entered, returned, cut; /* steps */
  guint n_searched;             /* children before the cut */
  PonderStanding on_entry;
  PonderStanding parent_after; /* its parent's, once it has returned */

  gboolean is_skipped; /* by an answer that has no steps */
  gboolean is_faulty;  /* in a checked one */
} PonderGameNode;

typedef struct
{
  GArray *nodes;   /* the root is node 0 */
  GArray *visited; /* the node that each step is about */
  guint depth;
  gboolean is_given; /* the tree is known before the search, and not found by it */
  gboolean prunes, is_strict;
} PonderGameTree;

/* A root with no children. */
PonderGameTree *ponder_game_tree_new (gboolean is_given);
void ponder_game_tree_free (PonderGameTree *self);

/* It moves when the tree grows. */
static inline PonderGameNode *
ponder_game_tree_node (const PonderGameTree *self, guint node)
{
  return &g_array_index (self->nodes, PonderGameNode, node);
}

/* The child of `parent` after `previous`, or with PONDER_NO_NODE its first. It is made if need be.
 */
guint ponder_game_tree_next_child (PonderGameTree *self, guint parent, guint previous);
guint ponder_game_tree_child (PonderGameTree *self, guint parent, guint place);

/* How things stand at a node after `step`. */
PonderStanding ponder_game_tree_standing (const PonderGameTree *self, guint node, guint step);

/* Whether the node, or one above it, has been cut off by then. */
gboolean ponder_game_tree_is_pruned (const PonderGameTree *self, guint node, guint step);

/* The child to go down to: the best so far, or the first. PONDER_NO_NODE where none can be shown.
 */
guint ponder_game_tree_descend (PonderGameTree *self, guint node, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderGameTree, ponder_game_tree_free)
