/* Every author's n-gram model, in the form of an ARPA file, ready to score with.
 *
 * There is a row for each n-gram that any author used, so one look-up serves them all. It holds
 * each author's ln P(last symbol | those before), and then each author's ln of the weight for
 * backing off from the n-gram as a context. Row 0 is the empty n-gram, whose probability is that of
 * an unknown symbol. */
#pragma once

#include "daemon/modules/authors/vocabulary.h"

#define PONDER_EMPTY_GRAM_KEY G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

typedef struct
{
  PonderKeyTable keys;
  const float *rows;
  guint order, n_authors;
} PonderGramTable;

/* The keys of the n-grams that end at one place, by their lengths. */
typedef struct
{
  guint64 of_length[PONDER_MAX_ORDER + 1];
} PonderGramKeys;

/* Sets `keys`, an array of the above, for each place in `symbols`, and starts to fetch the slots
 * of the longest. */
const PonderGramKeys *ponder_gram_keys_make (GArray *keys, GArray *symbols, guint order,
                                             const PonderKeyTable *table);

gboolean ponder_gram_table_load (PonderGramTable *self, const PonderModel *model, guint n_authors);

/* Sets `chances` to a row for each symbol after the first: its ln probability under each author.
 * `keys` is room to work in. */
void ponder_gram_table_score (const PonderGramTable *self, GArray *symbols, GArray *keys,
                              float *chances);
