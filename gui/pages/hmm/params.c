#include "gui/pages/hmm/params.h"

#include "gui/pages/hmm/edits.h"
#include "gui/shell/still.h"

void
ponder_hmm_params_set (JsonObject *params, const char *option, const char *name, char *text)
{
  JsonObject *input = json_object_new ();

  json_object_set_string_member (input, "text", text);
  json_object_set_string_member (input, "name", name);
  json_object_set_object_member (params, option, input);
  g_free (text);
}

/* For a job that had no model: the casino, over the file's own symbols if it learnt those. */
static PonderHmm *
make_default_model (JsonObject *params, PonderToken text)
{
  g_autoptr (PonderHmm) casino = ponder_hmm_new_casino ();

  if (text.text == NULL || ponder_json_member (params, "states") == NULL
      || ponder_hmm_observations_fit (text.text, casino->symbols))
    return g_steal_pointer (&casino);

  g_auto (GStrv) symbols = ponder_hmm_observations_find_symbols (text);
  g_autofree char *fault = ponder_hmm_fault_in_names (casino->states, symbols);
  return fault == NULL ? ponder_hmm_reshape (casino, casino->states, symbols, TRUE)
                       : g_steal_pointer (&casino);
}

gboolean
ponder_hmm_params_open (JsonObject *params, const char *folder, PonderReader **file,
                        PonderHmmProblem *problem, GError **error)
{
  if (ponder_json_object (params, "file") != NULL)
    {
      *file = ponder_params_open_input (params, "file", folder, error);
      if (*file == NULL || !ponder_hmm_problem_read (problem, *file, error))
        return FALSE;
    }
  if (ponder_json_object (params, "model") != NULL)
    {
      g_autoptr (PonderReader) reader = ponder_params_open_input (params, "model", folder, error);
      g_clear_pointer (&problem->model, ponder_hmm_free);
      problem->model = reader != NULL ? ponder_hmm_read (reader, error) : NULL;
    }
  else if (problem->model == NULL)
    problem->model = make_default_model (params, problem->text);
  return problem->model != NULL;
}

PonderHmm *
ponder_hmm_read_learnt (JsonObject *holder)
{
  JsonObject *model = ponder_json_object (holder, "model");
  g_autoptr (PonderReader) nowhere = ponder_reader_new_for_text ("", "{}", NULL);

  return model != NULL ? ponder_hmm_from_json (model, nowhere, ponder_reader_text (nowhere), NULL)
                       : NULL;
}
