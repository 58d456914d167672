/* Playing by hand, with hints. A game starts from whatever the table shows, and edits nothing. */
#pragma once

#include "gui/pages/cards/table.h"
#include "gui/shell/page.h"

typedef struct _PonderCardsPlay PonderCardsPlay;

/* `deal` is the page's. It and the table must outlive this. */
PonderCardsPlay *ponder_cards_play_new (PonderPage *page, PonderCardTable *table,
                                        const PonderDeal *deal);
void ponder_cards_play_free (PonderCardsPlay *self);

/* Hint, Take Back and Start Again, for the page's bar. */
GtkWidget *ponder_cards_play_get_tools (PonderCardsPlay *self);

/* Makes the table's cards follow the rules. */
void ponder_cards_play_take_table (PonderCardsPlay *self);

/* Drops the moves played and any hint awaited, as the table is to show something else. */
void ponder_cards_play_forget (PonderCardsPlay *self);
