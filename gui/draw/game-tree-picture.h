/* A game tree after some step of its search: values, α and β, the chosen children and the cuts. */
#pragma once

#include "gui/draw/game-tree-layout.h"
#include "gui/draw/paper.h"

/* What a game adds to the picture. */
typedef struct
{
  PonderValueNamer name_value;
  PonderDigits (*name_node) (const PonderGameTree *tree, guint node, gpointer data);

  /* Draws a node's position in the square around `x`, `y`. With NULL, a node is a shape that tells
   * whose turn it is, with its value inside and its name beside it. */
  void (*draw_face) (cairo_t *cr, const PonderPalette *palette, const PonderGameTree *tree,
                     guint node, double x, double y, double size, gpointer data);
  gpointer data;
} PonderTreeStyle;

typedef struct
{
  PonderGameTree *tree;
  PonderTreeStyle style;
  guint step;     /* of no meaning for a tree that has not been searched */
  guint selected; /* or PONDER_NO_NODE */
} PonderTreePicture;

PonderTreeLayout ponder_tree_picture_lay_out (const PonderTreePicture *self, double width,
                                              double height);
void ponder_tree_picture_draw (const PonderTreePicture *self, const PonderTreeLayout *layout,
                               cairo_t *cr, const PonderPalette *palette);

/* Both, on paper that has been begun. */
void ponder_tree_picture_print (const PonderTreePicture *self, const PonderPaper *paper);

/* Such as "≤2", or "" while the node has no value to show. */
PonderDigits ponder_tree_picture_name_value (const PonderTreePicture *self, guint node);
