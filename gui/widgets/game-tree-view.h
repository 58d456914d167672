/* A game tree, stepped. It emits "selected" when another node is, or none.
 *
 * A click selects a node, and in a tree too large to show whole, unfolds it. So does the keyboard:
 * Down selects, the arrows then move, and Escape lets go. While no node is selected, Left and Right
 * are the timeline's. */
#pragma once

#include "gui/draw/game-tree-picture.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_GAME_TREE_VIEW (ponder_game_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (PonderGameTreeView, ponder_game_tree_view, PONDER, GAME_TREE_VIEW, AdwBin)

PonderGameTreeView *ponder_game_tree_view_new (PonderTreeStyle style);

/* Takes over `tree`, and selects nothing. */
void ponder_game_tree_view_set_tree (PonderGameTreeView *self, PonderGameTree *tree);

/* It lets go of the selection, so that the picture follows the search. */
void ponder_game_tree_view_show_step (PonderGameTreeView *self, guint step);

/* `node` may be PONDER_NO_NODE. */
void ponder_game_tree_view_select (PonderGameTreeView *self, guint node);

const PonderTreePicture *ponder_game_tree_view_picture (PonderGameTreeView *self);
