#include "common/protocol/learning.h"

#include <math.h>

#include "common/base/numbers.h"

const PonderChoice ponder_activation_choices[] = {
  [PONDER_ACTIVATION_RELU] = { "relu", N_ ("ReLU"),
                               N_ ("A unit passes its sum on if that is above 0, and else 0.") },
  [PONDER_ACTIVATION_TANH] = { "tanh", N_ ("Tanh"),
                               N_ ("A unit squeezes its sum smoothly between −1 and 1.") },
  [PONDER_ACTIVATION_SIGMOID] = { "sigmoid", N_ ("Sigmoid"),
                                  N_ ("A unit squeezes its sum smoothly between 0 and 1."),
                                  "logistic" },
  { 0 },
};

const PonderChoice ponder_optimizer_choices[] = {
  [PONDER_OPTIMIZER_ADAM] = { "adam", N_ ("Adam"),
                              N_ ("Each weight takes steps of its own size, by the running mean "
                                  "and variance of its gradient.") },
  [PONDER_OPTIMIZER_SGD] = { "sgd", N_ ("SGD"),
                             N_ ("Every weight steps against its gradient at one rate, with "
                                 "momentum.") },
  { 0 },
};

gboolean
ponder_check_hidden (JsonNode *value, GError **error)
{
  g_autoptr (GArray) widths = g_array_new (FALSE, FALSE, sizeof (double));

  ponder_json_flatten (value, widths);
  if (widths->len >= PONDER_NETWORK_MAX_LAYERS)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("the limit is %d hidden layers"),
                        PONDER_NETWORK_MAX_LAYERS - 1);
  for (guint i = 0; i < widths->len; i++)
    {
      double width = g_array_index (widths, double, i);
      if (width != floor (width) || (width == 0 && widths->len > 1))
        return ponder_fail (error, PONDER_ERROR_USAGE,
                            _ ("each layer needs a whole number of units, from 1"));
    }
  return TRUE;
}

static PonderDigits
figure (PonderStep step, const char *key)
{
  return ponder_number_rounded (ponder_step_number (step, key), 4);
}

void
ponder_word_generation (PonderStep step, GString *words)
{
  gint64 generation = ponder_step_integer (step, "generation");

  if (generation == 0)
    g_string_append (words, _ ("Start from a random population."));
  else
    g_string_append_printf (words, _ ("Generation %s: the elites stay, and breed the rest."),
                            ponder_number_grouped (generation).text);
  g_string_append_printf (
      words, _ (" Fitness runs from %s, the best, to %s, with a mean of %s. Diversity is %s."),
      figure (step, "best").text, figure (step, "worst").text, figure (step, "mean").text,
      figure (step, "diversity").text);
}
