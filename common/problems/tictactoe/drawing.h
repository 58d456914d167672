/* A board for the terminal. */
#pragma once

#include "common/problems/tictactoe/board.h"

/* Appends the board, with its rows and columns numbered. A winning line stands in brackets, and so
 * does `latest` while there is none. That may be PONDER_NO_CELL. */
void ponder_tictactoe_draw_text (const PonderTictactoe *board, PonderCell latest, GString *text);
