/* Tic-tac-toe in plain Cairo: the board, and its small faces in a game tree. */
#pragma once

#include "gui/draw/game-tree-picture.h"
#include "gui/draw/viewport.h"
#include "gui/pages/tictactoe/scene.h"

void ponder_tictactoe_draw (cairo_t *cr, const PonderViewport *viewport,
                            const PonderTictactoeScene *scene);

/* For the search from whatever `*root` is at the time. */
PonderTreeStyle ponder_tictactoe_tree_style (PonderTictactoe *root);
