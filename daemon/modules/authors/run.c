/* The actions of `ponder authors`. */
#include "common/base/numbers.h"
#include "common/base/words.h"
#include "common/problems/authors/names.h"
#include "daemon/modules/authors/arpa.h"
#include "daemon/modules/authors/evaluation.h"
#include "daemon/modules/authors/predictions.h"
#include "daemon/modules/authors/trainer.h"

/* Ends an action that has nothing to show: it failed, or else it was stopped. */
static gboolean
give_up (PonderResult *result, GError **error)
{
  if (*error == NULL)
    ponder_result_say_stopped (result);
  return *error == NULL;
}

static void
write_names (PonderResult *result, GPtrArray *names)
{
  ponder_write_begin_array (&result->fields, "authors");
  for (guint i = 0; i < names->len; i++)
    ponder_write_string (&result->fields, NULL, names->pdata[i]);
  ponder_write_end (&result->fields);
}

static void
report_training (PonderResult *result, const PonderCorpus *corpus, const PonderModel *model)
{
  double entries = fmax (ponder_model_get_number (model, "features"), 0)
                   + fmax (ponder_model_get_number (model, "grams") - 1, 0);
  gsize words = 0;

  write_names (result, corpus->names);
  g_string_append_printf (result->text, "Method: %s\n", ponder_model_get (model, "method"));
  ponder_write_begin_object (&result->fields, "lines_by_author");
  for (guint i = 0; i < corpus->names->len; i++)
    {
      const char *name = corpus->names->pdata[i];
      words += corpus->shares[i].words;
      ponder_write_integer (&result->fields, name, (gint64) corpus->shares[i].lines);
      g_string_append_printf (result->text, "Author %u: %s (lines %zu, words %zu)\n", i + 1, name,
                              corpus->shares[i].lines, corpus->shares[i].words);
    }
  ponder_write_end (&result->fields);
  ponder_write_integer (&result->fields, "lines", (gint64) corpus->n_sentences);
  ponder_write_integer (&result->fields, "words", (gint64) words);
  ponder_write_integer (&result->fields, "entries", (gint64) entries);
  g_string_append_printf (result->text, "Lines: %zu\nEntries: %s\n", corpus->n_sentences,
                          ponder_number (entries).text);
}

static gboolean
run_train (PonderJob *job, PonderResult *result, GError **error)
{
  PonderRecipe recipe = ponder_recipe_new (ponder_job_params (job));
  g_autoptr (PonderCorpus) corpus = ponder_corpus_read (job, "file", recipe.normalises, error);

  ponder_job_close_inputs (job);

  g_autoptr (PonderModel) model =
      corpus != NULL ? ponder_authors_train (corpus, &recipe, job) : NULL;
  if (model == NULL)
    return give_up (result, error);
  report_training (result, corpus, model);
  return ponder_model_deliver (model, result, ponder_job_text (job, "output"), error);
}

static PonderClassifier *
train_classifier (const PonderCorpus *corpus, const PonderRecipe *recipe, PonderJob *job,
                  GError **error)
{
  PonderModel *model = corpus != NULL ? ponder_authors_train (corpus, recipe, job) : NULL;

  return model != NULL ? ponder_classifier_new (model, error) : NULL;
}

static PonderClassifier *
open_classifier (PonderJob *job, GError **error)
{
  if (!ponder_job_has (job, "example")
      && (ponder_job_has (job, "corpus") || ponder_job_has (job, "method")))
    ponder_job_warn (job, _ ("--corpus and --method are ignored with --model"));

  PonderModel *model =
      ponder_model_open_input (job, "model", PONDER_AUTHORS_KIND, PONDER_AUTHORS_VERSION, error);
  return model != NULL ? ponder_classifier_new (model, error) : NULL;
}

/* The --model, or else one trained now on the --corpus. NULL with no error if that was stopped. */
static PonderClassifier *
get_classifier (PonderJob *job, GError **error)
{
  if (ponder_job_has (job, "model"))
    return open_classifier (job, error);
  if (!ponder_job_has (job, "corpus"))
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   _ ("--model is needed: “ponder authors train” makes one. With none at hand, try "
                      "--example voices"));
      return NULL;
    }

  PonderRecipe recipe = ponder_recipe_new (ponder_job_params (job));
  g_autoptr (PonderCorpus) corpus = ponder_corpus_read (job, "corpus", recipe.normalises, error);
  ponder_job_settle (job, "method", "%s", ponder_authors_methods[recipe.method].name);
  return train_classifier (corpus, &recipe, job, error);
}

static gboolean
run_classify (PonderJob *job, PonderResult *result, GError **error)
{
  const char *line = ponder_job_text (job, "line");

  if (line == NULL && !ponder_job_has (job, "file"))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("authors classify needs a FILE or a --line"));
  if (line != NULL && line[strspn (line, " \t\r\n")] == '\0')
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--line is blank"));

  g_autoptr (PonderClassifier) classifier = get_classifier (job, error);
  if (classifier == NULL)
    return give_up (result, error);
  return ponder_predictions_report (classifier, job, result, error);
}

static gboolean
run_evaluate (PonderJob *job, PonderResult *result, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderClassifier) classifier = reader != NULL ? get_classifier (job, error) : NULL;
  g_autoptr (GArray) lines =
      classifier != NULL ? ponder_labelled_read (reader, classifier->names, error) : NULL;

  if (lines == NULL)
    return give_up (result, error);

  g_autoptr (PonderEvaluation) evaluation = ponder_evaluation_new (classifier, lines, job);
  write_names (result, classifier->names);
  ponder_evaluation_write (evaluation, &result->fields);
  ponder_evaluation_print (evaluation, result->text);
  return TRUE;
}

static GArray *
list_fold (const PonderCorpus *corpus, guint fold)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (PonderLabelled));

  for (gsize i = 0; i < corpus->n_sentences; i++)
    if (corpus->sentences[i].fold == fold)
      g_array_append_vals (
          lines, &(PonderLabelled){ corpus->sentences[i].source, corpus->sentences[i].author }, 1);
  return lines;
}

static PonderEvaluation *
try_recipe (const PonderCorpus *part, const PonderRecipe *recipe, GArray *lines, PonderJob *job)
{
  g_autoptr (PonderClassifier) classifier = train_classifier (part, recipe, job, NULL);

  return classifier != NULL ? ponder_evaluation_new (classifier, lines, job) : NULL;
}

static void
compare_methods (const PonderCorpus *part, PonderRecipe recipe, GArray *lines,
                 const PonderEvaluation *known, PonderJob *job, PonderResult *result)
{
  PonderMethod chosen = recipe.method;

  g_string_append_c (result->text, '\n');
  ponder_write_begin_array (&result->fields, "methods");
  for (recipe.method = 0; recipe.method < PONDER_N_METHODS; recipe.method++)
    {
      g_autoptr (PonderEvaluation) other =
          recipe.method != chosen ? try_recipe (part, &recipe, lines, job) : NULL;
      const PonderEvaluation *evaluation = recipe.method != chosen ? other : known;
      if (ponder_monitor_stopped (ponder_job_monitor (job)))
        break;
      ponder_write_begin_object (&result->fields, NULL);
      ponder_evaluation_write (evaluation, &result->fields);
      ponder_write_end (&result->fields);
      g_string_append_printf (
          result->text, "%-12s%s\n", ponder_authors_methods[recipe.method].name,
          ponder_number_fixed (ponder_evaluation_accuracy (evaluation), 4).text);
    }
  ponder_write_end (&result->fields);
}

static gboolean
run_validate (PonderJob *job, PonderResult *result, GError **error)
{
  PonderRecipe recipe = ponder_recipe_new (ponder_job_params (job));
  guint fold = (guint) ponder_job_integer (job, "fold") - 1;
  g_autoptr (PonderCorpus) corpus = ponder_corpus_read (job, "file", recipe.normalises, error);

  if (corpus == NULL)
    return give_up (result, error);
  if (ponder_corpus_find_scant (corpus, PONDER_N_FOLDS) != NULL)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("“%s” has fewer than %d lines, too few to hold a fifth of them out"),
                        ponder_corpus_find_scant (corpus, PONDER_N_FOLDS), PONDER_N_FOLDS);

  g_autoptr (GArray) lines = list_fold (corpus, fold);
  g_autoptr (PonderCorpus) part = ponder_corpus_leave_out (corpus, fold, ponder_job_monitor (job));
  g_autoptr (PonderEvaluation) evaluation = try_recipe (part, &recipe, lines, job);
  if (evaluation == NULL)
    return give_up (result, error);
  write_names (result, corpus->names);
  ponder_evaluation_write (evaluation, &result->fields);
  ponder_evaluation_print (evaluation, result->text);
  if (ponder_job_flag (job, "all_methods"))
    compare_methods (part, recipe, lines, evaluation, job, result);
  return TRUE;
}

static gboolean
run_export (PonderJob *job, PonderResult *result, GError **error)
{
  const char *label = ponder_job_text (job, "author");
  g_autoptr (PonderClassifier) classifier = get_classifier (job, error);
  g_autoptr (GString) arpa = g_string_new (NULL);
  gsize n_grams;

  if (classifier == NULL)
    return give_up (result, error);
  if (!ponder_method_is_word_model (classifier->method))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("A %s model has no ARPA form. Train with --method unigram, bigram, "
                           "backoff or kneser-ney"),
                        ponder_authors_methods[classifier->method].name);

  int author = ponder_author_find (classifier->names, (PonderToken){ label, strlen (label) });
  if (author < 0)
    {
      g_autofree char *typed = ponder_excerpt (label, -1);
      g_autofree char *advice = ponder_suggest (label, classifier->names);
      return ponder_fail (error, PONDER_ERROR_USAGE,
                          _ ("--author: the model has no author “%s”. %s"), typed, advice);
    }
  if (!ponder_arpa_write (classifier, (guint) author, arpa, &n_grams, error))
    return FALSE;

  g_string_append_len (ponder_result_begin_output (result, "model.arpa"), arpa->str,
                       (gssize) arpa->len);
  ponder_write_string (&result->fields, "author", classifier->names->pdata[author]);
  ponder_write_integer (&result->fields, "grams", (gint64) n_grams);
  g_string_append_printf (result->text, "Author: %s\nN-grams: %zu\n",
                          (char *) classifier->names->pdata[author], n_grams);
  return TRUE;
}

const PonderRunner ponder_authors_runners[] = {
  { "train", run_train },       { "classify", run_classify }, { "evaluate", run_evaluate },
  { "validate", run_validate }, { "export", run_export },     { 0 },
};
