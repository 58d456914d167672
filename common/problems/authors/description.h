/* The actions of `ponder authors`, and the words for their steps. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --method. */
typedef enum
{
  PONDER_METHOD_UNIGRAM,
  PONDER_METHOD_BIGRAM,
  PONDER_METHOD_BACKOFF,
  PONDER_METHOD_KNESER_NEY,
  PONDER_METHOD_LINEAR,
  PONDER_METHOD_COMBINED,
  PONDER_N_METHODS,
} PonderMethod;

#define PONDER_MAX_ORDER 6
#define PONDER_N_FOLDS 5

/* It has a word for each of the bundled voices. */
#define PONDER_AUTHORS_EXAMPLE_LINE "The king shall stir the fog gently"

extern const PonderChoice ponder_authors_methods[];
extern const PonderModule ponder_authors_module;

static inline gboolean
ponder_method_is_word_model (PonderMethod method)
{
  return method < PONDER_METHOD_LINEAR;
}

void ponder_authors_word_step (PonderStep step, GString *words);
