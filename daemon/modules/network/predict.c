/* `predict`: a model's answers for the rows of a table. */
#include "common/base/csv.h"
#include "common/base/numbers.h"
#include "daemon/algorithms/memory.h"
#include "daemon/modules/network/actions.h"
#include "daemon/modules/network/fit.h"
#include "daemon/modules/network/store.h"

#define DIGITS 9 /* enough for any float */
#define DIGITS_PRINTED 6

typedef struct
{
  const PonderPredictor *predictor;
  gsize n_rows, width;
  double *values; /* a row of `width` for each row */
  guint *classes; /* the likeliest for each row */
} Answers;

/* CSV: the class, if there are classes, and then each output. */
static void
print_answers (const Answers *self, int digits, GString *text)
{
  const PonderSheet *sheet = self->predictor->columns;
  const GPtrArray *classes = ponder_sheet_classes (sheet);
  g_autoptr (GPtrArray) names = ponder_sheet_name_units (sheet, TRUE);

  if (classes != NULL)
    g_string_append (text, "class,");
  for (gsize i = 0; i < self->width; i++)
    {
      ponder_csv_append (text, names->pdata[i], TRUE);
      g_string_append_c (text, i + 1 < self->width ? ',' : '\n');
    }
  for (gsize i = 0; i < self->n_rows * self->width; i++)
    {
      if (classes != NULL && i % self->width == 0)
        {
          ponder_csv_append (text, classes->pdata[self->classes[i / self->width]], TRUE);
          g_string_append_c (text, ',');
        }
      g_string_append (text, ponder_number_rounded (self->values[i], digits).text);
      g_string_append_c (text, (i + 1) % self->width > 0 ? ',' : '\n');
    }
}

static void
write_answers (const Answers *self, PonderWriter *fields)
{
  ponder_write_begin_array (fields, "outputs");
  for (gsize row = 0; row < self->n_rows; row++)
    {
      ponder_write_begin_array (fields, NULL);
      for (gsize i = 0; i < self->width; i++)
        ponder_write_rounded (fields, NULL, self->values[row * self->width + i], DIGITS);
      ponder_write_end (fields);
    }
  ponder_write_end (fields);
}

static void
report_answers (const Answers *self, PonderResult *result)
{
  const GPtrArray *classes = ponder_sheet_classes (self->predictor->columns);

  if (ponder_result_has_room (result, self->n_rows * self->width))
    {
      write_answers (self, &result->fields);
      print_answers (self, DIGITS_PRINTED, result->text);
    }
  else
    g_string_append_printf (result->text, "The outputs for %zu rows are in a file\n", self->n_rows);
  if (classes != NULL && ponder_result_has_room (result, self->n_rows))
    {
      ponder_write_begin_array (&result->fields, "classes");
      for (gsize row = 0; row < self->n_rows; row++)
        ponder_write_string (&result->fields, NULL, classes->pdata[self->classes[row]]);
      ponder_write_end (&result->fields);
    }

  GString *output = ponder_result_begin_output (result, "outputs.csv");
  if (output != NULL)
    print_answers (self, DIGITS, output);
}

/* FALSE if the monitor stopped. */
static gboolean
answer (const PonderPredictor *predictor, const PonderSamples *samples, PonderMonitor *monitor,
        PonderResult *result)
{
  const PonderNetwork *network = predictor->network;
  gsize width = network->n_outputs, count = samples->count;
  g_autoptr (PonderPass) pass = ponder_pass_new (network, count, samples->n_ones, monitor);
  ponder_autofree float *outputs = ponder_new (monitor, float, count *width);
  ponder_autofree double *values = ponder_new (monitor, double, count *width);
  ponder_autofree guint *classes = ponder_new (monitor, guint, count);

  if (pass == NULL || outputs == NULL || values == NULL || classes == NULL)
    return FALSE;
  ponder_pass_predict (pass, network->weights, samples, outputs);
  if (ponder_monitor_stopped (monitor))
    return FALSE;
  for (gsize row = 0; row < count; row++)
    {
      classes[row] = ponder_outputs_argmax (outputs + row * width, network->n_outputs);
      ponder_predictor_decode (predictor, outputs + row * width, values + row * width);
    }
  report_answers (&(Answers){ predictor, count, width, values, classes }, result);
  return TRUE;
}

gboolean
ponder_network_run_predict (PonderJob *job, PonderResult *result, GError **error)
{
  PonderMonitor *monitor = ponder_job_monitor (job);
  g_autoptr (PonderPredictor) predictor = ponder_predictor_open (job, error);
  g_autoptr (PonderSheet) sheet =
      predictor != NULL ? ponder_network_read_sheet (
          job, (PonderSheetFormat){ .known = predictor->columns }, error)
                        : NULL;
  g_auto (PonderSamples) samples = { 0 };
  g_auto (PonderFit) fit = { 0 };

  if (sheet == NULL || !ponder_predictor_encode (predictor, sheet, NULL, &samples, monitor)
      || !answer (predictor, &samples, monitor, result))
    return ponder_network_end_early (result, error);
  if (sheet->n_targets > 0 && ponder_fit_measure (&fit, predictor, &samples, monitor))
    ponder_fit_report (&fit, result, "", "\nRows");
  else
    {
      ponder_fit_clear (&fit);
      ponder_write_integer (&result->fields, "samples", (gint64) samples.count);
    }
  ponder_fit_report_classes (&fit, predictor, result);
  return TRUE;
}
