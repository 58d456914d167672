#include "gui/pages/hmm/summary.h"

#include <math.h>

#include "common/problems/hmm/steps.h"

#define MOST_PATHS_LISTED 4
#define MOST_STATES_LISTED 6

static char *
summarise_paths (JsonObject *result)
{
  JsonArray *sequences = ponder_json_array (result, "sequences");
  GString *text = g_string_new (NULL);
  guint count = ponder_json_length (sequences);

  for (guint i = 0; i < count && count <= MOST_PATHS_LISTED; i++)
    {
      JsonObject *found = ponder_node_object (json_array_get_element (sequences, i));
      g_string_append (text, i > 0 ? "\n" : "");
      g_string_append_printf (
          text,
          ponder_json_boolean (found, "tied") ? _ ("Best path %u: probability %s, tied")
                                              : _ ("Best path %u: probability %s"),
          i + 1,
          ponder_hmm_probability (ponder_json_number (found, "log_probability", NAN), 4).text);
    }
  if (text->len == 0)
    g_string_append (text, _ ("Found the best path of each sequence"));
  return g_string_free (text, FALSE);
}

static char *
summarise_posteriors (JsonObject *result, JsonObject *params)
{
  JsonArray *sequences = ponder_json_array (result, "sequences");
  GString *text = g_string_new (NULL);
  gint64 ahead = ponder_json_integer (params, "ahead", 1);

  g_string_printf (
      text, _ ("The symbols have the probability %s"),
      ponder_hmm_probability (ponder_json_number (result, "log_likelihood", NAN), 4).text);
  for (guint i = 0;
       i < ponder_json_length (sequences) && ponder_json_length (sequences) <= MOST_PATHS_LISTED;
       i++)
    {
      JsonArray *predicted = ponder_json_array (
          ponder_node_object (json_array_get_element (sequences, i)), "predicted");
      double chance;

      if (ponder_json_length (predicted) > MOST_STATES_LISTED)
        break;
      g_string_append_printf (
          g_string_append_c (text, '\n'),
          ngettext ("Sequence %u, %s step on:", "Sequence %u, %s steps on:", (gulong) ahead), i + 1,
          ponder_number_grouped (ahead).text);
      for (guint k = 0; k < ponder_json_length (predicted); k++)
        g_string_append_printf (text, "%s %s", k > 0 ? "," : "",
                                ponder_node_number (json_array_get_element (predicted, k), &chance)
                                    ? ponder_number_fixed (chance, 3).text
                                    : "–");
    }
  return g_string_free (text, FALSE);
}

char *
ponder_hmm_summarise (PonderPage *page, PonderRun *run)
{
  JsonObject *result = ponder_run_result (run);
  const char *action = ponder_run_action (run)->name;
  gint64 iterations = ponder_json_integer (result, "iterations", 0);
  g_autofree char *headline = NULL;

  if (g_str_equal (action, "decode"))
    headline = summarise_paths (result);
  else if (g_str_equal (action, "posterior"))
    headline = summarise_posteriors (result, ponder_run_params (run));
  else if (g_str_equal (action, "train"))
    headline = g_strdup_printf (ngettext ("Learnt a model in %s iteration",
                                          "Learnt a model in %s iterations", (gulong) iterations),
                                ponder_number_grouped (iterations).text);
  else
    headline = g_strdup (_ ("Done"));

  const char *output = ponder_json_string (result, "output", NULL);
  return output != NULL ? g_strdup_printf (_ ("%s\nThe whole answer is in %s"), headline, output)
                        : g_steal_pointer (&headline);
}
