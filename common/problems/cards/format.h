/* A deal as text: a line "K M N", and then a line for each column, such as "5g 5r 4y" or "#". Also
 * as JSON: an array of the cards' names for each column. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/cards/deal.h"
#include "common/protocol/json.h"

/* A number and a letter, in either order and either case. */
gboolean ponder_card_parse (PonderToken word, PonderCard *card);

/* The cards are taken as listed, and a header that miscounts them draws a warning. A failure leaves
 * `self` as it was. */
gboolean ponder_deal_read (PonderDeal *self, PonderReader *reader, GError **error);

/* The whole file, with a header that counts the cards as they are. */
char *ponder_deal_write (const PonderDeal *self);

/* Only the columns, with `separator` between them. */
void ponder_deal_append_columns (const PonderDeal *self, const char *separator, GString *text);

void ponder_deal_write_json (const PonderDeal *self, PonderWriter *writer, const char *key);

/* In a step or a view a deal is one string, `table`, with " | " between its columns. */
void ponder_deal_write_table (const PonderDeal *self, PonderWriter *writer);

/* Each is FALSE, and leaves `self` as it was, for what is not a deal. Both take NULL. */
gboolean ponder_deal_from_json (PonderDeal *self, JsonArray *columns);
gboolean ponder_deal_from_table (PonderDeal *self, const char *table);
