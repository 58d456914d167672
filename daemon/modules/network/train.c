/* `train`: its defaults, metrics and trace. */
#include "common/base/numbers.h"
#include "daemon/job/training.h"
#include "daemon/modules/network/actions.h"
#include "daemon/modules/network/lesson.h"

#define MOST_JUDGED 8192
#define MOST_ROWS_IN_SMALL_BATCHES 10000
#define USUAL_UPDATES 5000

static void
settle_defaults (PonderJob *job, gsize n_rows)
{
  ponder_job_settle (job, "batch", n_rows > MOST_ROWS_IN_SMALL_BATCHES ? "256" : "32");

  gsize batch = (gsize) ponder_job_integer (job, "batch");
  if (ponder_job_choice (job, "optimizer") == PONDER_OPTIMIZER_ADAM)
    ponder_job_settle (job, "learning_rate", batch < 8 ? "0.001" : "0.003");
  else
    ponder_job_settle (job, "learning_rate", batch < 8 ? "0.003" : "0.01");

  gsize epochs = USUAL_UPDATES / ((n_rows + batch - 1) / batch);
  if (!ponder_job_has (job, "iterations") && !ponder_job_has (job, "seconds"))
    ponder_job_settle (job, "epochs", "%zu", CLAMP (epochs, 20, 1000));
}

static double
mean_loss (const PonderLesson *lesson, PonderScore score)
{
  return lesson->loss_unit * score.loss / score.count;
}

static void
measure (PonderMonitor *monitor, const PonderTrainingStanding *standing, gpointer data)
{
  const PonderLesson *lesson = data;

  ponder_monitor_metric (monitor, "epoch", standing->epochs);
  ponder_monitor_metric (monitor, "loss", mean_loss (lesson, standing->recent));
  if (lesson->validation.count > 0)
    ponder_monitor_metric (monitor, "validation_loss", mean_loss (lesson, standing->judged));
  if (ponder_sheet_classes (lesson->predictor->columns) != NULL)
    ponder_monitor_metric (monitor, "accuracy", standing->recent.n_right / standing->recent.count);
  ponder_monitor_metric (monitor, "iterations", (double) standing->n_updates);
}

static void
trace (const PonderTrainingStanding *standing, gpointer data)
{
  PonderLesson *lesson = data;
  PonderWriter *step = ponder_lesson_begin_step (lesson, "epoch", standing->n_updates);

  if (step == NULL)
    return;
  ponder_write_rounded (step, "epoch", standing->epochs, 9);
  ponder_write_integer (step, "iterations", (gint64) standing->n_updates);
  ponder_write_rounded (step, lesson->validation.count > 0 ? "validation_loss" : "loss",
                        mean_loss (lesson, standing->judged), 6);
  ponder_write_boolean (step, "best", standing->best_update == standing->n_updates);
  ponder_job_end_step (lesson->job);
}

static void
report_effort (PonderResult *result, const PonderTrainingStanding *standing)
{
  ponder_write_number (&result->fields, "epochs", standing->epochs);
  ponder_write_integer (&result->fields, "iterations", (gint64) standing->n_updates);
  ponder_write_integer (&result->fields, "best_iteration", (gint64) standing->best_update);
  g_string_append_printf (result->text, "Epochs: %s; updates %s, with the best weights after %s\n",
                          ponder_number_brief (standing->epochs).text,
                          ponder_number_grouped ((gint64) standing->n_updates).text,
                          ponder_number_grouped ((gint64) standing->best_update).text);
}

gboolean
ponder_network_run_train (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (PonderLesson) lesson = { 0 };
  PonderTrainingStanding standing;

  if (!ponder_lesson_open (&lesson, job, error))
    return ponder_network_end_early (result, error);
  settle_defaults (job, lesson.training.count);

  PonderSamples judged = ponder_samples_slice (
      lesson.validation.count > 0 ? &lesson.validation : &lesson.training, 0, MOST_JUDGED);
  PonderTrainingPlan plan = {
    .optimizer = ponder_job_choice (job, "optimizer"),
    .momentum = ponder_job_number (job, "momentum"),
    .batch = (guint) ponder_job_integer (job, "batch"),
    .rate = ponder_job_number (job, "learning_rate"),
    .epochs = (guint64) ponder_job_integer (job, "epochs"),
    .iterations = (guint64) ponder_job_integer (job, "iterations"),
    .seconds = fmax (ponder_job_number (job, "seconds"), 0),
    .table = &lesson.training,
    .judged = &judged,
    .measure = measure,
    .was_judged = trace,
    .data = &lesson,
  };
  gboolean succeeded = ponder_job_train (job, lesson.predictor->network, &plan, &standing, error);

  if (standing.best.count == 0)
    return ponder_network_end_early (result, error);
  report_effort (result, &standing);
  return ponder_lesson_conclude (&lesson, result, succeeded ? error : NULL) && succeeded;
}
