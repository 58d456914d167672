/* Turns the scores of the SVM and of the character model into probabilities:
 *
 *   score = w1·svm + w2·lm + bias[author] + slope[author]·length,
 *
 * and a softmax. The weights are w1, w2, and then a bias and a slope for each author. */
#pragma once

#include "daemon/modules/authors/corpus.h"

enum
{
  PONDER_BLEND_SVM,
  PONDER_BLEND_LM,
  PONDER_BLEND_AUTHORS,
};

/* A sentence, as scored by models that had not seen it. */
typedef struct
{
  const float *svm, *lm;
  guint length, author;
} PonderScored;

static inline guint
ponder_blend_size (guint n_authors)
{
  return PONDER_BLEND_AUTHORS + 2 * n_authors;
}

/* The weights to start from, and to keep where there is too little to fit them on. */
double *ponder_blend_new (guint n_authors, gboolean has_lm);

void ponder_blend_apply (const double *weights, guint n_authors, const PonderScored *sentence,
                         double *scores);

/* Minimises the log-loss, in which every author counts the same, by Newton's method. Without
 * `has_lm` only w1 moves, so the SVM's verdicts stand. FALSE if the monitor stopped it. */
gboolean ponder_blend_fit (double *weights, guint n_authors, gboolean has_lm,
                           const PonderScored *sentences, gsize n_sentences,
                           PonderMonitor *monitor);

/* Sets `chances`, which may be `scores`, and gives the place of the first of the highest. */
guint ponder_softmax (const double *scores, guint count, double *chances);
