#include "daemon/modules/cards/space.h"

#include "common/base/files.h"
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/state-search.h"
#include "daemon/modules/cards/forecast.h"
#include "daemon/modules/cards/patterns.h"

#define MAX_WORDS ((PONDER_DEAL_MAX_CARDS + 7) / 8)

/* A database that is quick to build is always tried, and one past the cap never. */
#define QUICK_PATTERNS_SIZE (8 * PONDER_MIB)
#define MAX_PATTERNS_SIZE (256 * PONDER_MIB)

/* What building takes for each pattern and column: the state, its slot, and its moves both ways. */
#define BYTES_A_COLUMN 24

/* Cards are numbered by colour, and within a colour from the greatest down. A card at the bottom of
 * a column is said to lie on itself. */
typedef struct
{
  PonderCard card;
  guint8 word, shift; /* of its field */
  guint8 least, most; /* in a goal it lies on a card from `least` to `most` */
} Card;

struct _PonderCardsSpace
{
  PonderStateSpace space;
  PonderDeal deal;
  PonderCardsGoal goal;
  guint n_cards;
  guint64 field_mask;
  Card cards[PONDER_DEAL_MAX_CARDS];
  guint8 ranks[PONDER_DEAL_MAX_CARDS]; /* how many different numbers are below each card's */
  guint64 start[MAX_WORDS];
  PonderCardPatterns *patterns;
};

static inline guint
get_under (const PonderCardsSpace *self, const guint64 *state, guint card)
{
  return (guint) (state[self->cards[card].word] >> self->cards[card].shift & self->field_mask);
}

static inline void
set_under (const PonderCardsSpace *self, guint64 *state, guint card, guint under)
{
  state[self->cards[card].word] ^= (guint64) (get_under (self, state, card) ^ under)
                                   << self->cards[card].shift;
}

/* Fills `over` with the card that lies on each, or the card itself for one on top. Lists the bottom
 * cards, and gives their number. `bottoms` has room for one more than the columns. */
static inline guint
read_columns (const PonderCardsSpace *self, const guint64 *state, guint8 *over, guint8 *bottoms)
{
  guint n_columns = 0;

  for (guint card = 0; card < self->n_cards; card++)
    over[card] = (guint8) card;
  for (guint card = 0; card < self->n_cards; card++)
    {
      /* With no branch, which could not be predicted. */
      guint under = get_under (self, state, card);
      over[under == card ? self->n_cards : under] = (guint8) card;
      bottoms[n_columns] = (guint8) card;
      n_columns += under == card;
    }
  return n_columns;
}

static guint
successors (const guint64 *state, guint64 *children, gpointer data)
{
  const PonderCardsSpace *self = data;
  guint8 over[PONDER_DEAL_MAX_CARDS + 1], tops[PONDER_DEAL_MAX_COLUMNS + 1];
  guint n_used = read_columns (self, state, over, tops), n_words = self->space.n_words;
  guint n_tops = 0, n_children = 0;

  for (guint card = 0; card < self->n_cards; card++)
    {
      tops[n_tops] = (guint8) card;
      n_tops += over[card] == card;
    }
  for (guint from = 0; from < n_tops; from++)
    {
      /* A lone card that went to an empty column would leave the same state. */
      guint card = tops[from];
      gboolean may_go_alone =
          n_used < self->deal.n_columns && get_under (self, state, card) != card;
      for (guint to = 0; to < n_tops; to++)
        if (to == from ? may_go_alone : self->ranks[tops[to]] > self->ranks[card])
          {
            guint64 *child = children + (gsize) n_children++ * n_words;
            ponder_state_copy (child, state, n_words);
            set_under (self, child, card, tops[to]);
          }
    }
  return n_children;
}

static inline gboolean
fits (const PonderCardsSpace *self, guint card, guint under)
{
  return under - self->cards[card].least
         <= (guint) (self->cards[card].most - self->cards[card].least);
}

static gboolean
is_goal (const guint64 *state, gpointer data)
{
  const PonderCardsSpace *self = data;

  for (guint card = 0; card < self->n_cards; card++)
    if (!fits (self, card, get_under (self, state, card)))
      return FALSE;
  return TRUE;
}

static guint32
count_misplaced (const PonderCardsSpace *self, const guint64 *state)
{
  guint8 is_settled[PONDER_DEAL_MAX_CARDS];
  guint32 count = self->n_cards;

  /* A card fits only on itself or on an earlier one, so one pass does. */
  for (guint card = 0; card < self->n_cards; card++)
    {
      guint under = get_under (self, state, card);
      is_settled[card] = (guint8) fits (self, card, under);
      is_settled[card] &= is_settled[MIN (under, card)];
      count -= is_settled[card];
    }
  return count;
}

static guint32
estimate (const guint64 *state, gpointer data)
{
  const PonderCardsSpace *self = data;
  guint32 misplaced = count_misplaced (self, state);

  if (self->patterns == NULL)
    return misplaced;

  guint8 over[PONDER_DEAL_MAX_CARDS + 1], bottoms[PONDER_DEAL_MAX_COLUMNS + 1];
  guint n_used = read_columns (self, state, over, bottoms);
  PonderPile piles[PONDER_DEAL_MAX_COLUMNS] = { 0 };
  for (guint column = 0; column < n_used; column++)
    for (guint card = bottoms[column];; card = over[card])
      {
        piles[column] = ponder_card_patterns_add (self->patterns, piles[column], self->ranks[card]);
        if (over[card] == card)
          break;
      }

  guint32 distance = ponder_card_patterns_get (self->patterns, piles);
  return MAX (misplaced, distance);
}

static int
compare_cards (const void *first, const void *second)
{
  PonderCard card = ((const Card *) first)->card, other = ((const Card *) second)->card;

  return card.colour != other.colour ? (int) card.colour - (int) other.colour
                                     : (int) other.number - (int) card.number;
}

static guint
find_card (const PonderCardsSpace *self, PonderCard card)
{
  guint index = 0;

  while (!ponder_card_equal (self->cards[index].card, card))
    index++;
  return index;
}

static void
number_cards (PonderCardsSpace *self)
{
  guint bits = g_bit_storage (MAX (self->n_cards, 2) - 1), per_word = 64 / bits;

  self->field_mask = (1U << bits) - 1;
  self->space.n_words = MAX (1, (self->n_cards + per_word - 1) / per_word);
  for (guint i = 0; i < self->n_cards; i++)
    self->cards[i].card = self->deal.cards[i];
  qsort (self->cards, self->n_cards, sizeof (Card), compare_cards);

  for (guint i = 0, greatest = 0; i < self->n_cards; i++)
    {
      Card *card = &self->cards[i];
      if (card->card.colour != self->cards[greatest].card.colour)
        greatest = i;

      gboolean is_bound = self->goal == PONDER_CARDS_WHOLE && i > greatest;
      *card = (Card){ card->card, (guint8) (i / per_word), (guint8) (i % per_word * bits),
                      (guint8) (is_bound ? i - 1 : greatest), (guint8) (is_bound ? i - 1 : i) };
      self->ranks[i] = (guint8) ponder_card_rank (&self->deal, card->card);
    }
}

PonderCardsSpace *
ponder_cards_space_new (const PonderDeal *deal, PonderCardsGoal goal)
{
  PonderCardsSpace *self = g_new0 (PonderCardsSpace, 1);

  self->space = (PonderStateSpace){ .max_children = deal->n_columns * (deal->n_columns + 1) / 2,
                                    .start = self->start,
                                    .data = self,
                                    .successors = successors,
                                    .is_goal = is_goal,
                                    .estimate = estimate };
  self->deal = *deal;
  self->goal = goal;
  self->n_cards = ponder_deal_count (deal);
  number_cards (self);
  for (guint column = 0; column < deal->n_columns; column++)
    for (guint row = 0; row < ponder_deal_height (deal, column); row++)
      set_under (self, self->start, find_card (self, ponder_deal_card (deal, column, row)),
                 find_card (self, ponder_deal_card (deal, column, row > 0 ? row - 1 : 0)));
  return self;
}

void
ponder_cards_space_free (PonderCardsSpace *self)
{
  g_clear_pointer (&self->patterns, ponder_card_patterns_free);
  g_free (self);
}

const PonderStateSpace *
ponder_cards_space_get (PonderCardsSpace *self)
{
  return &self->space;
}

static void
follow_stop (PonderMonitor *monitor, gboolean is_sample, gpointer leader)
{
  if (ponder_monitor_stopped (leader) != PONDER_STOP_NONE)
    ponder_monitor_stop (monitor, ponder_monitor_stopped (leader));
}

/* Whether A* ends within `size` bytes by misplaced cards alone. It streams nothing. */
static gboolean
is_easy (const PonderCardsSpace *self, gsize size, PonderMonitor *monitor)
{
  PonderMonitor trial;
  g_auto (PonderSearch) search = { .algorithm = PONDER_SEARCH_ASTAR };

  ponder_monitor_init (&trial);
  trial.memory_limit = size;
  trial.reported = follow_stop;
  trial.data = monitor;
  return ponder_search_run (&search, &self->space, &trial) != PONDER_STOPPED;
}

/* A large database is built only for a deal that a search of half its size cannot do without it.
 * Counting bytes and not time keeps the outcome the same in every run. */
gboolean
ponder_cards_space_add_patterns (PonderCardsSpace *self, PonderMonitor *monitor)
{
  gsize cap = MIN (MAX_PATTERNS_SIZE, ponder_memory_left (monitor) / 2);
  double size = ponder_card_patterns_forecast (&self->deal) * BYTES_A_COLUMN * self->deal.n_columns;

  self->patterns =
      ponder_card_patterns_new (&self->deal, self->goal, MIN (QUICK_PATTERNS_SIZE, cap), monitor);
  if (self->patterns == NULL && size <= (double) cap && !is_easy (self, (gsize) size / 2, monitor))
    self->patterns = ponder_card_patterns_new (&self->deal, self->goal, cap, monitor);
  return ponder_monitor_stopped (monitor) == PONDER_STOP_NONE;
}

guint32
ponder_cards_space_count_patterns (const PonderCardsSpace *self)
{
  return self->patterns != NULL ? ponder_card_patterns_count (self->patterns) : 0;
}

void
ponder_cards_space_unpack (const PonderCardsSpace *self, const guint64 *state, PonderDeal *position)
{
  guint8 over[PONDER_DEAL_MAX_CARDS + 1], bottoms[PONDER_DEAL_MAX_COLUMNS + 1];
  guint n_used = read_columns (self, state, over, bottoms), next = 0;

  *position = (PonderDeal){ 0 };
  for (guint column = 0; column < self->deal.n_columns; column++)
    {
      guint card = ponder_deal_height (&self->deal, column) > 0
                       ? find_card (self, ponder_deal_card (&self->deal, column, 0))
                       : self->n_cards;
      ponder_deal_add_column (position);
      if (card == self->n_cards || get_under (self, state, card) != card)
        {
          /* The place is free for the next column that was not dealt. */
          while (next < n_used && get_under (self, self->start, bottoms[next]) == bottoms[next])
            next++;
          if (next == n_used)
            continue;
          card = bottoms[next++];
        }
      for (guint row = 0;; card = over[card])
        {
          ponder_deal_insert (position, column, row++, self->cards[card].card);
          if (over[card] == card)
            break;
        }
    }
}

PonderCardMove
ponder_cards_space_find_move (const PonderCardsSpace *self, const PonderDeal *position,
                              const guint64 *next)
{
  for (PonderCardMove move = { 0 }; move.from < position->n_columns; move.from++)
    for (move.to = 0; move.to < position->n_columns; move.to++)
      if (ponder_deal_allows (position, move))
        {
          guint card = find_card (self, ponder_deal_top (position, move.from));
          guint under = get_under (self, next, card);
          if (ponder_deal_height (position, move.to) > 0
                  ? under == find_card (self, ponder_deal_top (position, move.to))
                  : under == card && ponder_deal_height (position, move.from) > 1)
            return move;
        }
  g_return_val_if_reached ((PonderCardMove){ 0 });
}
