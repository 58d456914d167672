/* From a corpus to a model, by any method. */
#pragma once

#include "daemon/job/model.h"
#include "daemon/modules/authors/corpus.h"

#define PONDER_AUTHORS_KIND "authors"
#define PONDER_AUTHORS_VERSION 1

typedef struct
{
  PonderMethod method;
  gboolean normalises, has_positions;
  double lambdas[3]; /* of the bigram, the unigram and ε */
  double epsilon;
  guint min_count, order;
  guint64 seed;
} PonderRecipe;

/* From options of `train`. One that `params` lacks has its default. */
PonderRecipe ponder_recipe_new (JsonObject *params);

/* The job is for its monitor, its warnings and its trace. NULL if the monitor stopped it. */
PonderModel *ponder_authors_train (const PonderCorpus *corpus, const PonderRecipe *recipe,
                                   PonderJob *job);
