#include "common/problems/hmm/steps.h"

#include <math.h>

#define DIGITS 4
#define SMALLEST_PLAIN_LOGARITHM (-700)

PonderDigits
ponder_hmm_probability (double logarithm, int digits)
{
  if (!isfinite (logarithm))
    return ponder_number (0);
  if (logarithm > SMALLEST_PLAIN_LOGARITHM)
    return ponder_number_rounded (exp (logarithm), digits);

  double decades = logarithm / G_LN10, power = floor (decades);
  PonderDigits mantissa = ponder_number_rounded (pow (10, decades - power), digits), whole;
  gboolean carries = g_ascii_strtod (mantissa.text, NULL) >= 10;
  g_snprintf (whole.text, sizeof whole.text, "%se%" G_GINT64_FORMAT, carries ? "1" : mantissa.text,
              (gint64) power + carries);
  return whole;
}

static PonderDigits
logarithm_in (PonderStep step, const char *key)
{
  return ponder_hmm_probability (ponder_step_number (step, key), DIGITS);
}

static PonderDigits
number_in (PonderStep step, const char *key)
{
  return ponder_number_rounded (ponder_step_number (step, key), DIGITS);
}

/* Such as "max(0.2 × 0.5, 0.1 × 0.125)". A step of a large model has no terms. */
static char *
word_terms (PonderStep step, gboolean is_maximum)
{
  guint count, n_moves, n_shows;
  const double *values = ponder_step_numbers (step, "log_terms", &count);
  const double *moves = ponder_step_numbers (step, "transitions", &n_moves);
  const double *shows = ponder_step_numbers (step, "emissions", &n_shows);
  GString *text = g_string_new (is_maximum ? "max(" : "(");

  for (guint i = 0; i < count; i++)
    {
      g_string_append (text, i == 0 ? "" : is_maximum ? ", " : " + ");
      g_string_append (text, ponder_hmm_probability (values[i], DIGITS).text);
      if (i < n_moves)
        g_string_append_printf (text, " × %s", ponder_number_rounded (moves[i], DIGITS).text);
      if (i < n_shows)
        g_string_append_printf (text, " × %s", ponder_number_rounded (shows[i], DIGITS).text);
    }
  return g_string_free (g_string_append (text, count > 0 ? ")" : "…)"), FALSE);
}

static void
word_source (PonderStep step, GString *words)
{
  const char *from = ponder_step_string (step, "from_name");

  if (*from != '\0')
    g_string_append_printf (words,
                            ponder_step_integer (step, "tied")
                                ? _ (" The best ways there are tied: take the one from %s.")
                                : _ (" The best way there is from %s."),
                            from);
}

static void
word_cell (PonderStep step, const char *cell, GString *words)
{
  gboolean is_viterbi = ponder_step_is (step, "viterbi");
  g_autofree char *terms = word_terms (step, is_viterbi);
  const char *letter = is_viterbi ? "δ" : "α", *symbol = ponder_step_string (step, "symbol");

  if (ponder_step_integer (step, "position") == 1)
    g_string_append_printf (words, _ ("%s%s = %s to start there × %s to show %s = %s."), letter,
                            cell, number_in (step, "start").text, number_in (step, "emission").text,
                            symbol, logarithm_in (step, "log_value").text);
  else
    g_string_append_printf (words, _ ("%s%s = %s × %s to show %s = %s."), letter, cell, terms,
                            number_in (step, "emission").text, symbol,
                            logarithm_in (step, "log_value").text);
  word_source (step, words);
}

static void
word_backward (PonderStep step, const char *cell, GString *words)
{
  g_autofree char *terms = word_terms (step, FALSE);

  if (ponder_step_integer (step, "last"))
    g_string_append_printf (words, _ ("β%s = %s, since the sequence ends here."), cell,
                            logarithm_in (step, "log_value").text);
  else
    g_string_append_printf (words, "β%s = %s = %s.", cell, terms,
                            logarithm_in (step, "log_value").text);
  g_string_append_printf (words, _ (" The posterior, α × β over the total, is %s."),
                          number_in (step, "posterior").text);
}

static void
word_finish (PonderStep step, GString *words)
{
  gboolean is_best = ponder_step_is (step, "best");
  g_autofree char *terms = word_terms (step, is_best);

  g_string_append_printf (
      words,
      is_best ? _ ("The sequence ends. Its best path has the probability %s = %s.")
              : _ ("The sequence ends. Over all paths it has the probability %s = %s."),
      terms, logarithm_in (step, "log_value").text);
  word_source (step, words);
}

void
ponder_hmm_word_step (PonderStep step, GString *words)
{
  PonderDigits position = ponder_number (ponder_step_number (step, "position"));
  const char *name = ponder_step_string (step, "name");
  g_autofree char *cell = g_strdup_printf ("(%s, %s)", position.text, name);

  if (ponder_step_integer (step, "opens"))
    g_string_append_printf (words, _ ("Sequence %s. "),
                            ponder_number (ponder_step_number (step, "sequence")).text);
  if (ponder_step_is (step, "viterbi") || ponder_step_is (step, "forward"))
    word_cell (step, cell, words);
  else if (ponder_step_is (step, "backward"))
    word_backward (step, cell, words);
  else if (ponder_step_is (step, "best") || ponder_step_is (step, "total"))
    word_finish (step, words);
  else if (ponder_step_is (step, "follow"))
    g_string_append_printf (words, _ ("Follow the pointer back: at position %s the path is in %s."),
                            position.text, name);
  else if (ponder_step_is (step, "impossible"))
    g_string_append_printf (words,
                            _ ("Every path has the probability 0 at position %s, so the model "
                               "cannot produce this sequence."),
                            position.text);
  else if (ponder_step_is (step, "update"))
    g_string_append_printf (
        words,
        _ ("Start %s, iteration %s: the log likelihood is %s. Count how often each start, move and "
           "symbol is expected to be used, and make the model from those counts."),
        ponder_number (ponder_step_number (step, "start")).text,
        ponder_number (ponder_step_number (step, "round")).text,
        ponder_number_rounded (ponder_step_number (step, "log_likelihood"), 9).text);
}
