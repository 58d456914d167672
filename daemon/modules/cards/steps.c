#include "daemon/modules/cards/steps.h"

#include "common/problems/cards/format.h"

void
ponder_cards_write_state (const guint64 *state, PonderWriter *writer, gpointer space)
{
  PonderDeal position;

  ponder_cards_space_unpack (space, state, &position);
  ponder_deal_write_table (&position, writer);
}

void
ponder_cards_trace_solution (PonderJob *job, const PonderDeal *deal, GArray *moves)
{
  PonderDeal position = *deal;

  for (guint i = 0; i <= moves->len && ponder_job_is_tracing (job); i++)
    {
      PonderWriter *step = ponder_job_begin_step (job, i > 0 ? "move" : "deal");
      ponder_write_integer (step, "depth", moves->len);
      if (i > 0)
        {
          PonderCardMove move = g_array_index (moves, PonderCardMove, i - 1);
          ponder_write_integer (step, "move", i);
          ponder_write_integer (step, "from", move.from + 1);
          ponder_write_integer (step, "to", move.to + 1);
          ponder_write_string (step, "card",
                               ponder_card_name (ponder_deal_top (&position, move.from)).text);
          if (ponder_deal_height (&position, move.to) > 0)
            ponder_write_string (step, "onto",
                                 ponder_card_name (ponder_deal_top (&position, move.to)).text);
          ponder_deal_move (&position, move);
        }
      ponder_deal_write_table (&position, step);
      ponder_job_end_step (job);
    }
}

void
ponder_cards_trace_exhausted (PonderJob *job, const PonderDeal *deal, const PonderSearch *search)
{
  if (!ponder_job_is_tracing (job))
    return;

  PonderWriter *step = ponder_job_begin_step (job, "exhausted");
  ponder_write_integer (step, "expanded", (gint64) search->expanded);
  ponder_deal_write_table (deal, step);
  ponder_job_end_step (job);
}
