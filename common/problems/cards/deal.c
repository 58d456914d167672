#include "common/problems/cards/deal.h"

PonderDigits
ponder_card_name (PonderCard card)
{
  PonderDigits name = { 0 };

  g_unichar_to_utf8 (card.colour,
                     name.text + g_snprintf (name.text, sizeof name.text, "%u", card.number));
  return name;
}

int
ponder_deal_find (const PonderDeal *self, PonderCard card)
{
  for (guint i = 0; i < ponder_deal_count (self); i++)
    if (ponder_card_equal (self->cards[i], card))
      return (int) i;
  return -1;
}

guint
ponder_deal_count_colours (const PonderDeal *self)
{
  guint count = 0;

  for (guint i = 0; i < ponder_deal_count (self); i++)
    {
      guint first = 0;
      while (self->cards[first].colour != self->cards[i].colour)
        first++;
      count += first == i;
    }
  return count;
}

guint
ponder_deal_count_of_colour (const PonderDeal *self, gunichar colour)
{
  guint count = 0;

  for (guint i = 0; i < ponder_deal_count (self); i++)
    count += self->cards[i].colour == colour;
  return count;
}

void
ponder_deal_add_column (PonderDeal *self)
{
  g_return_if_fail (self->n_columns < PONDER_DEAL_MAX_COLUMNS);

  self->starts[self->n_columns + 1] = self->starts[self->n_columns];
  self->n_columns++;
}

void
ponder_deal_insert (PonderDeal *self, guint column, guint row, PonderCard card)
{
  guint place = self->starts[column] + row, count = ponder_deal_count (self);

  g_return_if_fail (count < PONDER_DEAL_MAX_CARDS && row <= ponder_deal_height (self, column));

  memmove (self->cards + place + 1, self->cards + place, (count - place) * sizeof card);
  self->cards[place] = card;
  while (column < self->n_columns)
    self->starts[++column]++;
}

PonderCard
ponder_deal_remove (PonderDeal *self, guint column, guint row)
{
  guint place = self->starts[column] + row;
  PonderCard card = self->cards[place];

  memmove (self->cards + place, self->cards + place + 1,
           (ponder_deal_count (self) - place - 1) * sizeof card);
  while (column < self->n_columns)
    self->starts[++column]--;
  return card;
}

void
ponder_deal_move (PonderDeal *self, PonderCardMove move)
{
  PonderCard card = ponder_deal_remove (self, move.from, ponder_deal_height (self, move.from) - 1);

  ponder_deal_insert (self, move.to, ponder_deal_height (self, move.to), card);
}

gboolean
ponder_deal_allows (const PonderDeal *self, PonderCardMove move)
{
  return move.from < self->n_columns && move.to < self->n_columns
         && ponder_deal_height (self, move.from) > 0
         && (ponder_deal_height (self, move.to) == 0
             || ponder_deal_top (self, move.to).number > ponder_deal_top (self, move.from).number);
}

/* Whether the card's colour has a number between the card's and `limit`. */
static gboolean
skips_a_card (const PonderDeal *self, PonderCard card, guint limit)
{
  for (guint i = 0; i < ponder_deal_count (self); i++)
    if (self->cards[i].colour == card.colour && self->cards[i].number > card.number
        && self->cards[i].number < limit)
      return TRUE;
  return FALSE;
}

guint
ponder_deal_count_settled (const PonderDeal *self, guint column, PonderCardsGoal goal)
{
  guint row = 0;

  for (guint limit = G_MAXUINT; row < ponder_deal_height (self, column); row++)
    {
      PonderCard card = ponder_deal_card (self, column, row);
      if (card.colour != ponder_deal_card (self, column, 0).colour || card.number >= limit
          || (goal == PONDER_CARDS_WHOLE && skips_a_card (self, card, limit)))
        break;
      limit = card.number;
    }
  return row;
}

guint
ponder_deal_count_misplaced (const PonderDeal *self, PonderCardsGoal goal)
{
  guint count = ponder_deal_count (self);

  for (guint column = 0; column < self->n_columns; column++)
    count -= ponder_deal_count_settled (self, column, goal);
  return count;
}
