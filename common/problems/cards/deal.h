/* The card-sorting game: columns of cards, and its rules. Columns and rows count from 0 here. */
#pragma once

#include "common/base/numbers.h"

#define PONDER_DEAL_MAX_COLUMNS 32
#define PONDER_DEAL_MAX_CARDS 250
#define PONDER_CARD_MAX_NUMBER 999

typedef struct
{
  guint number;
  gunichar colour; /* a letter, in lower case */
} PonderCard;

/* In the order of the choices of --goal. */
typedef enum
{
  PONDER_CARDS_SPLIT, /* each column is of one colour, and descends */
  PONDER_CARDS_WHOLE, /* and each colour is in one column */
} PonderCardsGoal;

/* A plain value. No card stands twice. */
typedef struct
{
  guint n_columns;
  guint8 starts[PONDER_DEAL_MAX_COLUMNS + 1]; /* of each column in `cards`, and then their end */
  PonderCard cards[PONDER_DEAL_MAX_CARDS];    /* column by column, the bottom card first */
} PonderDeal;

typedef struct
{
  guint from, to;
} PonderCardMove;

/* Such as "5g". */
PonderDigits ponder_card_name (PonderCard card);

static inline gboolean
ponder_card_equal (PonderCard card, PonderCard other)
{
  return card.number == other.number && card.colour == other.colour;
}

static inline guint
ponder_deal_count (const PonderDeal *self)
{
  return self->starts[self->n_columns];
}

static inline guint
ponder_deal_height (const PonderDeal *self, guint column)
{
  return (guint) (self->starts[column + 1] - self->starts[column]);
}

static inline PonderCard
ponder_deal_card (const PonderDeal *self, guint column, guint row)
{
  return self->cards[self->starts[column] + row];
}

/* The column must not be empty. */
static inline PonderCard
ponder_deal_top (const PonderDeal *self, guint column)
{
  return self->cards[self->starts[column + 1] - 1];
}

/* The card's place in `cards`, or -1. */
int ponder_deal_find (const PonderDeal *self, PonderCard card);

guint ponder_deal_count_colours (const PonderDeal *self);
guint ponder_deal_count_of_colour (const PonderDeal *self, gunichar colour);

/* Edits, which heed no rule. There must be room for what is added. */
void ponder_deal_add_column (PonderDeal *self);
void ponder_deal_insert (PonderDeal *self, guint column, guint row, PonderCard card);
PonderCard ponder_deal_remove (PonderDeal *self, guint column, guint row);
void ponder_deal_move (PonderDeal *self, PonderCardMove move);

/* Whether the rules allow it: a top card goes to an empty column, or onto a greater number. */
gboolean ponder_deal_allows (const PonderDeal *self, PonderCardMove move);

/* How many cards at the bottom of the column lie as they may in the goal. */
guint ponder_deal_count_settled (const PonderDeal *self, guint column, PonderCardsGoal goal);

/* All the other cards, each of which must move at least once. With none, the goal is reached. */
guint ponder_deal_count_misplaced (const PonderDeal *self, PonderCardsGoal goal);
