#include "daemon/modules/authors/trainer.h"

#include "common/base/numbers.h"
#include "common/protocol/option-value.h"
#include "daemon/modules/authors/blend.h"
#include "daemon/modules/authors/gram-counts.h"
#include "daemon/modules/authors/svm.h"

#define WORD_DISCOUNT 0.9
#define WORD_STRENGTH 0.0

#define CHARACTER_ORDER 6
#define CHARACTER_DISCOUNT 0.9
#define CHARACTER_STRENGTH 3.0

/* Stands for λ1·ε where that is less, so that no line is impossible. */
#define LEAST_CHANCE 1e-30

typedef struct
{
  const PonderCorpus *corpus;
  const PonderRecipe *recipe;
  PonderJob *job;
  PonderMonitor *monitor;
  PonderModel *model;
  guint n_authors;
} Training;

PonderRecipe
ponder_recipe_new (JsonObject *params)
{
  g_autoptr (JsonObject) all = json_object_new ();
  const PonderAction *train = ponder_authors_module.actions;
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (train, i)) != NULL; i++)
    {
      JsonNode *given = ponder_json_member (params, option->name);
      JsonNode *value = given != NULL ? json_node_copy (given) : ponder_option_default (option);
      if (value != NULL)
        json_object_set_member (all, option->name, value);
    }

  const PonderChoice *method = ponder_option_find_choice (
      ponder_action_find_option (train, "method"), ponder_json_string (all, "method", ""));
  PonderRecipe self = { .method = (PonderMethod) (method - ponder_authors_methods),
                        .normalises = !ponder_json_boolean (all, "no_normalise"),
                        .has_positions = !ponder_json_boolean (all, "no_positions"),
                        .epsilon = ponder_json_number (all, "epsilon", 0),
                        .min_count = (guint) ponder_json_integer (all, "min_count", 0),
                        .order = (guint) ponder_json_integer (all, "order", 0),
                        .seed = (guint64) ponder_json_integer (all, "seed", 0) };
  for (guint i = 0; i < G_N_ELEMENTS (self.lambdas); i++)
    self.lambdas[i] = json_array_get_double_element (ponder_json_array (all, "lambdas"), i);
  return self;
}

/* A step with up to three numbers, whose keys end with NULL. */
static void
trace (Training *self, const char *kind, const char *const *keys, const double *values)
{
  if (!ponder_job_is_tracing (self->job))
    return;

  PonderWriter *step = ponder_job_begin_step (self->job, kind);
  for (; *keys != NULL; keys++)
    ponder_write_number (step, *keys, *values++);
  ponder_job_end_step (self->job);
}

static PonderGramCounts *
count_grams (Training *self, const PonderKeyTable *words, guint order)
{
  PonderGramCounts *counts = ponder_gram_counts_new (self->corpus, words, order, self->monitor);

  if (counts != NULL)
    trace (self, "grams", (const char *[]){ "grams", "order", "symbols", NULL },
           (double[]){ ponder_gram_counts_size (counts), order,
                       ponder_gram_counts_n_symbols (counts) });
  return counts;
}

static PonderMixture
choose_mixture (Training *self)
{
  const PonderRecipe *recipe = self->recipe;
  const double *lambdas = recipe->lambdas;
  double floor = fmax (lambdas[2] * recipe->epsilon, LEAST_CHANCE);
  g_autofree char *typed =
      g_strjoin (",", ponder_number (lambdas[0]).text, ponder_number (lambdas[1]).text,
                 ponder_number (lambdas[2]).text, NULL);

  ponder_model_set (self->model, "lambdas", typed);
  ponder_model_set (self->model, "epsilon", ponder_number (recipe->epsilon).text);
  ponder_model_set (self->model, "min_count", ponder_number (recipe->min_count).text);
  if (recipe->method == PONDER_METHOD_UNIGRAM)
    return (PonderMixture){ 0, lambdas[0] + lambdas[1], floor };
  if (recipe->method == PONDER_METHOD_BIGRAM)
    return (PonderMixture){ lambdas[0] + lambdas[1], 0, floor };
  return (PonderMixture){ lambdas[0], lambdas[1], floor };
}

static gboolean
train_word_model (Training *self)
{
  const PonderRecipe *recipe = self->recipe;
  gboolean is_smoothed = recipe->method == PONDER_METHOD_KNESER_NEY;
  guint order = is_smoothed ? recipe->order : recipe->method == PONDER_METHOD_UNIGRAM ? 1 : 2;
  g_auto (PonderVocabulary) vocabulary = { 0 };

  if (!ponder_vocabulary_build (&vocabulary, self->corpus, is_smoothed ? 1 : recipe->min_count,
                                self->monitor))
    return FALSE;

  g_autoptr (PonderGramCounts) counts = count_grams (self, &vocabulary.index.table, order);
  if (counts == NULL
      || !(is_smoothed
               ? ponder_gram_counts_smooth (counts, PONDER_N_FOLDS, WORD_DISCOUNT, WORD_STRENGTH)
               : ponder_gram_counts_mix (counts, choose_mixture (self))))
    return FALSE;

  double *priors = g_new (double, self->n_authors);
  for (guint i = 0; i < self->n_authors; i++)
    priors[i] = log ((double) self->corpus->shares[i].lines / (double) self->corpus->n_sentences);
  ponder_model_add (self->model, "priors",
                    (PonderTensor){ PONDER_TENSOR_F64, priors, 1, { self->n_authors } }, g_free);
  ponder_vocabulary_store (&vocabulary, self->model);
  return ponder_gram_counts_store (counts, self->model);
}

/* `letters` may be NULL. */
static gboolean
fit_without (Training *self, guint fold, PonderSvmTrainer *svm, PonderGramCounts *letters)
{
  return ponder_svm_trainer_fit (svm, fold, self->recipe->seed)
         && (letters == NULL
             || ponder_gram_counts_smooth (letters, fold, CHARACTER_DISCOUNT, CHARACTER_STRENGTH));
}

/* The SVM alone has one weight to fit, for which one fold is plenty. */
static gboolean
fit_blend (Training *self, PonderSvmTrainer *svm, PonderGramCounts *letters, double *weights)
{
  const PonderCorpus *corpus = self->corpus;
  guint n = self->n_authors, n_folds = letters != NULL ? PONDER_N_FOLDS : 1;
  ponder_autofree PonderScored *scored =
      ponder_new (self->monitor, PonderScored, corpus->n_sentences);
  ponder_autofree float *scores = ponder_new (self->monitor, float, corpus->n_sentences * 2 * n);
  gsize count = 0;

  for (guint fold = 0; fold < n_folds; fold++)
    {
      gsize before = count;
      if (scored == NULL || scores == NULL || !fit_without (self, fold, svm, letters))
        return FALSE;
      for (gsize i = 0; i < corpus->n_sentences; i++)
        if (corpus->sentences[i].fold == fold)
          {
            float *own = scores + count * 2 * n;
            ponder_svm_trainer_score (svm, i, own);
            if (letters != NULL)
              ponder_gram_counts_score (letters, i, own + n);
            scored[count++] = (PonderScored){ own, own + n, corpus->sentences[i].length,
                                              corpus->sentences[i].author };
          }
      trace (self, "fold", (const char *[]){ "fold", "lines", NULL },
             (double[]){ fold + 1, (double) (count - before) });
      ponder_monitor_report (self->monitor, (fold + 2.0) / (n_folds + 3));
    }
  return ponder_blend_fit (weights, n, letters != NULL, scored, count, self->monitor);
}

static gboolean
train_linear (Training *self)
{
  gboolean has_lm = self->recipe->method == PONDER_METHOD_COMBINED;
  const char *scant = ponder_corpus_find_scant (self->corpus, PONDER_N_FOLDS);
  double *weights = ponder_blend_new (self->n_authors, has_lm);

  ponder_model_add (
      self->model, "blend",
      (PonderTensor){ PONDER_TENSOR_F64, weights, 1, { ponder_blend_size (self->n_authors) } },
      g_free);
  ponder_model_set (self->model, "positions", self->recipe->has_positions ? "true" : "false");
  ponder_model_set (self->model, "seed", ponder_number ((double) self->recipe->seed).text);
  if (scant != NULL)
    ponder_job_warn (self->job,
                     _ ("“%s” has fewer than %d lines to train on, so none is held out, and the "
                        "probabilities are rough"),
                     scant, PONDER_N_FOLDS);

  g_autoptr (PonderSvmTrainer) svm =
      ponder_svm_trainer_new (self->corpus, self->recipe->has_positions, self->monitor);
  if (svm == NULL)
    return FALSE;
  trace (self, "features", (const char *[]){ "features", NULL },
         (double[]){ ponder_svm_trainer_size (svm) });

  g_autoptr (PonderGramCounts) letters = has_lm ? count_grams (self, NULL, CHARACTER_ORDER) : NULL;
  if ((has_lm && letters == NULL) || (scant == NULL && !fit_blend (self, svm, letters, weights))
      || !fit_without (self, PONDER_N_FOLDS, svm, letters))
    return FALSE;
  trace (self, "blend", (const char *[]){ "svm", "lm", NULL }, weights);
  ponder_svm_trainer_store (svm, self->model);
  return letters == NULL || ponder_gram_counts_store (letters, self->model);
}

static void
note_authors (Training *self)
{
  PonderWriter names = ponder_writer_new ();

  ponder_write_begin_array (&names, NULL);
  for (guint i = 0; i < self->n_authors; i++)
    {
      ponder_write_string (&names, NULL, self->corpus->names->pdata[i]);
      if (!ponder_job_is_tracing (self->job))
        continue;

      PonderWriter *step = ponder_job_begin_step (self->job, "author");
      ponder_write_string (step, "author", self->corpus->names->pdata[i]);
      ponder_write_integer (step, "lines", (gint64) self->corpus->shares[i].lines);
      ponder_write_integer (step, "words", (gint64) self->corpus->shares[i].words);
      ponder_job_end_step (self->job);
    }

  g_autofree char *json = ponder_writer_finish (&names);
  ponder_model_set (self->model, "authors", json);
}

PonderModel *
ponder_authors_train (const PonderCorpus *corpus, const PonderRecipe *recipe, PonderJob *job)
{
  g_autoptr (PonderModel) model = ponder_model_new (PONDER_AUTHORS_KIND, PONDER_AUTHORS_VERSION);
  Training training = { corpus, recipe, job, ponder_job_monitor (job), model, corpus->names->len };

  note_authors (&training);
  ponder_model_set (model, "method", ponder_authors_methods[recipe->method].name);
  ponder_model_set (model, "normalisation", recipe->normalises ? "folded" : "none");
  return (ponder_method_is_word_model (recipe->method) ? train_word_model
                                                       : train_linear) (&training)
             ? g_steal_pointer (&model)
             : NULL;
}
