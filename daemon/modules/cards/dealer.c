/* Shuffling would need a search to show that the deal can be solved, and most large ones cannot. So
 * the dealer plays backwards from the sorted deck. */
#include "daemon/modules/cards/dealer.h"

#include "common/problems/cards/description.h"

#define N_WALKS 24
#define TRIES_A_CARD 400

/* A card that is put back on a lesser one stays there, and buries it. If that were as likely as any
 * other step, every column would be blocked before the deck had mixed. */
#define BURYING_ODDS 12

static void
sort_deck (PonderDeal *deal, guint n_columns, guint n_colours, guint n_each, PonderRandom *random)
{
  *deal = (PonderDeal){ .n_columns = n_columns };
  for (guint colour = 0; colour < n_colours; colour++)
    {
      guint column;
      do
        column = ponder_random_below (random, n_columns);
      while (ponder_deal_height (deal, column) > 0);
      for (guint row = 0; row < n_each; row++)
        ponder_deal_insert (deal, column, row,
                            (PonderCard){ n_each - row, (gunichar) PONDER_CARDS_COLOURS[colour] });
    }
}

/* Whether the column's top card could have come there by a move. */
static gboolean
could_have_moved (const PonderDeal *deal, guint column)
{
  guint height = ponder_deal_height (deal, column);

  return height == 1
         || (height > 1
             && ponder_deal_card (deal, column, height - 2).number
                    > ponder_deal_top (deal, column).number);
}

static void
walk_backwards (PonderDeal *deal, PonderRandom *random)
{
  /* Tall columns would draw every card, as they are the likeliest to be blocked. This leaves the
   * cards spread as if they had been dealt round all the columns but one. */
  guint fair_height = MAX (2, (ponder_deal_count (deal) - 1) / MAX (deal->n_columns - 1, 1) + 1);

  for (guint tries = TRIES_A_CARD * ponder_deal_count (deal); tries > 0; tries--)
    {
      PonderCardMove move;
      move.from = ponder_random_below (random, deal->n_columns);
      move.to = ponder_random_below (random, deal->n_columns);
      if (move.from == move.to || !could_have_moved (deal, move.from))
        continue;
      if (ponder_deal_allows (deal, move)
          || (ponder_deal_height (deal, move.to) < fair_height
              && ponder_random_below (random, BURYING_ODDS) == 0))
        ponder_deal_move (deal, move);
    }
}

void
ponder_deal_generate (PonderDeal *self, guint n_columns, guint n_colours, guint n_each,
                      PonderRandom *random)
{
  for (guint walk = 0, most_misplaced = 0; walk < N_WALKS; walk++)
    {
      PonderDeal deal;
      sort_deck (&deal, n_columns, n_colours, n_each, random);
      walk_backwards (&deal, random);

      guint misplaced = ponder_deal_count_misplaced (&deal, PONDER_CARDS_SPLIT);
      if (misplaced >= most_misplaced)
        {
          *self = deal;
          most_misplaced = misplaced;
        }
    }
}
