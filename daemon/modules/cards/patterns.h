/* A pattern database: the game with its colours erased, solved in full.
 *
 * Colours never restrict a move, so every real solution also solves the colourless game, whose
 * distances are therefore never too high. And that game is far smaller, as cards of one number are
 * alike in it. */
#pragma once

#include "common/problems/cards/deal.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderCardPatterns PonderCardPatterns;

/* Names a column of colourless cards. The empty one is 0. */
typedef guint16 PonderPile;

/* How many different numbers in the deal are less than the card's. */
guint ponder_card_rank (const PonderDeal *deal, PonderCard card);

/* NULL if the monitor stopped, or if building would take more than about `max_size` bytes. */
PonderCardPatterns *ponder_card_patterns_new (const PonderDeal *deal, PonderCardsGoal goal,
                                              gsize max_size, PonderMonitor *monitor);
void ponder_card_patterns_free (PonderCardPatterns *self);

guint32 ponder_card_patterns_count (const PonderCardPatterns *self);

/* The pile with one more card on top. It must be one that the deal can lead to. */
PonderPile ponder_card_patterns_add (const PonderCardPatterns *self, PonderPile pile, guint rank);

/* The moves needed, or PONDER_DEAD_END. `piles` are all the columns, in any order. */
guint32 ponder_card_patterns_get (const PonderCardPatterns *self, const PonderPile *piles);
