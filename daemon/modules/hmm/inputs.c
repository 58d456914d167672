#include "daemon/modules/hmm/inputs.h"

#include "common/problems/hmm/description.h"

PonderHmm *
ponder_hmm_open_model (PonderJob *job, GError **error)
{
  if (!ponder_job_has (job, "model"))
    return ponder_hmm_new_casino ();

  PonderReader *reader = ponder_job_open (job, "model", error);
  return reader != NULL ? ponder_hmm_read (reader, error) : NULL;
}

static gboolean
refuse_as_empty (PonderReader *reader, const PonderHmmProblem *problem, GError **error)
{
  return ponder_reader_fail (reader, NULL, error,
                             problem->is_json
                                 ? _ ("this is a model with no “observations”. Give it as --model, "
                                      "beside a file of sequences")
                                 : _ ("there is no sequence in the file"));
}

/* Puts a model of `n_states`, with no probabilities yet, in the place of the one given. */
static gboolean
make_blank (PonderHmmInputs *self, guint n_states, GStrv symbols, PonderReader *reader,
            GError **error)
{
  g_auto (GStrv) states = g_new0 (char *, n_states + 1);

  for (guint i = 0; i < n_states; i++)
    states[i] = g_strdup_printf ("S%u", i + 1);

  g_autofree char *fault = ponder_hmm_fault_in_names (states, symbols);
  if (fault != NULL)
    return ponder_reader_fail (reader, NULL, error, "%s", fault);

  g_autoptr (PonderHmm) given = self->model;
  self->model = ponder_hmm_new (states, symbols, given->has_end);
  return TRUE;
}

static gboolean
choose_model (PonderHmmInputs *self, PonderJob *job, PonderHmmProblem *problem, guint n_states,
              GError **error)
{
  gboolean is_given = ponder_job_has (job, "model") || problem->model != NULL;

  self->model = ponder_job_has (job, "model") || problem->model == NULL
                    ? ponder_hmm_open_model (job, error)
                    : g_steal_pointer (&problem->model);
  if (self->model == NULL || n_states == 0)
    return self->model != NULL;

  g_auto (GStrv) symbols =
      is_given || ponder_hmm_observations_fit (problem->text.text, self->model->symbols)
          ? g_strdupv (self->model->symbols)
          : ponder_hmm_observations_find_symbols (problem->text);
  return make_blank (self, n_states, symbols, problem->lines, error);
}

static gboolean
read_both (PonderHmmInputs *self, PonderJob *job, guint n_states, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_auto (PonderHmmProblem) problem = { 0 };

  if (reader == NULL || !ponder_hmm_problem_read (&problem, reader, error))
    return FALSE;
  if (problem.lines == NULL)
    return refuse_as_empty (reader, &problem, error);
  if (!choose_model (self, job, &problem, n_states, error))
    return FALSE;
  self->observations = ponder_hmm_observations_read (problem.lines, self->model->symbols, error);
  return self->observations != NULL
         && (self->observations->count > 0 || refuse_as_empty (reader, &problem, error));
}

gboolean
ponder_hmm_inputs_open (PonderHmmInputs *self, PonderJob *job, guint n_states, GError **error)
{
  PonderHmmEnd end = ponder_job_choice (job, "end");

  if (!read_both (self, job, n_states, error))
    return FALSE;
  ponder_job_close_inputs (job);
  if (end == PONDER_HMM_END_INCLUDE || !self->model->has_end)
    return TRUE;
  ponder_hmm_drop_end (self->model);
  if (end == PONDER_HMM_END_RENORMALISE)
    ponder_hmm_normalise (self->model);
  if (self->model->prior != NULL)
    ponder_hmm_advance (self->model, self->model->prior, self->model->start);
  return TRUE;
}

void
ponder_hmm_inputs_clear (PonderHmmInputs *self)
{
  g_clear_pointer (&self->model, ponder_hmm_free);
  g_clear_pointer (&self->observations, ponder_hmm_observations_free);
}
