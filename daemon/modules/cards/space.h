/* The card game as a space for search.
 *
 * A position is packed as the card that each card lies on. That says nothing of which column is
 * which, so positions that differ only in the order of their columns are one state, with no
 * sorting; and a move rewrites one field. Up to 16 cards fit in one word. */
#pragma once

#include "common/problems/cards/deal.h"
#include "daemon/algorithms/monitor.h"
#include "daemon/algorithms/state-space.h"

typedef struct _PonderCardsSpace PonderCardsSpace;

/* Its estimate is the number of misplaced cards. */
PonderCardsSpace *ponder_cards_space_new (const PonderDeal *deal, PonderCardsGoal goal);
void ponder_cards_space_free (PonderCardsSpace *self);

const PonderStateSpace *ponder_cards_space_get (PonderCardsSpace *self);

/* Strengthens the estimate with a pattern database, unless that would be too large. FALSE if the
 * monitor stopped. The monitor must outlive the space. */
gboolean ponder_cards_space_add_patterns (PonderCardsSpace *self, PonderMonitor *monitor);

/* 0 where there is no database. */
guint32 ponder_cards_space_count_patterns (const PonderCardsSpace *self);

/* Lays a state out. A column whose bottom card is as dealt stays where it was. */
void ponder_cards_space_unpack (const PonderCardsSpace *self, const guint64 *state,
                                PonderDeal *position);

/* The move from `position` to `next`, a child of its state. Of empty columns it takes the first. */
PonderCardMove ponder_cards_space_find_move (const PonderCardsSpace *self,
                                             const PonderDeal *position, const guint64 *next);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCardsSpace, ponder_cards_space_free)
