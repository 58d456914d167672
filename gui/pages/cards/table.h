/* Cards that glide to their places, and are moved by pointer or keyboard, under a line of words.
 *
 * A card is dragged, or is picked up by one click and put down by the next. A digit does the same
 * for the top of that column. Up or Down shows a cursor, which the arrows move and Space presses.
 * The table moves nothing itself: it tells its handlers. */
#pragma once

#include "common/base/cell.h"
#include "common/problems/cards/deal.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_CARD_TABLE (ponder_card_table_get_type ())
G_DECLARE_FINAL_TYPE (PonderCardTable, ponder_card_table, PONDER, CARD_TABLE, GtkBox)

typedef struct
{
  /* The row of `to` is counted with the card already taken out. */
  void (*dropped) (PonderCell from, PonderCell to, gpointer data);

  /* For Delete. Where it is NULL this is a game, in which only top cards can be picked up. */
  void (*deleted) (PonderCell place, gpointer data);
} PonderCardTableHandlers;

void ponder_card_table_set_handlers (PonderCardTable *self, const PonderCardTableHandlers *handlers,
                                     gpointer data);

/* Also takes away the hint, the words and any card held. */
void ponder_card_table_show (PonderCardTable *self, const PonderDeal *deal, gboolean glides);
const PonderDeal *ponder_card_table_get_deal (PonderCardTable *self);

/* The cards shrink when a column grows tall. This lets them grow again. */
void ponder_card_table_refit (PonderCardTable *self);

/* Cards that lie as they may in this goal get a tick. */
void ponder_card_table_set_goal (PonderCardTable *self, PonderCardsGoal goal);
PonderCardsGoal ponder_card_table_get_goal (PonderCardTable *self);

/* The card that has been picked up, or PONDER_NO_CELL. */
PonderCell ponder_card_table_get_held (PonderCardTable *self);

void ponder_card_table_show_hint (PonderCardTable *self, PonderCardMove move);

/* Marks a checked answer's bad move, or with NULL the cards that it leaves out of place. */
void ponder_card_table_show_fault (PonderCardTable *self, const PonderCardMove *move);

void ponder_card_table_say (PonderCardTable *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
