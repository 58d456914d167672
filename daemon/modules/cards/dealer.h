/* Deals games that can be solved. */
#pragma once

#include "common/base/random.h"
#include "common/problems/cards/deal.h"

/* A whole deck, from which either goal can be reached. There must be a column for each colour, and
 * no more cards than a deal holds. */
void ponder_deal_generate (PonderDeal *self, guint n_columns, guint n_colours, guint n_each,
                           PonderRandom *random);
