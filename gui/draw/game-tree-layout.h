/* Where the nodes of a game tree lie. A tree that fits is laid out whole. Any other is folded: each
 * row holds the children of one node, along the path through a `focus`. */
#pragma once

#include "gui/draw/game-tree.h"

/* Left of the nodes, for the rows' names. */
#define PONDER_TREE_GUTTER 62

typedef struct
{
  guint node;
  guint parent; /* its spot, or PONDER_NO_NODE in the top row */
  guint row;
  double x, y;
  double room;             /* the width that it has to itself */
  guint n_before, n_after; /* siblings that are left out on that side of it */
  gboolean is_folded;      /* it has children that are not shown */
} PonderSpot;

typedef struct
{
  GArray *spots; /* each comes after its parent, and those of a row from the left */
  guint n_rows;
  double row_height;
  gboolean is_folded;
} PonderTreeLayout;

typedef struct
{
  double width, height;
} PonderExtent;

/* Each node gets at least `least` of the `whole` surface. */
PonderTreeLayout ponder_tree_layout_new (PonderGameTree *tree, guint focus, guint step,
                                         PonderExtent least, PonderExtent whole);
void ponder_tree_layout_clear (PonderTreeLayout *self);

static inline PonderSpot *
ponder_tree_layout_spot (const PonderTreeLayout *self, guint index)
{
  return &g_array_index (self->spots, PonderSpot, index);
}

/* The node at a point, or PONDER_NO_NODE. */
guint ponder_tree_layout_find (const PonderTreeLayout *self, double x, double y);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderTreeLayout, ponder_tree_layout_clear)
