#include "gui/draw/game-tree-layout.h"

#define MARGIN 10
#define MOST_ROW_HEIGHT 170
#define MOST_ROOM 110
#define LEAST_FOLDED_ROOM 44
#define REACH 32

typedef struct
{
  PonderTreeLayout *layout;
  PonderGameTree *tree;
  double left, width, top;
  double room;
  guint n_leaves; /* placed so far */
} Placer;

/* It gives up, with some larger number, once past `most`. */
static guint
count_leaves (PonderGameTree *tree, guint node, guint most)
{
  guint count = 0, child = PONDER_NO_NODE,
        n_children = ponder_game_tree_node (tree, node)->n_children;

  if (n_children > most)
    return n_children;
  for (guint i = 0; i < n_children && count <= most; i++)
    {
      child = ponder_game_tree_next_child (tree, node, child);
      count += count_leaves (tree, child, most - count);
    }
  return MAX (count, 1);
}

static guint
add_spot (Placer *self, guint node, guint parent, guint row)
{
  PonderSpot spot = { node, parent, row, .y = self->top + (row + 0.5) * self->layout->row_height };

  return g_array_append_val (self->layout->spots, spot)->len - 1;
}

/* A parent stands midway between its outer children. */
static double
place_whole (Placer *self, guint node, guint parent, guint row)
{
  guint index = add_spot (self, node, parent, row), leaves_before = self->n_leaves;
  double first = self->left + (self->n_leaves + 0.5) * self->room, last = first;

  for (guint child = ponder_game_tree_node (self->tree, node)->first_child; child != PONDER_NO_NODE;
       child = ponder_game_tree_node (self->tree, child)->next_sibling)
    {
      last = place_whole (self, child, index, row + 1);
      if (ponder_game_tree_node (self->tree, child)->place == 0)
        first = last;
    }
  self->n_leaves = MAX (self->n_leaves, leaves_before + 1);

  PonderSpot *spot = ponder_tree_layout_spot (self->layout, index);
  spot->x = (first + last) / 2;
  spot->room = 2
               * fmin (spot->x - (self->left + leaves_before * self->room),
                       self->left + self->n_leaves * self->room - spot->x);
  return spot->x;
}

/* Lays out `chosen` among as many of its siblings as fit, and gives its spot. */
static guint
place_row (Placer *self, guint chosen, guint parent_spot, guint row)
{
  PonderGameNode node = *ponder_game_tree_node (self->tree, chosen);
  guint n_siblings = row > 0 ? ponder_game_tree_node (self->tree, node.parent)->n_children : 1;
  guint n_places = MAX ((guint) (self->width / LEAST_FOLDED_ROOM), 3);
  gboolean is_cropped = n_siblings > n_places; /* and the outer places then say by how many */
  guint n_shown = is_cropped ? n_places - 2 : n_siblings, found = 0;
  double room = fmin (self->width / MIN (n_siblings, n_places), MOST_ROOM);

  /* The row turns a page at a time, and so holds still for most steps. */
  guint first = row > 0 ? MIN (node.place / n_shown * n_shown, n_siblings - n_shown) : 0;
  guint sibling = row > 0 ? ponder_game_tree_child (self->tree, node.parent, first) : chosen;

  for (guint i = 0; i < n_shown; i++)
    {
      if (i > 0)
        sibling = ponder_game_tree_next_child (self->tree, node.parent, sibling);

      guint index = add_spot (self, sibling, parent_spot, row);
      PonderSpot *spot = ponder_tree_layout_spot (self->layout, index);
      spot->x = self->left + self->width / 2 + (i + 0.5 - n_shown / 2.0) * room;
      spot->room = n_shown > 1 ? room : self->width;
      spot->n_before = i == 0 ? first : 0;
      spot->n_after = i + 1 == n_shown ? n_siblings - first - n_shown : 0;
      spot->is_folded = ponder_game_tree_node (self->tree, sibling)->n_children > 0;
      found = sibling == chosen ? index : found;
    }
  if (parent_spot != PONDER_NO_NODE)
    ponder_tree_layout_spot (self->layout, parent_spot)->is_folded = FALSE;
  return found;
}

static void
place_folded (Placer *self, guint focus, guint step)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (guint));
  guint n_rows = self->layout->n_rows, spot = PONDER_NO_NODE;

  for (guint node = focus; node != PONDER_NO_NODE;
       node = ponder_game_tree_node (self->tree, node)->parent)
    g_array_prepend_val (path, node);

  /* A path that is too long loses its top, and keeps a row for the children of the focus. */
  guint top = MIN (MAX (path->len + 1, n_rows), self->tree->depth + 1) - n_rows;
  for (guint node = focus;
       (node = ponder_game_tree_descend (self->tree, node, step)) != PONDER_NO_NODE;)
    g_array_append_val (path, node);
  for (guint row = 0; row < n_rows && top + row < path->len; row++)
    spot = place_row (self, g_array_index (path, guint, top + row), spot, row);
}

PonderTreeLayout
ponder_tree_layout_new (PonderGameTree *tree, guint focus, guint step, PonderExtent least,
                        PonderExtent whole)
{
  PonderTreeLayout self = { g_array_new (FALSE, FALSE, sizeof (PonderSpot)) };
  Placer placer = { &self, tree, PONDER_TREE_GUTTER,
                    fmax (whole.width - PONDER_TREE_GUTTER - MARGIN, 1) };
  guint most_leaves = (guint) (placer.width / least.width);
  guint n_leaves = count_leaves (tree, 0, most_leaves);

  self.n_rows = MIN (tree->depth + 1, MAX ((guint) (whole.height / least.height), 3));
  self.row_height = fmin ((whole.height - MARGIN) / self.n_rows, MOST_ROW_HEIGHT);
  placer.top = (whole.height - MARGIN - self.n_rows * self.row_height) / 2;
  self.is_folded = n_leaves > most_leaves || self.n_rows <= tree->depth;
  if (self.is_folded)
    place_folded (&placer, focus, step);
  else
    {
      placer.room = fmin (placer.width / n_leaves, MOST_ROOM);
      placer.left += (placer.width - n_leaves * placer.room) / 2;
      place_whole (&placer, 0, PONDER_NO_NODE, 0);
    }
  return self;
}

void
ponder_tree_layout_clear (PonderTreeLayout *self)
{
  g_clear_pointer (&self->spots, g_array_unref);
}

guint
ponder_tree_layout_find (const PonderTreeLayout *self, double x, double y)
{
  for (guint i = 0; self->spots != NULL && i < self->spots->len; i++)
    {
      const PonderSpot *spot = ponder_tree_layout_spot (self, i);

      if (fabs (x - spot->x) <= fmin (spot->room / 2, REACH)
          && fabs (y - spot->y) <= fmin (self->row_height / 2, REACH))
        return spot->node;
    }
  return PONDER_NO_NODE;
}
