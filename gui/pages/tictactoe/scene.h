/* What is drawn on a board of tic-tac-toe. */
#pragma once

#include "common/problems/tictactoe/board.h"
#include "common/protocol/json.h"
#include "gui/draw/game-tree.h"

typedef struct
{
  PonderTictactoe board;
  PonderCell latest; /* the mark last made, or PONDER_NO_CELL */
  PonderCell chosen; /* a hint, or a search's move, or PONDER_NO_CELL */

  /* Marks that are only foreseen, in the order of play. */
  int n_foreseen;
  PonderCell foreseen[PONDER_TICTACTOE_MAX_CELLS];

  /* For the side to move, by row and column, with NAN for a cell that has none. */
  gboolean has_values;
  double values[PONDER_TICTACTOE_MAX_SIDE][PONDER_TICTACTOE_MAX_SIDE];
} PonderTictactoeScene;

/* The bare board. */
void ponder_tictactoe_scene_reset (PonderTictactoeScene *self, const PonderTictactoe *board,
                                   PonderCell latest);

/* From a result of `move` or `solve`, as far as it has them: the move and the line, or the values.
 */
void ponder_tictactoe_scene_add_move (PonderTictactoeScene *self, JsonObject *result,
                                      gboolean with_line);
void ponder_tictactoe_scene_add_values (PonderTictactoeScene *self, JsonObject *result);

/* Replaces the marks with those of a game of a match. */
void ponder_tictactoe_scene_show_game (PonderTictactoeScene *self, JsonObject *game);

/* Fills `moves` with those from `root` to a node of its search, and gives their number. */
int ponder_tictactoe_find_moves (const PonderTictactoe *root, const PonderGameTree *tree,
                                 guint node, PonderCell *moves);
