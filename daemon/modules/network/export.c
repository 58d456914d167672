/* `export`: a model's layers and weights, for people to read. */
#include "common/base/numbers.h"
#include "common/base/words.h"
#include "common/protocol/learning.h"
#include "daemon/modules/network/actions.h"
#include "daemon/modules/network/store.h"

#define MOST_PRINTED 5000000 /* weights, which make 50 MB of text */
#define DECIMALS 5
#define NUMBER_WIDTH 9

static int
measure_names (const GPtrArray *names)
{
  int widest = 0;

  for (guint i = 0; i < names->len; i++)
    widest = MAX (widest, (int) g_utf8_strlen (names->pdata[i], -1));
  return widest;
}

static void
append_column (GString *text, const char *word, const char *heading)
{
  ponder_append_padded (g_string_append_c (text, ' '), word,
                        MAX (NUMBER_WIDTH, (int) g_utf8_strlen (heading, -1)));
}

static void
print_layer (const PonderNetwork *network, const PonderLayer *layer, const GPtrArray *inputs,
             const GPtrArray *units, GString *text)
{
  int margin = measure_names (units);

  ponder_append_padded (text, "", margin);
  append_column (text, "bias", "");
  for (guint i = 0; i < inputs->len; i++)
    append_column (text, inputs->pdata[i], "");
  for (gsize unit = 0; unit < units->len; unit++)
    {
      const float *weights = network->weights + layer->weights + unit;

      ponder_append_padded (g_string_append_c (text, '\n'), units->pdata[unit], -margin);
      append_column (
          text, ponder_number_fixed (network->weights[layer->biases + unit], DECIMALS).text, "");
      for (gsize i = 0; i < inputs->len; i++)
        append_column (text, ponder_number_fixed (weights[i * units->len], DECIMALS).text,
                       inputs->pdata[i]);
    }
  g_string_append_c (text, '\n');
}

static void
print_scaling (const PonderScaling *scaling, const GPtrArray *names, gboolean is_input,
               GString *text)
{
  const char *heading = is_input ? "\nInputs, as the first layer is given them\n"
                                 : "\nAnswers, from what the last layer puts out\n";

  for (guint i = 0; i < scaling->count; i++)
    {
      const char *name = names->pdata[i];
      PonderDigits shift = ponder_number_rounded (fabs (scaling->shifts[i]), 9);
      PonderDigits scale = ponder_number_rounded (scaling->scales[i], 9);
      char sign = (scaling->shifts[i] < 0) == is_input ? '+' : '-';

      if (scaling->shifts[i] == 0 && scaling->scales[i] == 1)
        continue;
      g_string_append (text, heading);
      heading = "";
      if (is_input)
        g_string_append_printf (text, "(%s %c %s) / %s\n", name, sign, shift.text, scale.text);
      else
        g_string_append_printf (text, "%s * %s %c %s\n", name, scale.text, sign, shift.text);
    }
}

static GPtrArray *
name_hidden_units (guint layer, guint count)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (names, g_strdup_printf ("h%u_%u", layer + 1, i + 1));
  return names;
}

static void
print_network (const PonderPredictor *predictor, PonderMonitor *monitor, GString *text)
{
  const PonderNetwork *network = predictor->network;
  g_autoptr (GPtrArray) names = ponder_sheet_name_units (predictor->columns, FALSE);

  print_scaling (&predictor->inputs, names, TRUE, text);
  for (guint i = 0; i < network->n_layers; i++)
    {
      const PonderLayer *layer = &network->layers[i];
      gboolean is_hidden = i + 1 < network->n_layers;
      g_autoptr (GPtrArray) inputs = names;

      names = is_hidden ? name_hidden_units (i, layer->n_outputs)
                        : ponder_sheet_name_units (predictor->columns, TRUE);
      g_string_append_printf (text, "\nLayer %u, %s\n", i + 1,
                              is_hidden ? ponder_activation_choices[network->shape.activation].name
                              : ponder_sheet_classes (predictor->columns) != NULL ? "softmax"
                                                                                  : "linear");
      if (!ponder_monitor_stopped (monitor))
        print_layer (network, layer, inputs, names, text);
    }
  print_scaling (&predictor->outputs, names, FALSE, text);
}

gboolean
ponder_network_run_export (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderPredictor) predictor = ponder_predictor_open (job, error);

  if (predictor == NULL)
    return ponder_network_end_early (result, error);
  if (predictor->network->n_weights > MOST_PRINTED)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("The network has over %s weights, too many to print. NumPy and PyTorch "
                           "can load its file"),
                        ponder_number_grouped (MOST_PRINTED).text);
  ponder_predictor_report_layers (predictor, result);
  print_network (predictor, ponder_job_monitor (job), result->text);
  if (ponder_result_has_room (result, predictor->network->n_weights))
    ponder_write_string (&result->fields, "text", result->text->str);

  GString *output = !ponder_monitor_stopped (ponder_job_monitor (job))
                        ? ponder_result_begin_output (result, "weights.txt")
                        : NULL;
  if (output != NULL)
    g_string_append (output, result->text->str);
  return TRUE;
}
