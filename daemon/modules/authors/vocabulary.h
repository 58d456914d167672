/* A sentence as the symbols that an n-gram model counts: its words' numbers, or its characters. */
#pragma once

#include "daemon/modules/authors/corpus.h"
#include "daemon/modules/authors/key-index.h"

enum
{
  PONDER_SYMBOL_UNKNOWN,
  PONDER_SYMBOL_START,
  PONDER_SYMBOL_END,
  PONDER_N_MARKS,
};

/* The words of all authors together. It starts as zeros. */
typedef struct
{
  PonderKeyIndex index;
  GString *spellings; /* in the order of their numbers, each with a newline after it */
} PonderVocabulary;

guint64 ponder_word_key (PonderLetters word);

/* Numbers the marks, and then the words that are used at least `min_count` times. */
gboolean ponder_vocabulary_build (PonderVocabulary *self, const PonderCorpus *corpus,
                                  guint min_count, PonderMonitor *monitor);

/* As the tensors "words" and "spellings". */
void ponder_vocabulary_store (PonderVocabulary *self, PonderModel *model);
void ponder_vocabulary_clear (PonderVocabulary *self);

/* Sets `symbols`, an array of guint32, to the sentence between its start and end marks. With no
 * `words` the symbols are characters. */
void ponder_symbols_spell (GArray *symbols, PonderLetters sentence, const PonderKeyTable *words);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderVocabulary, ponder_vocabulary_clear)
