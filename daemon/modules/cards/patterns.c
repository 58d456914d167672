/* Every pile that turns up is a node in a trie, so a move is two look-ups, and a state is its
 * piles' names in sorted order. */
#include "daemon/modules/cards/patterns.h"

#include "daemon/algorithms/distance-table.h"

#define MAX_RANKS 64
#define PILES_A_WORD (sizeof (guint64) / sizeof (PonderPile))

/* Past so many tries a position is taken for a goal, which can only lower the estimate. */
#define MAX_COLOURING_TRIES 1000

typedef struct
{
  guint64 ranks; /* a bit for each */
  PonderPile below;
  guint8 top; /* the top card's rank. That of the empty pile is above all */
  guint8 descends;
} Pile;

struct _PonderCardPatterns
{
  PonderCardsGoal goal;
  guint n_columns, n_words, n_ranks, n_colours;
  guint64 colours[PONDER_DEAL_MAX_CARDS]; /* the ranks of each */

  GArray *piles;
  GArray *above; /* by pile and then by rank: the pile with that card on top, or 0 if none yet */
  gboolean ran_out_of_names;
  PonderDistanceTable distances;
};

guint
ponder_card_rank (const PonderDeal *deal, PonderCard card)
{
  gboolean is_counted[PONDER_CARD_MAX_NUMBER + 1] = { 0 };
  guint rank = 0;

  for (guint i = 0; i < ponder_deal_count (deal); i++)
    if (deal->cards[i].number < card.number && !is_counted[deal->cards[i].number])
      {
        is_counted[deal->cards[i].number] = TRUE;
        rank++;
      }
  return rank;
}

static inline const Pile *
get_pile (const PonderCardPatterns *self, PonderPile pile)
{
  return &g_array_index (self->piles, Pile, pile);
}

PonderPile
ponder_card_patterns_add (const PonderCardPatterns *self, PonderPile pile, guint rank)
{
  return g_array_index (self->above, PonderPile, pile * self->n_ranks + rank);
}

static PonderPile
name_pile (PonderCardPatterns *self, Pile pile)
{
  if (self->piles->len > G_MAXUINT16)
    {
      self->ran_out_of_names = TRUE;
      return 0;
    }
  g_array_append_val (self->piles, pile);
  g_array_set_size (self->above, self->piles->len * self->n_ranks);
  return (PonderPile) (self->piles->len - 1);
}

/* As ponder_card_patterns_add(), but it names a pile that is new. */
static inline PonderPile
stack (PonderCardPatterns *self, PonderPile pile, guint rank)
{
  PonderPile stacked = ponder_card_patterns_add (self, pile, rank);

  if (G_LIKELY (stacked != 0))
    return stacked;

  const Pile *below = get_pile (self, pile);
  stacked = name_pile (self, (Pile){ below->ranks | G_GUINT64_CONSTANT (1) << rank, pile,
                                     (guint8) rank, below->descends && below->top > rank });
  return g_array_index (self->above, PonderPile, pile * self->n_ranks + rank) = stacked;
}

/* Sorts the piles, the greatest first, and packs them. */
static inline void
pack (const PonderCardPatterns *self, const PonderPile *piles, guint64 *state)
{
  for (guint i = 0; i < self->n_words; i++)
    state[i] = 0;

  /* Counting each pile's place needs no branch, and for so few that beats a sort. */
  for (guint i = 0; i < self->n_columns; i++)
    {
      guint place = 0;
      for (guint j = 0; j < self->n_columns; j++)
        place += piles[j] + (j < i) > piles[i];
      state[place / PILES_A_WORD] |= (guint64) piles[i] << (place % PILES_A_WORD * 16);
    }
}

static inline PonderPile
pile_at (const guint64 *state, guint column)
{
  return (PonderPile) (state[column / PILES_A_WORD] >> (column % PILES_A_WORD * 16));
}

static guint
successors (const guint64 *state, guint64 *children, gpointer data)
{
  PonderCardPatterns *self = data;
  PonderPile piles[PONDER_DEAL_MAX_COLUMNS];
  guint n_children = 0;

  for (guint i = 0; i < self->n_columns; i++)
    piles[i] = pile_at (state, i);

  /* Equal piles stand together, and only the first of them is tried. */
  for (guint from = 0; from < self->n_columns && !self->ran_out_of_names; from++)
    {
      PonderPile source = piles[from];
      if (source == 0 || (from > 0 && source == piles[from - 1]))
        continue;

      Pile lifted = *get_pile (self, source);
      piles[from] = lifted.below;
      for (guint to = 0; to < self->n_columns; to++)
        {
          PonderPile target = pile_at (state, to);
          if (get_pile (self, target)->top <= lifted.top || target == lifted.below
              || (to > 0 && target == pile_at (state, to - 1)))
            continue;

          piles[to] = stack (self, target, lifted.top);
          pack (self, piles, children + (gsize) n_children++ * self->n_words);
          piles[to] = target;
        }
      piles[from] = source;
    }
  return n_children;
}

/* Whether the piles from `column` on can each be given a colour that still has those cards. */
static gboolean
can_colour (const PonderCardPatterns *self, const guint64 *state, guint column, guint64 *left,
            guint *tries)
{
  if (column == self->n_columns || pile_at (state, column) == 0 || ++*tries > MAX_COLOURING_TRIES)
    return TRUE;

  guint64 ranks = get_pile (self, pile_at (state, column))->ranks;
  for (guint colour = 0; colour < self->n_colours; colour++)
    {
      if ((ranks & ~left[colour]) != 0 || (colour > 0 && left[colour] == left[colour - 1])
          || (self->goal == PONDER_CARDS_WHOLE && ranks != self->colours[colour]))
        continue;

      left[colour] ^= ranks;
      gboolean can = can_colour (self, state, column + 1, left, tries);
      left[colour] ^= ranks;
      if (can)
        return TRUE;
    }
  return FALSE;
}

/* Whether it is some real goal with its colours erased. */
static gboolean
is_goal (const guint64 *state, gpointer data)
{
  const PonderCardPatterns *self = data;
  guint64 left[PONDER_DEAL_MAX_CARDS];

  for (guint column = 0; column < self->n_columns; column++)
    if (!get_pile (self, pile_at (state, column))->descends)
      return FALSE;
  memcpy (left, self->colours, self->n_colours * sizeof *left);
  return can_colour (self, state, 0, left, &(guint){ 0 });
}

/* FALSE if the deal has too many different numbers. */
static gboolean
list_colours (PonderCardPatterns *self, const PonderDeal *deal)
{
  gunichar letters[PONDER_DEAL_MAX_CARDS] = { 0 };

  for (guint i = 0; i < ponder_deal_count (deal); i++)
    {
      guint rank = ponder_card_rank (deal, deal->cards[i]), colour = 0;
      if (rank >= MAX_RANKS)
        return FALSE;

      while (colour < self->n_colours && letters[colour] != deal->cards[i].colour)
        colour++;
      letters[colour] = deal->cards[i].colour;
      self->colours[colour] |= G_GUINT64_CONSTANT (1) << rank;
      self->n_colours = MAX (self->n_colours, colour + 1);
      self->n_ranks = MAX (self->n_ranks, rank + 1);
    }
  return TRUE;
}

static gboolean
build (PonderCardPatterns *self, const PonderDeal *deal, gsize max_size, PonderMonitor *monitor)
{
  PonderPile piles[PONDER_DEAL_MAX_COLUMNS] = { 0 };
  guint64 start[PONDER_DEAL_MAX_COLUMNS / PILES_A_WORD] = { 0 };
  PonderStateSpace space = { .n_words = self->n_words,
                             .max_children = deal->n_columns * (deal->n_columns + 1) / 2,
                             .start = start,
                             .data = self,
                             .successors = successors,
                             .is_goal = is_goal };

  name_pile (self, (Pile){ .top = MAX_RANKS, .descends = TRUE });
  for (guint column = 0; column < deal->n_columns; column++)
    for (guint row = 0; row < ponder_deal_height (deal, column); row++)
      piles[column] = stack (self, piles[column],
                             ponder_card_rank (deal, ponder_deal_card (deal, column, row)));
  pack (self, piles, start);
  return ponder_distance_table_build (&self->distances, &space, max_size, monitor) == PONDER_SOLVED
         && !self->ran_out_of_names;
}

PonderCardPatterns *
ponder_card_patterns_new (const PonderDeal *deal, PonderCardsGoal goal, gsize max_size,
                          PonderMonitor *monitor)
{
  PonderCardPatterns *self = g_new0 (PonderCardPatterns, 1);

  self->goal = goal;
  self->n_columns = deal->n_columns;
  self->n_words = (deal->n_columns + PILES_A_WORD - 1) / PILES_A_WORD;
  self->piles = g_array_new (FALSE, FALSE, sizeof (Pile));
  self->above = g_array_new (FALSE, TRUE, sizeof (PonderPile));
  if (!list_colours (self, deal) || !build (self, deal, max_size, monitor))
    g_clear_pointer (&self, ponder_card_patterns_free);
  return self;
}

void
ponder_card_patterns_free (PonderCardPatterns *self)
{
  g_array_unref (self->piles);
  g_array_unref (self->above);
  ponder_distance_table_clear (&self->distances);
  g_free (self);
}

guint32
ponder_card_patterns_count (const PonderCardPatterns *self)
{
  return self->distances.states.count;
}

guint32
ponder_card_patterns_get (const PonderCardPatterns *self, const PonderPile *piles)
{
  guint64 state[PONDER_DEAL_MAX_COLUMNS / PILES_A_WORD] = { 0 };

  pack (self, piles, state);
  return ponder_distance_table_get (&self->distances, state);
}
