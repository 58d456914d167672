#include "daemon/modules/authors/vocabulary.h"

guint64
ponder_word_key (PonderLetters word)
{
  guint64 key = 0;

  for (guint i = 0; i < word.length; i++)
    key = ponder_key_extend (key, word.letters[i]);
  return key;
}

static gboolean
add_word (PonderVocabulary *self, PonderLetters word, PonderMonitor *monitor)
{
  guint32 before = self->index.table.count;

  if (!ponder_key_index_reserve (&self->index, 1, monitor))
    return FALSE;
  if (ponder_key_index_add (&self->index, ponder_word_key (word)) < before)
    return TRUE;
  for (guint i = 0; i < word.length; i++)
    g_string_append_unichar (self->spellings, word.letters[i]);
  g_string_append_c (self->spellings, '\n');
  return TRUE;
}

gboolean
ponder_vocabulary_build (PonderVocabulary *self, const PonderCorpus *corpus, guint min_count,
                         PonderMonitor *monitor)
{
  static const PonderLetters marks[] = { { U"<unk>", 5 }, { U"<s>", 3 }, { U"</s>", 4 } };
  g_auto (PonderKeyIndex) all = { 0 };
  ponder_autofree guint32 *counts = NULL;
  PonderLetters word;

  self->spellings = g_string_new (NULL);
  for (guint i = 0; i < PONDER_N_MARKS; i++)
    if (!add_word (self, marks[i], monitor))
      return FALSE;
  for (gsize i = 0; i < corpus->n_sentences; i++)
    {
      PonderLetters rest = ponder_corpus_letters (corpus, i);
      if (!ponder_key_index_reserve (&all, rest.length, monitor)
          || !ponder_reserve (monitor, counts, all.table.count + rest.length)
          || !ponder_work_goes_on (monitor))
        return FALSE;
      while (ponder_letters_next_word (&rest, &word))
        if (++counts[ponder_key_index_add (&all, ponder_word_key (word))] == min_count
            && !add_word (self, word, monitor))
          return FALSE;
    }
  return TRUE;
}

void
ponder_vocabulary_store (PonderVocabulary *self, PonderModel *model)
{
  PonderTensor spellings = { PONDER_TENSOR_U8, NULL, 1, { self->spellings->len } };

  spellings.data = g_string_free (g_steal_pointer (&self->spellings), FALSE);
  ponder_model_add (model, "spellings", spellings, g_free);
  ponder_key_index_store (&self->index, model, "words");
}

void
ponder_vocabulary_clear (PonderVocabulary *self)
{
  ponder_key_index_clear (&self->index);
  if (self->spellings != NULL)
    g_string_free (self->spellings, TRUE);
}

void
ponder_symbols_spell (GArray *symbols, PonderLetters sentence, const PonderKeyTable *words)
{
  guint32 *out = (guint32 *) (gpointer) g_array_set_size (symbols, sentence.length + 2)->data;
  guint count = 0;
  PonderLetters word;

  out[count++] = PONDER_SYMBOL_START;
  for (guint i = 0; words == NULL && i < sentence.length; i++)
    out[count++] = PONDER_N_MARKS + sentence.letters[i];
  while (words != NULL && ponder_letters_next_word (&sentence, &word))
    {
      /* A "<s>" in the text is no mark. */
      guint32 number = ponder_key_find (words, ponder_word_key (word));
      out[count++] =
          number == PONDER_NO_KEY || number < PONDER_N_MARKS ? PONDER_SYMBOL_UNKNOWN : number;
    }
  out[count++] = PONDER_SYMBOL_END;
  g_array_set_size (symbols, count);
}
