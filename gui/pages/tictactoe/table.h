/* The game in progress: who plays each side, the computer's moves, hints and the heat map. As a
 * widget it is the bar that names the players, and says how the game stands.
 *
 * It emits "changed" when there is something new to draw. Each move is an edit of the page. */
#pragma once

#include "gui/pages/tictactoe/scene.h"
#include "gui/shell/page.h"

#define PONDER_TYPE_TICTACTOE_TABLE (ponder_tictactoe_table_get_type ())
G_DECLARE_FINAL_TYPE (PonderTictactoeTable, ponder_tictactoe_table, PONDER, TICTACTOE_TABLE, GtkBox)

/* `board` is the page's, and the table makes its moves there. */
PonderTictactoeTable *ponder_tictactoe_table_new (PonderPage *page, PonderTictactoe *board);

/* Takes up a board that came from elsewhere. Unless it `plays_on`, a computer that is to move waits
 * to be told, so that Undo is not answered at once. */
void ponder_tictactoe_table_reset (PonderTictactoeTable *self, gboolean plays_on);

/* The person's move. It does nothing on a taken cell, or while the computer thinks. */
void ponder_tictactoe_table_play (PonderTictactoeTable *self, PonderCell cell);

/* Undoes moves until a person is to move, or where there is none, one move. */
void ponder_tictactoe_table_take_back (PonderTictactoeTable *self);

void ponder_tictactoe_table_hint (PonderTictactoeTable *self);
void ponder_tictactoe_table_set_heat (PonderTictactoeTable *self, gboolean shows_heat);

/* The board, with the latest move and any advice. */
void ponder_tictactoe_table_fill_scene (PonderTictactoeTable *self, PonderTictactoeScene *scene);
