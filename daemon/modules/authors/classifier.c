#include "daemon/modules/authors/classifier.h"

#include "common/problems/authors/names.h"
#include "common/problems/authors/text.h"
#include "daemon/modules/authors/blend.h"

static gboolean
load_names (PonderClassifier *self)
{
  const char *json = ponder_model_get (self->model, "authors");
  g_autoptr (JsonNode) node = json != NULL ? ponder_json_parse (json, -1, NULL) : NULL;
  JsonArray *names = ponder_node_array (node);

  self->n_authors = ponder_json_length (names);
  for (guint i = 0; i < self->n_authors; i++)
    {
      const char *name = ponder_node_string (json_array_get_element (names, i));
      if (name == NULL)
        return FALSE;
      g_ptr_array_add (self->names, g_strdup (name));
    }
  return self->n_authors >= 2 && self->n_authors <= PONDER_MAX_AUTHORS;
}

static gboolean
load_tables (PonderClassifier *self)
{
  const PonderModel *model = self->model;
  guint n = self->n_authors;

  while (g_strcmp0 (ponder_model_get (model, "method"), ponder_authors_methods[self->method].name)
         != 0)
    if (++self->method == PONDER_N_METHODS)
      return FALSE;
  self->normalises = g_strcmp0 (ponder_model_get (model, "normalisation"), "none") != 0;
  self->has_positions = g_strcmp0 (ponder_model_get (model, "positions"), "true") == 0;
  if (self->method != PONDER_METHOD_LINEAR && !ponder_gram_table_load (&self->grams, model, n))
    return FALSE;
  if (ponder_method_is_word_model (self->method))
    {
      self->priors = ponder_model_data (model, "priors", PONDER_TENSOR_F64, n);
      return self->priors != NULL && ponder_key_table_load (&self->words, model, "words");
    }
  self->blend = ponder_model_data (model, "blend", PONDER_TENSOR_F64, ponder_blend_size (n));
  return self->blend != NULL && ponder_svm_load (&self->svm, model, n);
}

PonderClassifier *
ponder_classifier_new (PonderModel *model, GError **error)
{
  g_autoptr (PonderClassifier) self = g_new0 (PonderClassifier, 1);

  self->model = model;
  self->names = g_ptr_array_new_with_free_func (g_free);
  self->letters = g_array_new (FALSE, FALSE, sizeof (gunichar));
  self->symbols = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->keys = g_array_new (FALSE, FALSE, sizeof (PonderGramKeys));
  self->chances = g_array_new (FALSE, FALSE, sizeof (float));
  if (load_names (self) && load_tables (self))
    return g_steal_pointer (&self);
  ponder_model_fail_damaged (model, error);
  return NULL;
}

void
ponder_classifier_free (PonderClassifier *self)
{
  ponder_model_free (self->model);
  ponder_memory_free (self->copy);
  ponder_features_clear (&self->features);
  g_ptr_array_unref (self->names);
  g_array_unref (self->letters);
  g_array_unref (self->symbols);
  g_array_unref (self->keys);
  g_array_unref (self->chances);
  g_free (self);
}

void
ponder_classifier_expect (PonderClassifier *self, gsize n_letters, PonderMonitor *monitor)
{
  if (self->blend != NULL && self->copy == NULL)
    self->copy = ponder_svm_copy (&self->svm, n_letters, monitor);
}

void
ponder_classifier_begin (const PonderClassifier *self, double *scores)
{
  for (guint i = 0; i < self->n_authors; i++)
    scores[i] = self->priors != NULL ? self->priors[i] : 0;
}

static PonderLetters
fold (PonderClassifier *self, PonderToken text)
{
  ponder_text_fold (text, self->normalises, self->letters);
  return (PonderLetters){ (const gunichar *) (gpointer) self->letters->data, self->letters->len };
}

/* Sets `sums` to the sentence's ln probabilities. A space and the end mark go to the word before.
 */
static void
score_grams (PonderClassifier *self, PonderLetters sentence, float *sums, double factor,
             double *by_word)
{
  gboolean is_of_words = ponder_method_is_word_model (self->method);
  guint n = self->n_authors, word = 0;

  ponder_symbols_spell (self->symbols, sentence, is_of_words ? &self->words : NULL);

  guint n_places = self->symbols->len - 1;
  float *chances = (float *) (gpointer) g_array_set_size (self->chances, n_places * n)->data;
  ponder_gram_table_score (&self->grams, self->symbols, self->keys, chances);
  for (guint place = 0; place < n_places; place++, chances += n)
    {
      for (guint author = 0; author < n; author++)
        sums[author] += chances[author];
      for (guint author = 0; by_word != NULL && author < n; author++)
        by_word[(gsize) word * n + author] += factor * chances[author];
      word += place + 2 < n_places && (is_of_words || sentence.letters[place] == ' ');
    }
}

static void
score_sentence (PonderClassifier *self, PonderLetters sentence, double *scores, double *by_word)
{
  float svm[PONDER_MAX_AUTHORS], lm[PONDER_MAX_AUTHORS];
  double blended[PONDER_MAX_AUTHORS];

  memset (lm, 0, self->n_authors * sizeof (float));
  if (self->method != PONDER_METHOD_LINEAR)
    score_grams (self, sentence, lm, self->blend != NULL ? self->blend[PONDER_BLEND_LM] : 1,
                 by_word);
  if (self->blend != NULL)
    {
      ponder_features_find (&self->features, sentence, self->has_positions);
      ponder_svm_score (&self->svm, &self->features, svm, self->blend[PONDER_BLEND_SVM], by_word);
      ponder_blend_apply (self->blend, self->n_authors, &(PonderScored){ svm, lm, sentence.length },
                          blended);
    }
  for (guint author = 0; author < self->n_authors; author++)
    scores[author] += self->blend != NULL ? blended[author] : lm[author];
}

/* A typed word, such as "don't" or a dash, may be several of the model's words or none. */
static void
add_evidence (PonderClassifier *self, PonderToken rest, const double *by_word, gsize n_words,
              PonderEvidence *evidence)
{
  gsize n = self->n_authors, next = 0;
  PonderToken typed;

  while (ponder_token_next_word (&rest, NULL, &typed))
    {
      double sums[PONDER_MAX_AUTHORS] = { 0 };
      for (guint left = ponder_letters_count_words (fold (self, typed)); left > 0 && next < n_words;
           left--, next++)
        for (gsize author = 0; author < n; author++)
          sums[author] += by_word[next * n + author];
      g_array_append_val (evidence->words, typed);
      g_array_append_vals (evidence->scores, sums, (guint) n);
    }
}

void
ponder_classifier_read (PonderClassifier *self, PonderToken line, double *scores,
                        PonderEvidence *evidence)
{
  PonderToken typed;

  for (PonderSentences rest = ponder_sentences_new (line); ponder_sentences_next (&rest, &typed);)
    {
      PonderLetters sentence = fold (self, typed);
      gsize n_words = evidence != NULL ? ponder_letters_count_words (sentence) : 0;
      g_autofree double *by_word = g_new0 (double, n_words * self->n_authors);

      /* Training skips a sentence with no words, so one tells nothing. */
      if (sentence.length > 0)
        score_sentence (self, sentence, scores, by_word);
      if (evidence != NULL)
        add_evidence (self, typed, by_word, n_words, evidence);
    }
}
