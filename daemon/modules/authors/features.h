/* A sentence's binary features, as keys: its character 1- to 4-grams, its word 1- and 2-grams, and
 * its letter 1- and 2-grams by their distance from either end. */
#pragma once

#include "daemon/modules/authors/corpus.h"

/* It starts as zeros, and is used for one sentence after another. */
typedef struct
{
  guint count;
  guint64 *keys;    /* each once */
  guint32 *words;   /* for each, the word in which it ends, from 0 */
  guint32 *numbers; /* room for as many, for whoever looks them up */

  /*< private >*/
  gsize capacity;
  guint64 *met;
  gsize met_mask;
} PonderFeatures;

void ponder_features_find (PonderFeatures *self, PonderLetters sentence, gboolean with_positions);
void ponder_features_clear (PonderFeatures *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderFeatures, ponder_features_clear)
