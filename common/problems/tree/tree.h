/* A game tree as it is typed in exercises, such as [[3,12,8],[2,4,6],[14,5,2]]. */
#pragma once

#include "common/base/game-method.h"
#include "common/base/numbers.h"
#include "common/base/reader.h"

#define PONDER_TREE_MAX_DEPTH 64
#define PONDER_TREE_MAX_NODES 1000000
#define PONDER_TREE_MAX_VALUE 1e15

/* Nodes lie in the order in which they were typed. So the root is node 0, a node's first child
 * follows it, and each further child is at the `end` of the one before. */
typedef struct
{
  double value; /* of a leaf */
  guint depth;
  guint n_children;
  guint end;

  /* Leaves are counted from the left, and the other nodes row by row. */
  guint number;
} PonderTreeNode;

typedef struct
{
  PonderTreeNode *nodes;
  guint n_nodes, n_leaves;
  guint depth;  /* of the deepest leaf */
  guint widest; /* the most children of any node */
} PonderTree;

/* Whose turn each row is. The list repeats down the tree. */
typedef struct
{
  guint length;
  PonderTurn turns[PONDER_TREE_MAX_DEPTH];
} PonderLayers;

PonderTree *ponder_tree_read (PonderReader *reader, GError **error);

/* The same for a text that messages call `name`. */
PonderTree *ponder_tree_parse (const char *name, const char *text, GError **error);
void ponder_tree_free (PonderTree *self);

/* The text of the tree under `node`. */
char *ponder_tree_write (const PonderTree *self, guint node);

/* The text of the whole tree, with `text` in the place of `node`. An empty text removes it. */
char *ponder_tree_write_replacing (const PonderTree *self, guint node, const char *text);

/* "#4" for a leaf. The other nodes are "A" to "Z", "AA", and so on. */
PonderDigits ponder_tree_name_node (const PonderTree *self, guint node);

/* As it was typed, or for a mean to four decimals or so. */
PonderDigits ponder_tree_name_value (double value);

/* Reads a list such as "max,min". */
gboolean ponder_layers_parse (PonderLayers *self, const char *text, GError **error);

static inline PonderTurn
ponder_layers_turn (const PonderLayers *self, guint depth)
{
  return self->turns[depth % self->length];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderTree, ponder_tree_free)
