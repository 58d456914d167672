/* Tic-tac-toe as a game for the generic minimax, with the side to move at the root as Max.
 *
 * A window is a run of `win` cells. One that holds k marks of a side and none of the other is worth
 * k² to that side. A move changes only the windows through its cell, so it keeps the sum up to
 * date.
 */
#pragma once

#include "common/problems/tictactoe/board.h"
#include "daemon/algorithms/minimax.h"

typedef struct _PonderTextbook PonderTextbook;

/* For a game that is still open. */
PonderTextbook *ponder_textbook_new (const PonderTictactoe *board);
void ponder_textbook_free (PonderTextbook *self);

/* A search of that board, `depth` marks ahead, or with 0 to the end. It has no monitor yet. */
PonderMinimax ponder_textbook_search (PonderTextbook *self, PonderPruning pruning, int depth);

/* Whether any search so far has had to estimate. */
gboolean ponder_textbook_has_estimated (const PonderTextbook *self);

/* The value of a mark on an empty cell, to the depth of `search`, which goes on counting its nodes.
 * NAN if the monitor stopped it. */
double ponder_textbook_rate (PonderTextbook *self, PonderMinimax *search, PonderCell cell);

/* Appends such as "X(0,1) O(2,2)", for the node that `moves` lead to. */
void ponder_textbook_name_node (gconstpointer self, const guint32 *moves, guint length,
                                GString *name);

static inline PonderCell
ponder_textbook_cell (guint32 move)
{
  return (PonderCell){ (int) move / PONDER_TICTACTOE_MAX_SIDE,
                       (int) move % PONDER_TICTACTOE_MAX_SIDE };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderTextbook, ponder_textbook_free)
