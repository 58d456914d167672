#include "daemon/modules/network/fit.h"

#include "common/base/numbers.h"
#include "common/base/words.h"

#define MOST_CONFUSED 300 /* classes, whose matrix fits in a record */
#define MOST_PRINTED 30
#define GRACE (500 * G_TIME_SPAN_MILLISECOND)

/* Sums over the rows, for a target that is a number. */
typedef struct
{
  double sum, squares; /* of the target as the network sees it */
  double threshold;    /* between its two values, or NAN where it has others */
} Target;

static Target
survey_target (const PonderPredictor *predictor, const PonderSamples *samples, guint column)
{
  gboolean is_raw =
      predictor->outputs.scales[column] == 1 && predictor->outputs.shifts[column] == 0;
  gboolean is_bit = is_raw, is_sign = is_raw;
  Target target = { 0 };

  for (gsize row = 0; row < samples->count; row++)
    {
      double value = samples->targets[row * samples->n_targets + column];
      target.sum += value;
      target.squares += value * value;
      is_bit &= value == 0 || value == 1;
      is_sign &= fabs (value) == 1;
    }
  target.threshold = is_bit ? 0.5 : is_sign ? 0 : NAN;
  return target;
}

static void
add_class (PonderFit *self, float *outputs, guint count, float target)
{
  guint chosen = ponder_outputs_argmax (outputs, count), right = (guint) MAX (target, 0);
  float output = outputs[right];

  self->loss += target >= 0 ? ponder_outputs_softmax (outputs, count) - output : INFINITY;
  self->accuracy += (float) chosen == target;
  if (self->confusion != NULL && target >= 0)
    self->confusion[right * count + chosen]++;
}

static void
add_numbers (PonderFit *self, const PonderScaling *scaling, const Target *surveys,
             const float *outputs, const float *targets)
{
  double is_right = 1;

  for (guint i = 0; i < scaling->count; i++)
    {
      double error = (outputs[i] - targets[i]) * scaling->scales[i], between = surveys[i].threshold;
      self->loss += error * error / scaling->count;
      is_right *=
          isnan (between) ? NAN : (double) ((outputs[i] > between) == (targets[i] > between));
    }
  self->accuracy += is_right;
}

static double
mean_variance (const PonderScaling *scaling, const Target *surveys, double count)
{
  double total = 0;

  for (guint i = 0; i < scaling->count; i++)
    total += (surveys[i].squares / count - pow (surveys[i].sum / count, 2))
             * pow (scaling->scales[i], 2);
  return total / scaling->count;
}

gboolean
ponder_fit_measure (PonderFit *self, const PonderPredictor *predictor, const PonderSamples *samples,
                    PonderMonitor *monitor)
{
  const PonderNetwork *network = predictor->network;
  gboolean has_classes = ponder_sheet_classes (predictor->columns) != NULL;
  gsize width = network->n_outputs;
  gint64 deadline = g_get_monotonic_time () + GRACE;
  g_autoptr (PonderPass) pass = ponder_pass_new (network, samples->count, samples->n_ones, monitor);
  g_autofree Target *surveys = g_new0 (Target, width);

  *self = (PonderFit){ samples->count, .r_squared = NAN };
  if (pass == NULL)
    return FALSE;
  if (has_classes && width <= MOST_CONFUSED)
    self->confusion = g_new0 (gsize, width * width);
  for (guint i = 0; !has_classes && i < width; i++)
    surveys[i] = survey_target (predictor, samples, i);

  for (gsize first = 0; first < samples->count; first += ponder_pass_capacity (pass))
    {
      if (ponder_monitor_stopped (monitor) && g_get_monotonic_time () > deadline)
        return FALSE;

      PonderSamples some = ponder_samples_slice (samples, first, ponder_pass_capacity (pass));
      float *outputs = ponder_pass_forward (pass, network->weights, &some);
      for (gsize row = 0; row < some.count; row++, outputs += width)
        if (has_classes)
          add_class (self, outputs, network->n_outputs, some.targets[row]);
        else
          add_numbers (self, &predictor->outputs, surveys, outputs, some.targets + row * width);
    }

  self->loss /= (double) samples->count;
  self->accuracy /= (double) samples->count;
  double variance = mean_variance (&predictor->outputs, surveys, (double) samples->count);
  if (variance > 0)
    self->r_squared = 1 - self->loss / variance;
  return TRUE;
}

void
ponder_fit_clear (PonderFit *self)
{
  g_clear_pointer (&self->confusion, g_free);
}

static void
write_figure (PonderResult *result, const char *prefix, const char *name, double value)
{
  g_autofree char *key = g_strconcat (prefix, name, NULL);

  ponder_write_number (&result->fields, key, value);
}

void
ponder_fit_report (const PonderFit *self, PonderResult *result, const char *prefix,
                   const char *label)
{
  write_figure (result, prefix, "loss", self->loss);
  write_figure (result, prefix, "accuracy", self->accuracy);
  write_figure (result, prefix, "r_squared", self->r_squared);
  write_figure (result, prefix, "samples", (double) self->n_samples);

  g_string_append_printf (result->text, "%s: %zu; loss %s", label, self->n_samples,
                          isfinite (self->loss) ? ponder_number_rounded (self->loss, 4).text
                                                : "infinite");
  if (!isnan (self->accuracy))
    g_string_append_printf (result->text, ", accuracy %s%%",
                            ponder_number_fixed (100 * self->accuracy, 1).text);
  else if (isfinite (self->r_squared))
    g_string_append_printf (result->text, ", R² %s", ponder_number_fixed (self->r_squared, 4).text);
  g_string_append_c (result->text, '\n');
}

static void
print_confusion (const PonderFit *self, const GPtrArray *classes, GString *text)
{
  int width = (int) strlen (ponder_number ((double) self->n_samples).text);

  for (guint i = 0; i < classes->len; i++)
    width = MAX (width, (int) g_utf8_strlen (classes->pdata[i], -1));
  g_string_append (text, "\nA row for each true class, and a column for each answer:\n");
  ponder_append_padded (text, "", width);
  for (guint i = 0; i < classes->len; i++)
    ponder_append_padded (text, classes->pdata[i], width + 2);
  for (guint i = 0; i < classes->len * classes->len; i++)
    {
      if (i % classes->len == 0)
        ponder_append_padded (g_string_append_c (text, '\n'), classes->pdata[i / classes->len],
                              -width);
      ponder_append_padded (text, ponder_number ((double) self->confusion[i]).text, width + 2);
    }
  g_string_append_c (text, '\n');
}

void
ponder_fit_report_classes (const PonderFit *self, const PonderPredictor *predictor,
                           PonderResult *result)
{
  const GPtrArray *classes = ponder_sheet_classes (predictor->columns);
  PonderWriter *fields = &result->fields;

  if (classes == NULL)
    return;
  ponder_write_begin_array (fields, "labels");
  for (guint i = 0; i < classes->len; i++)
    ponder_write_string (fields, NULL, classes->pdata[i]);
  ponder_write_end (fields);
  if (self->confusion == NULL)
    return;

  ponder_write_begin_array (fields, "confusion");
  for (gsize row = 0; row < classes->len; row++)
    {
      ponder_write_begin_array (fields, NULL);
      for (gsize column = 0; column < classes->len; column++)
        ponder_write_integer (fields, NULL, (gint64) self->confusion[row * classes->len + column]);
      ponder_write_end (fields);
    }
  ponder_write_end (fields);
  if (classes->len <= MOST_PRINTED)
    print_confusion (self, classes, result->text);
}
