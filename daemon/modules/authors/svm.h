/* One-against-rest support vector machines over features that are scaled by their naive-Bayes log
 * ratios (after Wang and Manning, 2012), fitted by dual coordinate descent (Hsieh et al., 2008).
 *
 * For one author a feature's value is the root of its `scale`, and the sentence is then made of
 * length 1. A stored `weight` has that root multiplied in, so the score is
 *
 *   sum (weight) / sqrt (sum (scale)) + bias.
 *
 * The time goes in fetching rows, so a row serves four authors, as one vector. */
#pragma once

#include "daemon/modules/authors/features.h"
#include "daemon/modules/authors/key-index.h"

#define PONDER_LANES 4

typedef float PonderLanes
    __attribute__ ((vector_size (PONDER_LANES * sizeof (float)), aligned (4)));

typedef struct
{
  PonderLanes weight, scale;
} PonderSvmRow;

typedef struct
{
  PonderKeyTable keys;
  const PonderSvmRow *rows; /* every feature for the first four authors, then for the next four */
  const float *biases;
  guint n_authors;
} PonderSvm;

gboolean ponder_svm_load (PonderSvm *self, const PonderModel *model, guint n_authors);

/* A mapped file has small pages, which are slow to read at random. Where scoring that many letters
 * would repay it, this moves the tables to a block of huge ones, which the caller frees. */
gpointer ponder_svm_copy (PonderSvm *self, gsize n_letters, PonderMonitor *monitor);

/* Sets each author's score. Unless `by_word` is NULL, it adds `factor` times each word's part of
 * the scores to that word's row there. It uses `features` up. */
void ponder_svm_score (const PonderSvm *self, PonderFeatures *features, float *scores,
                       double factor, double *by_word);

typedef struct _PonderSvmTrainer PonderSvmTrainer;

/* Finds and numbers the corpus's features. The corpus must outlive it. */
PonderSvmTrainer *ponder_svm_trainer_new (const PonderCorpus *corpus, gboolean with_positions,
                                          PonderMonitor *monitor);
void ponder_svm_trainer_free (PonderSvmTrainer *self);

guint32 ponder_svm_trainer_size (const PonderSvmTrainer *self);

/* Leaves out `fold`, unless that is PONDER_N_FOLDS. */
gboolean ponder_svm_trainer_fit (PonderSvmTrainer *self, guint fold, guint64 seed);

/* After a fit, sets each author's score for a sentence of the corpus. */
void ponder_svm_trainer_score (const PonderSvmTrainer *self, gsize sentence, float *scores);

/* Only freeing may follow. */
void ponder_svm_trainer_store (PonderSvmTrainer *self, PonderModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderSvmTrainer, ponder_svm_trainer_free)
