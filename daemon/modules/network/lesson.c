#include "daemon/modules/network/lesson.h"

#include "common/base/numbers.h"
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/shuffle.h"
#include "daemon/modules/network/actions.h"
#include "daemon/modules/network/fit.h"
#include "daemon/modules/network/store.h"

/* A step is traced each time the count has grown by this part of itself. */
#define TRACED_GROWTH 25

static gboolean
count_held_out (PonderJob *job, gsize n_rows, gsize *count, GError **error)
{
  double share = ponder_job_number (job, "validation");

  *count = share > 0 ? (gsize) MAX (1, round (share * (double) n_rows)) : 0;
  return *count < n_rows
         || ponder_fail (error, PONDER_ERROR_USAGE, _ ("--validation leaves no row to learn from"));
}

static gboolean
make_network (PonderLesson *self, GError **error)
{
  PonderNetworkShape shape = ponder_predictor_shape (self->predictor);

  if (shape.n_inputs > PONDER_NETWORK_MAX_WIDTH)
    return ponder_fail (
        error, PONDER_ERROR_INPUT,
        _ ("With a unit for each word, the table has %s inputs, and the limit is %s"),
        ponder_number_grouped (shape.n_inputs).text,
        ponder_number_grouped (PONDER_NETWORK_MAX_WIDTH).text);
  if (!ponder_job_shape_network (self->job, &shape, error))
    return FALSE;
  self->predictor->network = ponder_network_new (&shape, ponder_job_monitor (self->job));
  return self->predictor->network != NULL;
}

static gboolean
make_samples (PonderLesson *self, const PonderSheet *sheet, gsize n_held_out)
{
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  PonderRandom random =
      ponder_random_new ((guint64) ponder_job_integer (self->job, "seed"), G_MAXUINT64);
  const PonderScaling *outputs = &self->predictor->outputs;
  gsize n_learnt = sheet->n_rows - n_held_out;
  ponder_autofree guint32 *order = ponder_new (monitor, guint32, sheet->n_rows);

  if (order == NULL)
    return FALSE;
  ponder_shuffle (order, (guint32) sheet->n_rows, &random);
  if (!ponder_job_flag (self->job, "no_standardise"))
    ponder_predictor_standardise (self->predictor, sheet, order, n_learnt);
  if (!ponder_predictor_encode (self->predictor, sheet, order, &self->samples, monitor))
    return FALSE;
  self->training = ponder_samples_slice (&self->samples, 0, n_learnt);
  self->validation = ponder_samples_slice (&self->samples, n_learnt, n_held_out);
  for (guint i = 0; i < outputs->count; i++)
    self->loss_unit += outputs->scales[i] * outputs->scales[i];
  self->loss_unit /= outputs->count;
  return TRUE;
}

gboolean
ponder_lesson_open (PonderLesson *self, PonderJob *job, GError **error)
{
  PonderSheetFormat format = { .n_targets = (guint) ponder_job_integer (job, "targets"),
                               .has_classes = ponder_job_flag (job, "classes") };
  g_autoptr (PonderSheet) sheet = ponder_network_read_sheet (job, format, error);
  gsize n_held_out;

  self->job = job;
  if (sheet == NULL || !count_held_out (job, sheet->n_rows, &n_held_out, error))
    return FALSE;
  ponder_job_settle (job, "targets", "%u", sheet->n_targets);
  self->predictor = ponder_predictor_new (sheet);
  if (!make_network (self, error) || !make_samples (self, sheet, n_held_out))
    return FALSE;
  self->portrait = ponder_portrait_new (self->predictor, sheet, ponder_job_monitor (job));
  ponder_job_set_view (job, ponder_portrait_write, self->portrait);
  return TRUE;
}

void
ponder_lesson_clear (PonderLesson *self)
{
  ponder_job_set_view (self->job, NULL, NULL);
  g_clear_pointer (&self->portrait, ponder_portrait_free);
  g_clear_pointer (&self->predictor, ponder_predictor_free);
  ponder_samples_clear (&self->samples);
}

PonderWriter *
ponder_lesson_begin_step (PonderLesson *self, const char *kind, guint64 count)
{
  if (count < self->next_traced || !ponder_job_is_tracing (self->job))
    return NULL;
  self->next_traced = count + 1 + count / TRACED_GROWTH;

  PonderWriter *step = ponder_job_begin_step (self->job, kind);
  ponder_portrait_write (step, self->portrait);
  return step;
}

/* The classes are confused on the validation rows, where there are any. */
static void
report_fits (PonderLesson *self, PonderResult *result)
{
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  g_auto (PonderFit) learnt = { 0 };
  g_auto (PonderFit) held_out = { 0 };

  if (!ponder_fit_measure (&learnt, self->predictor, &self->training, monitor))
    return;
  ponder_fit_report (&learnt, result, "", "Training rows");
  if (self->validation.count == 0)
    ponder_fit_report_classes (&learnt, self->predictor, result);
  else if (ponder_fit_measure (&held_out, self->predictor, &self->validation, monitor))
    {
      ponder_fit_report (&held_out, result, "validation_", "Validation rows");
      ponder_fit_report_classes (&held_out, self->predictor, result);
    }
}

gboolean
ponder_lesson_conclude (PonderLesson *self, PonderResult *result, GError **error)
{
  ponder_model_begin_saving ();

  gboolean is_saved = ponder_predictor_deliver (self->predictor, self->job, result, error);
  ponder_predictor_report_layers (self->predictor, result);
  report_fits (self, result);
  ponder_write_begin_object (&result->fields, "picture");
  ponder_portrait_write (&result->fields, self->portrait);
  ponder_write_end (&result->fields);
  self->next_traced = 0;
  if (ponder_lesson_begin_step (self, "model", 0) != NULL)
    ponder_job_end_step (self->job);
  ponder_model_end_saving ();
  return is_saved;
}
