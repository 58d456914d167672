/* A card that lies on one no greater has never moved, and nor has any under it. So each column is a
 * stub of the dealt one, which ends in such a card or is empty, under a descending run of the
 * other, free cards. For each choice of stubs, the free cards of each number go to different
 * columns. */
#include "daemon/modules/cards/forecast.h"

#include "daemon/modules/cards/patterns.h"

#define MAX_CHOICES 20000
#define NO_STUB G_MAXUINT

typedef struct
{
  const PonderDeal *deal;
  guint ranks[PONDER_DEAL_MAX_CARDS], n_ranks;
  guint n_free[PONDER_DEAL_MAX_CARDS]; /* by rank */
  guint tops[PONDER_DEAL_MAX_COLUMNS]; /* the rank that each stub ends in */
  guint n_choices;
} Forecast;

static double
count_placings (const Forecast *self)
{
  double count = 1;

  for (guint rank = 0; rank < self->n_ranks; rank++)
    {
      double n_open = 0;
      for (guint column = 0; column < self->deal->n_columns; column++)
        n_open += self->tops[column] > rank;
      for (guint i = 0; i < self->n_free[rank]; i++)
        count *= fmax (n_open - i, 0) / (i + 1);
    }

  /* The order of the columns that have no stub does not matter. */
  for (guint column = 0, n_alike = 0; column < self->deal->n_columns; column++)
    if (self->tops[column] == NO_STUB)
      count /= ++n_alike;
  return count;
}

/* Over every choice of stubs from `column` on. */
static double
count_positions (Forecast *self, guint column)
{
  if (self->n_choices > MAX_CHOICES)
    return INFINITY;
  if (column == self->deal->n_columns)
    {
      self->n_choices++;
      return count_placings (self);
    }

  const guint *ranks = self->ranks + self->deal->starts[column];
  double count = 0;
  for (guint row = ponder_deal_height (self->deal, column); row-- > 0; self->n_free[ranks[row]]++)
    if (row > 0 && ranks[row] >= ranks[row - 1])
      {
        self->tops[column] = ranks[row];
        count += count_positions (self, column + 1);
      }
  self->tops[column] = NO_STUB;
  count += count_positions (self, column + 1);

  for (guint row = 0; row < ponder_deal_height (self->deal, column); row++)
    self->n_free[ranks[row]]--;
  return count;
}

double
ponder_card_patterns_forecast (const PonderDeal *deal)
{
  Forecast self = { deal };

  for (guint i = 0; i < ponder_deal_count (deal); i++)
    {
      self.ranks[i] = ponder_card_rank (deal, deal->cards[i]);
      self.n_ranks = MAX (self.n_ranks, self.ranks[i] + 1);
    }
  return count_positions (&self, 0);
}
