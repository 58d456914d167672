/* Training n-gram models, of words or of characters.
 *
 * The corpus is hashed once, into a number for the longest n-gram that ends at each place. After
 * that a model, with or without a fold, is a few passes over flat arrays. A held-out n-gram has its
 * row like any other, so scoring a fold needs no look-up either. */
#pragma once

#include "daemon/modules/authors/gram-table.h"

typedef struct _PonderGramCounts PonderGramCounts;

/* The weights of P(word | previous) and of P(word), and what is added to them. */
typedef struct
{
  double bigram, unigram, floor;
} PonderMixture;

/* With no `words`, of characters. The corpus must outlive it. */
PonderGramCounts *ponder_gram_counts_new (const PonderCorpus *corpus, const PonderKeyTable *words,
                                          guint order, PonderMonitor *monitor);
void ponder_gram_counts_free (PonderGramCounts *self);

guint32 ponder_gram_counts_size (const PonderGramCounts *self);

/* How many symbols there are to predict, the unknown one included. */
guint32 ponder_gram_counts_n_symbols (const PonderGramCounts *self);

/* Interpolated Kneser-Ney (Chen and Goodman, 1998), with the strength of a Pitman-Yor process
 * (Teh, 2006). It leaves out `fold`, unless that is PONDER_N_FOLDS. */
gboolean ponder_gram_counts_smooth (PonderGramCounts *self, guint fold, double discount,
                                    double strength);

/* The course's models, from relative frequencies. The order is 1 or 2. */
gboolean ponder_gram_counts_mix (PonderGramCounts *self, PonderMixture mixture);

/* After either of those, sets each author's ln probability of a sentence of the corpus. */
void ponder_gram_counts_score (const PonderGramCounts *self, gsize sentence, float *scores);

/* Gives the model its table, and for words what an ARPA file needs too. Only freeing may follow. */
gboolean ponder_gram_counts_store (PonderGramCounts *self, PonderModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderGramCounts, ponder_gram_counts_free)
