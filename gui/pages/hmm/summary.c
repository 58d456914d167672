#include "gui/pages/hmm/summary.h"

#include <math.h>

#include "common/problems/hmm/steps.h"

#define MOST_PATHS_LISTED 4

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
    headline = g_strdup_printf (
        _ ("The symbols have the probability %s"),
        ponder_hmm_probability (ponder_json_number (result, "log_likelihood", NAN), 4).text);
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
