#include "gui/pages/cards/playout.h"

PonderCardsPlayout
ponder_cards_play_out (const PonderDeal *deal, PonderRun *run)
{
  JsonArray *moves = ponder_json_array (ponder_run_answer (run), "actions");
  const char *verdict = ponder_json_string (ponder_run_result (run), "verdict", "");
  PonderCardsPlayout self = { *deal, 0, moves != NULL && g_str_equal (verdict, "wrong") };

  for (; self.n_played < ponder_json_length (moves); self.n_played++)
    {
      /* A move is a pair of numbers, as a cell is. */
      PonderCell pair = ponder_node_cell (json_array_get_element (moves, self.n_played));

      self.move = (PonderCardMove){ (guint) pair.row - 1, (guint) pair.column - 1 };
      if (self.move.from >= deal->n_columns || self.move.to >= deal->n_columns)
        break;
      self.is_blocked = !ponder_deal_allows (&self.position, self.move);
      if (self.is_blocked)
        break;
      ponder_deal_move (&self.position, self.move);
    }
  return self;
}
