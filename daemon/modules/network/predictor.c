#include "daemon/modules/network/predictor.h"

#include "common/protocol/learning.h"

/* Listing the ones pays where no more than this part of the inputs are 1. */
#define SPARSENESS 4

static guint
count_units (const PonderColumn *column)
{
  return column->words != NULL ? column->words->len : 1;
}

static PonderScaling
new_scaling (const PonderColumn *columns, guint n_columns)
{
  PonderScaling self = { 0 };

  for (guint i = 0; i < n_columns; i++)
    self.count += count_units (&columns[i]);
  self.shifts = g_new0 (double, self.count);
  self.scales = g_new (double, self.count);
  for (guint i = 0; i < self.count; i++)
    self.scales[i] = 1;
  return self;
}

PonderPredictor *
ponder_predictor_new (const PonderSheet *sheet)
{
  PonderPredictor *self = g_new0 (PonderPredictor, 1);
  guint n_inputs = ponder_sheet_count_inputs (sheet);

  self->columns = ponder_sheet_new (sheet->n_columns);
  self->columns->n_targets = sheet->n_targets;
  for (guint i = 0; i < sheet->n_columns; i++)
    {
      const PonderColumn *column = &sheet->columns[i];
      self->columns->columns[i] =
          (PonderColumn){ g_strdup (column->name),
                          column->words != NULL ? g_ptr_array_ref (column->words) : NULL };
    }
  self->inputs = new_scaling (sheet->columns, n_inputs);
  self->outputs = new_scaling (sheet->columns + n_inputs, sheet->n_targets);
  return self;
}

void
ponder_predictor_free (PonderPredictor *self)
{
  ponder_sheet_free (self->columns);
  g_free (self->inputs.shifts);
  g_free (self->inputs.scales);
  g_free (self->outputs.shifts);
  g_free (self->outputs.scales);
  g_clear_pointer (&self->network, ponder_network_free);
  g_free (self);
}

PonderNetworkShape
ponder_predictor_shape (const PonderPredictor *self)
{
  PonderHeadKind kind =
      ponder_sheet_classes (self->columns) != NULL ? PONDER_HEAD_SOFTMAX : PONDER_HEAD_SQUARED;

  return (PonderNetworkShape){ .n_inputs = self->inputs.count,
                               .n_heads = 1,
                               .heads = { { kind, self->outputs.count, 1 } } };
}

typedef struct
{
  double mean, squares; /* of the differences from the mean, by Welford's method */
  gboolean has_non_bit, has_non_sign;
} Tally;

static void
scale_unit (PonderScaling *scaling, guint unit, Tally tally, gsize count, gboolean is_input)
{
  double deviation = sqrt (tally.squares / (double) count);

  if (!tally.has_non_bit || (!tally.has_non_sign && !is_input))
    return;
  scaling->shifts[unit] = tally.has_non_sign ? tally.mean : -1;
  scaling->scales[unit] = !tally.has_non_sign ? 2 : deviation > 0 ? deviation : 1;
}

void
ponder_predictor_standardise (PonderPredictor *self, const PonderSheet *sheet, const guint32 *rows,
                              gsize count)
{
  g_autofree Tally *tallies = g_new0 (Tally, sheet->n_columns);
  guint n_inputs = ponder_sheet_count_inputs (sheet), unit = 0;

  for (gsize i = 0; i < count; i++)
    {
      const double *value = ponder_sheet_row (sheet, rows[i]), share = 1 / (double) (i + 1);
      for (Tally *tally = tallies; tally < tallies + sheet->n_columns; tally++, value++)
        {
          double difference = *value - tally->mean;
          tally->mean += difference * share;
          tally->squares += difference * (*value - tally->mean);
          tally->has_non_bit |= *value != 0 && *value != 1;
          tally->has_non_sign |= fabs (*value) != 1;
        }
    }
  for (guint i = 0; i < sheet->n_columns; unit += count_units (&sheet->columns[i++]))
    if (sheet->columns[i].words == NULL && i < n_inputs)
      scale_unit (&self->inputs, unit, tallies[i], count, TRUE);
    else if (sheet->columns[i].words == NULL)
      scale_unit (&self->outputs, i - n_inputs, tallies[i], count, FALSE);
}

static float
scale (const PonderScaling *scaling, guint unit, double value)
{
  return (float) ((value - scaling->shifts[unit]) / scaling->scales[unit]);
}

/* Fills whichever of `inputs`, which starts as zeros, and `ones` is not NULL. Gives the number of
 * ones, or G_MAXUINT where an input is neither 0 nor 1. */
static guint
encode_inputs (const PonderPredictor *self, const double *cells, float *inputs, guint16 *ones)
{
  const PonderColumn *columns = self->columns->columns;
  guint n_ones = 0;
  gboolean is_binary = TRUE;

  for (guint i = 0, first = 0; first < self->inputs.count; first += count_units (&columns[i++]))
    {
      gboolean is_word = columns[i].words != NULL;
      guint unit = first + (is_word ? (guint) MAX (cells[i], 0) : 0);
      float value = is_word ? (float) (cells[i] != PONDER_UNKNOWN_WORD)
                            : scale (&self->inputs, unit, cells[i]);

      if (inputs != NULL)
        inputs[unit] = value;
      if (ones != NULL && value == 1)
        ones[n_ones] = (guint16) unit;
      n_ones += value == 1;
      is_binary &= value == 0 || value == 1;
    }
  return is_binary ? n_ones : G_MAXUINT;
}

/* The most ones in a row, or 0 where the inputs are better kept dense. */
static guint
count_ones (const PonderPredictor *self, const PonderSheet *sheet, PonderMonitor *monitor)
{
  guint most = 0;

  for (gsize row = 0; row < sheet->n_rows && !ponder_monitor_stopped (monitor); row++)
    {
      guint count = encode_inputs (self, ponder_sheet_row (sheet, row), NULL, NULL);
      if (count > self->inputs.count / SPARSENESS)
        return 0;
      most = MAX (most, count);
    }
  return most;
}

gboolean
ponder_predictor_encode (const PonderPredictor *self, const PonderSheet *sheet,
                         const guint32 *order, PonderSamples *samples, PonderMonitor *monitor)
{
  guint n_ones = count_ones (self, sheet, monitor), n_inputs = ponder_sheet_count_inputs (sheet);

  *samples = (PonderSamples){ n_ones > 0 ? 0 : self->inputs.count, n_ones, sheet->n_targets,
                              sheet->n_rows };
  if (!ponder_samples_allocate (samples, monitor))
    return FALSE;
  for (gsize i = 0; i < sheet->n_rows && !ponder_monitor_stopped (monitor); i++)
    {
      const double *cells = ponder_sheet_row (sheet, order != NULL ? order[i] : i);
      PonderSamples row = ponder_samples_slice (samples, i, 1);

      for (guint k = encode_inputs (self, cells, row.inputs, row.ones); k < n_ones; k++)
        row.ones[k] = PONDER_NO_ONE;
      for (guint k = 0; k < sheet->n_targets; k++)
        row.targets[k] = scale (&self->outputs, k, cells[n_inputs + k]);
    }
  return !ponder_monitor_stopped (monitor);
}

void
ponder_predictor_decode (const PonderPredictor *self, float *outputs, double *answers)
{
  if (ponder_sheet_classes (self->columns) != NULL)
    ponder_outputs_softmax (outputs, self->outputs.count);
  for (guint i = 0; i < self->outputs.count; i++)
    answers[i] = outputs[i] * self->outputs.scales[i] + self->outputs.shifts[i];
}

void
ponder_predictor_report_layers (const PonderPredictor *self, PonderResult *result)
{
  const PonderNetwork *network = self->network;
  const char *activation = ponder_activation_choices[network->shape.activation].name;
  g_autofree char *layers = ponder_network_describe_layers (network);
  g_autofree char *array = g_strdup_printf ("[%s]", layers);

  ponder_write_json (&result->fields, "layers", array);
  ponder_write_string (&result->fields, "activation", activation);
  ponder_write_integer (&result->fields, "parameters", (gint64) network->n_weights);
  g_string_append_printf (
      result->text, "Network: %s, %s, %zu weights\n", g_strdelimit (layers, ",", '-'),
      network->n_layers > 1 ? activation : "no hidden layer", network->n_weights);
}
