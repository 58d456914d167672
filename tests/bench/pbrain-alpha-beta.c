/* The textbook's alpha-beta behind the Gomocup protocol, as an opponent for pbrain-ponder. It looks
 * as deep as INFO max_depth says, and else 2 marks. */
#include "daemon/modules/tictactoe/textbook.h"
#include "daemon/pbrain/brain.h"

static PonderCell
choose (const PonderTictactoe *board, PonderEngineLimits limits)
{
  g_autoptr (PonderTextbook) textbook = ponder_textbook_new (board);
  PonderMinimax search =
      ponder_textbook_search (textbook, PONDER_PRUNE_EQUAL, limits.depth > 0 ? limits.depth : 2);

  ponder_minimax_search (&search);
  return ponder_textbook_cell (search.line.moves[0]);
}

int
main (void)
{
  g_autoptr (PonderBrain) brain = ponder_brain_new (choose);

  return ponder_brain_serve (brain);
}
