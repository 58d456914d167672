/* Editing the deal, and asking for a new one. Each edit reaches the page as its new text. */
#pragma once

#include "gui/pages/cards/table.h"
#include "gui/shell/page.h"

typedef struct _PonderCardsEditor PonderCardsEditor;

/* `deal` is the page's. It and the table must outlive this. */
PonderCardsEditor *ponder_cards_editor_new (PonderPage *page, PonderCardTable *table,
                                            const PonderDeal *deal);
void ponder_cards_editor_free (PonderCardsEditor *self);

/* For the page's bar: what adds and removes cards and columns, and New Deal. */
GtkWidget *ponder_cards_editor_get_tools (PonderCardsEditor *self);
GtkWidget *ponder_cards_editor_get_dealer (PonderCardsEditor *self);

/* Lets the table's cards go anywhere. The table must show the deal. */
void ponder_cards_editor_take_table (PonderCardsEditor *self);
