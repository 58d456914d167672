/* What is wrong with a sweep as a whole, and can be told before any run. */
#include "common/problems/lab/sweep.h"

/* A bad value spoils only its rows, so the search for a good run goes this far. */
#define RUNS_TRIED 1000

static gboolean
check_some_run (const PonderSweep *self, GError **error)
{
  guint n_tried = MIN (self->n_runs, RUNS_TRIED);
  g_autoptr (PonderRequest) request = NULL;

  for (guint i = 1; request == NULL && i < n_tried; i++)
    request = ponder_sweep_request (self, (guint) ((guint64) i * self->n_runs / n_tried), NULL);
  if (request == NULL)
    request = ponder_sweep_request (self, 0, error);
  return request != NULL;
}

static gboolean
check_inputs (const PonderSweep *self, const char *output, GError **error)
{
  for (guint i = 0; i < self->axes->len; i++)
    {
      const PonderAxis *axis = ponder_sweep_axis (self, i);
      gboolean is_input = axis->option != NULL && axis->option->type == PONDER_OPTION_INPUT;

      for (guint k = 0; is_input && k < axis->n_values; k++)
        {
          g_autofree char *path = g_canonicalize_filename (axis->values[k], self->folder);
          if (!ponder_output_check_spares (output, path, error))
            return FALSE;
        }
    }

  g_autoptr (PonderRequest) first = ponder_sweep_request (self, 0, NULL);
  if (first == NULL)
    return TRUE;
  json_object_set_string_member (first->params, "output", output);
  return ponder_request_check_output (first, error);
}

static gboolean
check_outputs (const PonderSweep *self, const char *output, GError **error)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (output != NULL)
    g_hash_table_add (paths, g_canonicalize_filename (output, NULL));
  for (guint run = 0; run < self->n_runs; run++)
    {
      g_auto (GStrv) words = ponder_sweep_words (self, run);
      const char *typed = ponder_sweep_find_typed (words, "--output");

      if (typed == NULL)
        break;
      if (!g_hash_table_add (paths, g_canonicalize_filename (typed, self->folder)))
        return ponder_fail (error, PONDER_ERROR_USAGE,
                            _ ("%s would be written twice. Put {seed}, or a varied {NAME}, in the "
                               "runs’ --output; the table’s goes before the “--”"),
                            typed);
    }
  return TRUE;
}

gboolean
ponder_sweep_check (const PonderSweep *self, const char *output, GError **error)
{
  return check_some_run (self, error) && (output == NULL || check_inputs (self, output, error))
         && check_outputs (self, output, error);
}
