/* `train`: its options, checkpoints, progress and answer. */
#include "common/base/numbers.h"
#include "daemon/job/checkpoint.h"
#include "daemon/modules/hmm/actions.h"
#include "daemon/modules/hmm/report.h"
#include "daemon/modules/hmm/training.h"

/* A checkpoint is a Header, the current and the best probabilities, and then their two curves. */
#define CHECKPOINT_VERSION 1

#define DEFAULT_ITERATIONS 500
#define DEFAULT_STARTS 5
#define DEFAULT_TOLERANCE "1e-6"
#define MOST_NAMES_VIEWED 27 /* of each kind, which keeps a view within its 64 KiB */
#define MOST_ITERATIONS_LISTED 20

typedef struct
{
  PonderHmmStanding standing;
  guint64 n_current, n_best; /* the lengths of the curves */
} Header;

static gboolean
save (PonderJob *job, const PonderHmmTraining *training, GError **error)
{
  const PonderHmmClimb *current = &training->current, *best = &training->best;
  Header header = { training->standing, current->curve->len, best->curve->len };
  const PonderPiece pieces[] = {
    { &header, sizeof header },
    { current->model->chances, current->model->n_chances * sizeof (double) },
    { best->model->chances, best->model->n_chances * sizeof (double) },
    { header.n_current > 0 ? current->curve->data : "", header.n_current * sizeof (double) },
    { header.n_best > 0 ? best->curve->data : "", header.n_best * sizeof (double) },
  };

  return ponder_checkpoint_save (job, CHECKPOINT_VERSION, pieces, G_N_ELEMENTS (pieces), error);
}

static gboolean
resume (PonderJob *job, PonderHmmTraining *training, GError **error)
{
  g_autoptr (GBytes) saved = NULL;
  guint version = CHECKPOINT_VERSION;
  gsize size, n_chances = training->current.model->n_chances;

  if (!ponder_checkpoint_load (job, &version, &saved, error))
    return FALSE;
  if (saved == NULL)
    return TRUE;

  const Header *header = g_bytes_get_data (saved, &size);
  if (size < sizeof *header
      || size
             != sizeof *header
                    + (2 * n_chances + header->n_current + header->n_best) * sizeof (double))
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("The checkpoint is not of this model. Rerun the job to start afresh"));

  const double *numbers = (const double *) (header + 1);
  training->standing = header->standing;
  memcpy (training->current.model->chances, numbers, n_chances * sizeof (double));
  memcpy (training->best.model->chances, numbers + n_chances, n_chances * sizeof (double));
  g_array_append_vals (training->current.curve, numbers + 2 * n_chances, (guint) header->n_current);
  g_array_append_vals (training->best.curve, numbers + 2 * n_chances + header->n_current,
                       (guint) header->n_best);
  return TRUE;
}

static PonderHmmPlan
make_plan (PonderJob *job)
{
  gboolean is_random = ponder_job_has (job, "states");

  ponder_job_settle (job, "tolerance", "%s",
                     ponder_job_has (job, "iterations") ? "0" : DEFAULT_TOLERANCE);
  ponder_job_settle (job, "iterations", "%d", DEFAULT_ITERATIONS);
  if (is_random)
    ponder_job_settle (job, "starts", "%d", DEFAULT_STARTS);
  else if (ponder_job_has (job, "starts"))
    ponder_job_warn (job, _ ("--starts is ignored without --states"));
  return (PonderHmmPlan){ is_random ? (guint) ponder_job_integer (job, "starts") : 1, is_random,
                          (guint64) ponder_job_integer (job, "seed"),
                          (guint) ponder_job_integer (job, "iterations"),
                          ponder_job_number (job, "tolerance") };
}

/* Taking the end away leaves nothing of a row that had nothing else. */
static gboolean
check_rows (const PonderHmm *model, GError **error)
{
  for (guint i = 0; !model->has_end && i < model->n_states; i++)
    if (ponder_hmm_sum (ponder_hmm_transitions (model, i), model->n_states) == 0)
      return ponder_fail (error, PONDER_ERROR_USAGE,
                          _ ("--end: the state “%s” can only end, so the end cannot be left out"),
                          model->states[i]);
  return TRUE;
}

static void
write_view (PonderWriter *view, gpointer data)
{
  const PonderHmm *model = ((const PonderHmmTraining *) data)->current.model;

  if (model->n_states <= MOST_NAMES_VIEWED && model->n_symbols <= MOST_NAMES_VIEWED)
    ponder_hmm_write (model, view, "model");
}

/* `before` is how things stood before the step. */
static void
show_step (PonderJob *job, const PonderHmmTraining *training, PonderHmmStanding before)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  const PonderHmmPlan *plan = &training->plan;
  guint round = training->current.curve->len;

  if (training->standing.n_updates > before.n_updates && ponder_job_is_tracing (job))
    {
      PonderWriter *step = ponder_job_begin_step (job, "update");
      ponder_write_integer (step, "iteration", (gint64) before.n_updates);
      ponder_write_integer (step, "start", (gint64) before.start + 1);
      ponder_write_integer (step, "round", round);
      ponder_write_number (step, "log_likelihood", training->log_likelihood);
      ponder_job_end_step (job);
    }
  if (!ponder_monitor_due (monitor) && training->standing.start == before.start)
    return;
  ponder_monitor_metric (monitor, "iteration", (double) before.n_updates);
  ponder_monitor_metric (monitor, "log_likelihood", training->log_likelihood);
  ponder_monitor_metric (monitor, "start", (double) before.start + 1);

  double starts_done = (double) training->standing.start + (double) round / plan->max_iterations;
  ponder_monitor_report (monitor, starts_done / plan->n_starts);
}

static void
print_curve (GString *text, const GArray *curve)
{
  g_string_append (text, "Iteration  Log likelihood before it\n");
  for (guint i = 0; i < curve->len; i++)
    if (i < MOST_ITERATIONS_LISTED / 2 || i + MOST_ITERATIONS_LISTED / 2 >= curve->len)
      g_string_append_printf (text, "%9u  %s\n", i + 1,
                              ponder_number_fixed (g_array_index (curve, double, i), 6).text);
    else if (i == MOST_ITERATIONS_LISTED / 2)
      g_string_append (text, "        …\n");
}

static void
report_best (PonderResult *result, const PonderHmmTraining *training)
{
  const PonderHmmStanding *standing = &training->standing;
  const GArray *curve = training->best.curve;

  ponder_write_number (&result->fields, "log_likelihood", standing->best_log_likelihood);
  ponder_write_integer (&result->fields, "iterations", curve->len);
  ponder_write_boolean (&result->fields, "converged", standing->best_converged != 0);
  ponder_write_integer (&result->fields, "best_start", (gint64) standing->best_start + 1);
  ponder_write_numbers (&result->fields, "log_likelihoods", (const double *) curve->data,
                        curve->len);

  if (training->plan.is_random)
    g_string_append_printf (result->text, "Best random start: %u of %u\n",
                            (guint) standing->best_start + 1, training->plan.n_starts);
  print_curve (result->text, curve);
  g_string_append_printf (result->text, "Log likelihood of the model learnt: %s%s\n\n",
                          ponder_number_fixed (standing->best_log_likelihood, 6).text,
                          standing->best_converged ? " (converged)" : "");
  ponder_hmm_report_model (result, training->best.model);
}

static gboolean
train (PonderJob *job, PonderResult *result, const PonderHmmInputs *inputs,
       PonderHmmTraining *training, GError **error)
{
  g_autoptr (PonderHmmTrellis) trellis = ponder_hmm_trellis_new (
      inputs->model, inputs->observations->longest, 0, ponder_job_monitor (job));
  PonderOutcome outcome = trellis != NULL ? PONDER_SOLVED : PONDER_STOPPED;

  while (outcome == PONDER_SOLVED && !ponder_hmm_training_is_over (training))
    {
      PonderHmmStanding before = training->standing;
      outcome = ponder_hmm_training_step (training, trellis, inputs->observations);
      if (outcome == PONDER_SOLVED)
        show_step (job, training, before);
      if ((outcome == PONDER_STOPPED || ponder_checkpoint_is_due (job))
          && !save (job, training, error))
        return FALSE;
    }

  if (isfinite (training->standing.best_log_likelihood))
    report_best (result, training);
  if (outcome == PONDER_IMPOSSIBLE)
    ponder_hmm_report_dead_end (result, inputs, trellis->dead_end);
  else if (outcome == PONDER_STOPPED)
    ponder_result_say_stopped (result);
  else
    ponder_write_boolean (&result->fields, "solved", TRUE);
  return TRUE;
}

gboolean
ponder_hmm_run_train (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (PonderHmmInputs) inputs = { 0 };
  PonderHmmPlan plan = make_plan (job);

  if (!ponder_hmm_inputs_open (&inputs, job, (guint) ponder_job_integer (job, "states"), error)
      || (!plan.is_random && !check_rows (inputs.model, error)))
    return FALSE;

  g_autoptr (PonderHmmTraining) training = ponder_hmm_training_new (inputs.model, plan);
  ponder_job_set_view (job, write_view, training);

  gboolean succeeded =
      resume (job, training, error) && train (job, result, &inputs, training, error);
  ponder_job_set_view (job, NULL, NULL);
  return succeeded;
}
