/* The words for the steps of training and of classifying. */
#include "common/base/numbers.h"
#include "common/problems/authors/description.h"

static PonderDigits
figure (PonderStep step, const char *key)
{
  return ponder_number_brief (ponder_step_number (step, key));
}

/* Such as "Cook 0.9, Lawyer 0.1". */
static char *
list_by_author (PonderStep step, const char *key)
{
  GString *list = g_string_new (NULL);
  guint n_names, n_values;
  const char *const *names = ponder_step_strings (step, "authors", &n_names);
  const double *values = ponder_step_numbers (step, key, &n_values);

  for (guint i = 0; i < MIN (n_names, n_values); i++)
    g_string_append_printf (list, "%s%s %s", i > 0 ? ", " : "", names[i],
                            ponder_number_rounded (values[i], 4).text);
  return g_string_free (list, FALSE);
}

static void
word_training (PonderStep step, GString *words)
{
  if (ponder_step_is (step, "author"))
    g_string_append_printf (words, _ ("Read %s: lines %s, words %s."),
                            ponder_step_string (step, "author"), figure (step, "lines").text,
                            figure (step, "words").text);
  else if (ponder_step_is (step, "grams"))
    g_string_append_printf (
        words, _ ("Count and smooth %s n-grams, of up to %s symbols out of %s."),
        figure (step, "grams").text, figure (step, "order").text, figure (step, "symbols").text);
  else if (ponder_step_is (step, "features"))
    g_string_append_printf (words, _ ("Find %s different features."),
                            figure (step, "features").text);
  else if (ponder_step_is (step, "fold"))
    g_string_append_printf (words, _ ("Fit without fold %s, and score its %s lines."),
                            figure (step, "fold").text, figure (step, "lines").text);
  else
    g_string_append_printf (words, _ ("Weigh the SVM by %s, and the character model by %s."),
                            figure (step, "svm").text, figure (step, "lm").text);
}

void
ponder_authors_word_step (PonderStep step, GString *words)
{
  g_autofree char *scores = list_by_author (step, "scores");
  g_autofree char *chances = list_by_author (step, "probabilities");
  const char *text = ponder_step_string (step, "text");

  if (ponder_step_is (step, "start"))
    g_string_append_printf (words, _ ("Before any word the scores are %s."), scores);
  else if (ponder_step_is (step, "word"))
    g_string_append_printf (words, _ ("“%s” adds %s. So far: %s."), text, scores, chances);
  else if (ponder_step_is (step, "verdict"))
    g_string_append_printf (words, _ ("The scores come to %s, so it is %s."), scores,
                            ponder_step_string (step, "author"));
  else if (ponder_step_is (step, "judged"))
    g_string_append_printf (words, _ ("“%s” is by %s, and is given to %s."), text,
                            ponder_step_string (step, "truth"),
                            ponder_step_string (step, "author"));
  else
    word_training (step, words);
}
