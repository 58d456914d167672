/* A model of any method, put to use. A score is a log probability, give or take a constant that is
 * the same for all authors, so a text's scores are the sums of its sentences'. */
#pragma once

#include "daemon/modules/authors/gram-table.h"
#include "daemon/modules/authors/svm.h"

typedef struct
{
  PonderModel *model;
  PonderMethod method;
  GPtrArray *names;
  guint n_authors;
  PonderGramTable grams; /* of words, or for `combined` of characters */

  /*< private >*/
  gboolean normalises, has_positions;
  const double *priors, *blend;
  PonderKeyTable words;
  PonderSvm svm;
  gpointer copy; /* of its tables, or NULL */
  PonderFeatures features;
  GArray *letters, *symbols, *keys, *chances;
} PonderClassifier;

/* Each word as it was typed, and what it added to each author's score. */
typedef struct
{
  GArray *words;  /* of PonderToken */
  GArray *scores; /* of double, a row a word */
} PonderEvidence;

/* Takes over `model`, even on failure. */
PonderClassifier *ponder_classifier_new (PonderModel *model, GError **error);
void ponder_classifier_free (PonderClassifier *self);

/* Gets ready for a text of about that length. */
void ponder_classifier_expect (PonderClassifier *self, gsize n_letters, PonderMonitor *monitor);

/* Sets the scores of a text of which nothing has been read. */
void ponder_classifier_begin (const PonderClassifier *self, double *scores);

/* Adds a line's scores, and appends to `evidence` unless that is NULL. */
void ponder_classifier_read (PonderClassifier *self, PonderToken line, double *scores,
                             PonderEvidence *evidence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderClassifier, ponder_classifier_free)
