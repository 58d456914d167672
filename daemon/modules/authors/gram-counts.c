#include "daemon/modules/authors/gram-counts.h"

#include "common/base/numbers.h"

#define EMPTY 0
#define LOOK_AHEAD 16

/* Both shorter n-grams have lower numbers than the n-gram itself. */
typedef struct
{
  guint32 context; /* less its last symbol */
  guint32 suffix;  /* less its first */
  guint32 symbol;  /* its last */
} Gram;

/* Of one n-gram by one author. */
typedef struct
{
  guint32 count;
  guint32 total,
      types; /* of the n-grams whose context it is: their counts, and how many have one */
} Tally;

struct _PonderGramCounts
{
  const PonderCorpus *corpus;
  PonderMonitor *monitor;
  guint order, n_authors;
  gboolean is_of_words;
  guint32 n_unigrams;
  PonderKeyIndex index;
  Gram *grams;
  guint32 *longest; /* for each place in the corpus */
  gsize *starts;    /* of each sentence's places, and the end of the last */
  Tally *tallies;
  float *rows; /* as in gram-table.h, but not yet logarithms */
};

static guint32
intern (PonderGramCounts *self, const PonderGramKeys *keys, guint length, guint32 context,
        guint32 symbol)
{
  guint32 gram = ponder_key_find (&self->index.table, keys->of_length[length]);
  if (gram != PONDER_NO_KEY)
    return gram;

  guint32 suffix =
      length > 1 ? intern (self, keys, length - 1, self->grams[context].suffix, symbol) : EMPTY;
  gram = ponder_key_index_add (&self->index, keys->of_length[length]);
  self->grams[gram] = (Gram){ context, suffix, symbol };
  self->n_unigrams += length == 1;
  return gram;
}

static gboolean
add_sentence (PonderGramCounts *self, gsize sentence, GArray *symbols, GArray *room)
{
  gsize most = (gsize) symbols->len * self->order, place = self->starts[sentence];

  if (!ponder_key_index_reserve (&self->index, most, self->monitor)
      || !ponder_reserve (self->monitor, self->grams, self->index.table.count + most)
      || !ponder_reserve (self->monitor, self->longest, place + symbols->len))
    return FALSE;

  const PonderGramKeys *keys =
      ponder_gram_keys_make (room, symbols, self->order, &self->index.table);
  guint32 gram = intern (self, keys, 1, EMPTY, PONDER_SYMBOL_START);
  for (guint i = 1; i < symbols->len; i++)
    {
      guint32 known =
          ponder_key_find (&self->index.table, keys[i].of_length[MIN (i + 1, self->order)]);
      gram = known != PONDER_NO_KEY ? known
                                    : intern (self, &keys[i], MIN (i + 1, self->order),
                                              i < self->order ? gram : self->grams[gram].suffix,
                                              g_array_index (symbols, guint32, i));
      self->longest[place++] = gram;
    }
  self->starts[sentence + 1] = place;
  return ponder_work_goes_on (self->monitor);
}

PonderGramCounts *
ponder_gram_counts_new (const PonderCorpus *corpus, const PonderKeyTable *words, guint order,
                        PonderMonitor *monitor)
{
  g_autoptr (PonderGramCounts) self = g_new (PonderGramCounts, 1);
  g_autoptr (GArray) symbols = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) room = g_array_new (FALSE, FALSE, sizeof (PonderGramKeys));
  PonderGramKeys unknown = { { PONDER_EMPTY_GRAM_KEY,
                               ponder_key_extend (PONDER_EMPTY_GRAM_KEY, PONDER_SYMBOL_UNKNOWN) } };

  *self = (PonderGramCounts){ corpus, monitor, order, corpus->names->len, words != NULL };
  self->starts = ponder_new (monitor, gsize, corpus->n_sentences + 1);
  if (self->starts == NULL || !ponder_key_index_reserve (&self->index, 2, monitor)
      || !ponder_reserve (monitor, self->grams, 2))
    return NULL;
  ponder_key_index_add (&self->index, PONDER_EMPTY_GRAM_KEY);
  intern (self, &unknown, 1, EMPTY, PONDER_SYMBOL_UNKNOWN);
  for (gsize i = 0; i < corpus->n_sentences; i++)
    {
      ponder_symbols_spell (symbols, ponder_corpus_letters (corpus, i), words);
      if (!add_sentence (self, i, symbols, room))
        return NULL;
    }

  gsize cells = (gsize) self->index.table.count * self->n_authors;
  self->tallies = ponder_new (monitor, Tally, cells);
  self->rows = ponder_new (monitor, float, 2 * cells);
  return self->tallies != NULL && self->rows != NULL ? g_steal_pointer (&self) : NULL;
}

void
ponder_gram_counts_free (PonderGramCounts *self)
{
  ponder_key_index_clear (&self->index);
  ponder_memory_free (self->grams);
  ponder_memory_free (self->longest);
  ponder_memory_free (self->starts);
  ponder_memory_free (self->tallies);
  ponder_memory_free (self->rows);
  g_free (self);
}

guint32
ponder_gram_counts_size (const PonderGramCounts *self)
{
  return self->index.table.count - 1;
}

guint32
ponder_gram_counts_n_symbols (const PonderGramCounts *self)
{
  return self->n_unigrams - 1; /* the start mark is never predicted */
}

static Tally *
tallies_of (const PonderGramCounts *self, guint32 gram)
{
  return self->tallies + (gsize) gram * self->n_authors;
}

static float *
row_of (const PonderGramCounts *self, guint32 gram)
{
  return self->rows + (gsize) gram * 2 * self->n_authors;
}

/* A shorter n-gram is counted each time it occurs, or with `by_types` once for each different
 * symbol before it, which is Kneser and Ney's idea. */
static gboolean
count (PonderGramCounts *self, guint fold, gboolean by_types)
{
  memset (self->tallies, 0, sizeof (Tally) * self->index.table.count * self->n_authors);
  for (gsize i = 0; i < self->corpus->n_sentences; i++)
    {
      const PonderSentence *sentence = &self->corpus->sentences[i];
      if (sentence->fold == fold)
        continue;
      for (gsize place = self->starts[i]; place < self->starts[i + 1]; place++)
        tallies_of (self, self->longest[place])[sentence->author].count++;
      if (!ponder_work_goes_on (self->monitor))
        return FALSE;
    }
  for (guint32 gram = self->index.table.count - 1; gram != EMPTY; gram--)
    {
      const Gram *ahead = &self->grams[gram - MIN (gram, LOOK_AHEAD)];
      const Tally *own = tallies_of (self, gram);
      Tally *context = tallies_of (self, self->grams[gram].context);
      Tally *suffix = tallies_of (self, self->grams[gram].suffix);

      __builtin_prefetch (tallies_of (self, ahead->context));
      __builtin_prefetch (tallies_of (self, ahead->suffix));
      for (guint author = 0; author < self->n_authors; author++)
        {
          guint32 times = own[author].count;
          context[author].total += times;
          context[author].types += times > 0;
          suffix[author].count += by_types ? times > 0 : times;
        }
    }
  return !ponder_monitor_stopped (self->monitor);
}

gboolean
ponder_gram_counts_smooth (PonderGramCounts *self, guint fold, double discount, double strength)
{
  guint n = self->n_authors;
  guint32 size = self->index.table.count;
  float taken = (float) discount, spare = (float) strength;

  if (!count (self, fold, TRUE))
    return FALSE;
  for (guint32 gram = EMPTY; gram < size; gram++)
    {
      const Gram *ahead = &self->grams[MIN (gram + LOOK_AHEAD, size - 1)];
      const Tally *own = tallies_of (self, gram);
      const Tally *context = tallies_of (self, self->grams[gram].context);
      const float *weights = row_of (self, self->grams[gram].context) + n;
      const float *shorter = row_of (self, self->grams[gram].suffix);
      float *row = row_of (self, gram);

      __builtin_prefetch (tallies_of (self, ahead->context));
      __builtin_prefetch (row_of (self, ahead->context) + n);
      __builtin_prefetch (row_of (self, ahead->suffix));
      for (guint author = 0; author < n; author++)
        {
          row[n + author] = own[author].total == 0 ? 1
                                                   : (spare + taken * (float) own[author].types)
                                                         / (spare + (float) own[author].total);
          row[author] = gram == EMPTY ? 1 / (float) ponder_gram_counts_n_symbols (self)
                                      : weights[author] * shorter[author];
          if (gram != EMPTY && own[author].count > 0)
            row[author] +=
                ((float) own[author].count - taken) / (spare + (float) context[author].total);
        }
    }
  return TRUE;
}

gboolean
ponder_gram_counts_mix (PonderGramCounts *self, PonderMixture mixture)
{
  guint n = self->n_authors;

  if (!count (self, PONDER_N_FOLDS, FALSE))
    return FALSE;
  for (guint32 gram = EMPTY; gram < self->index.table.count; gram++)
    {
      const Gram *links = &self->grams[gram];
      gboolean is_unigram = links->context == EMPTY;
      gboolean is_known =
          links->symbol != PONDER_SYMBOL_UNKNOWN
          && (is_unigram || self->grams[links->context].symbol != PONDER_SYMBOL_UNKNOWN);

      for (guint author = 0; author < n; author++)
        {
          Tally *own = &tallies_of (self, gram)[author];
          double chance = gram == EMPTY ? mixture.floor : row_of (self, links->suffix)[author];

          own->count = is_known ? own->count : 0;
          if (own->count > 0)
            chance += (is_unigram ? mixture.unigram : mixture.bigram) * own->count
                      / tallies_of (self, links->context)[author].total;
          row_of (self, gram)[author] = (float) chance;
          row_of (self, gram)[n + author] = 1;
        }
    }
  return TRUE;
}

void
ponder_gram_counts_score (const PonderGramCounts *self, gsize sentence, float *scores)
{
  gsize start = self->starts[sentence], end = self->starts[sentence + 1];

  for (gsize place = start; place < end; place++)
    __builtin_prefetch (row_of (self, self->longest[place]));
  memset (scores, 0, self->n_authors * sizeof (float));
  for (gsize place = start; place < end; place++)
    for (guint author = 0; author < self->n_authors; author++)
      scores[author] += logf (row_of (self, self->longest[place])[author]);
}

static gboolean
store_for_export (PonderGramCounts *self, PonderModel *model)
{
  gsize size = self->index.table.count;
  guint8 *used = ponder_new (self->monitor, guint8, size * self->n_authors);

  if (used == NULL)
    return FALSE;
  for (gsize i = 0; i < size * self->n_authors; i++)
    used[i] = self->tallies[i].count > 0;
  ponder_model_add (model, "gram_used",
                    (PonderTensor){ PONDER_TENSOR_U8, used, 2, { size, self->n_authors } },
                    ponder_memory_free);
  ponder_model_add (
      model, "gram_links",
      (PonderTensor){ PONDER_TENSOR_U32, g_steal_pointer (&self->grams), 2, { size, 3 } },
      ponder_memory_free);
  return TRUE;
}

gboolean
ponder_gram_counts_store (PonderGramCounts *self, PonderModel *model)
{
  gsize size = self->index.table.count;

  for (gsize i = 0; i < size * 2 * self->n_authors; i++)
    self->rows[i] = logf (self->rows[i]);
  ponder_model_set (model, "order", ponder_number (self->order).text);
  ponder_model_add (
      model, "gram_rows",
      (PonderTensor){
          PONDER_TENSOR_F32, g_steal_pointer (&self->rows), 3, { size, 2, self->n_authors } },
      ponder_memory_free);
  ponder_key_index_store (&self->index, model, "grams");
  return !self->is_of_words || store_for_export (self, model);
}
