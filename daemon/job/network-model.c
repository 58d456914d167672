#include "daemon/job/network-model.h"

#include "common/base/numbers.h"
#include "common/protocol/learning.h"

static const char *const head_names[] = {
  [PONDER_HEAD_SOFTMAX] = "softmax", [PONDER_HEAD_SQUARED] = "squared"
};

typedef struct
{
  char text[24];
} TensorName;

static TensorName
name_tensor (guint layer, const char *part)
{
  TensorName name;

  g_snprintf (name.text, sizeof name.text, "%u.%s", 2 * layer, part);
  return name;
}

gboolean
ponder_job_shape_network (PonderJob *job, PonderNetworkShape *shape, GError **error)
{
  JsonObject *params = ponder_job_params (job);
  g_autoptr (GArray) widths = g_array_new (FALSE, FALSE, sizeof (double));

  ponder_json_flatten (ponder_json_member (params, "hidden"), widths);
  shape->n_hidden = 0;
  for (guint i = 0; i < MIN (widths->len, G_N_ELEMENTS (shape->hidden)); i++)
    if (g_array_index (widths, double, i) > 0)
      shape->hidden[shape->n_hidden++] = (guint) g_array_index (widths, double, i);
  if (ponder_json_member (params, "activation") != NULL)
    shape->activation = ponder_job_choice (job, "activation");

  gsize n_weights = ponder_network_count_weights (shape);
  return (double) n_weights <= PONDER_NETWORK_MAX_WEIGHTS
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--hidden: the network would have %s weights, and the limit is %s"),
                         ponder_number_grouped ((gint64) n_weights).text,
                         ponder_number_brief (PONDER_NETWORK_MAX_WEIGHTS).text);
}

char *
ponder_network_describe_layers (const PonderNetwork *network)
{
  GString *text = g_string_new (NULL);

  ponder_append_integer (text, network->shape.n_inputs);
  for (guint i = 0; i < network->n_layers; i++)
    g_string_append_printf (text, ",%u", network->layers[i].n_outputs);
  return g_string_free (text, FALSE);
}

/* In memory a layer has a row for each input, so that a one-hot input picks a row. */
static void
transpose (const float *from, gsize rows, gsize columns, float *to)
{
  for (gsize band = 0; band < rows; band += 16)
    for (gsize column = 0; column < columns; column++)
      for (gsize row = band; row < MIN (band + 16, rows); row++)
        to[column * rows + row] = from[row * columns + column];
}

void
ponder_model_add_network (PonderModel *self, const PonderNetwork *network)
{
  const PonderNetworkShape *shape = &network->shape;
  g_autofree char *layers = ponder_network_describe_layers (network);
  g_autoptr (GString) heads = g_string_new (NULL);

  for (guint i = 0; i < shape->n_heads; i++)
    g_string_append_printf (heads, "%s%s:%u", i > 0 ? "," : "", head_names[shape->heads[i].kind],
                            shape->heads[i].width);
  ponder_model_set (self, "layers", layers);
  ponder_model_set (self, "activation", ponder_activation_choices[shape->activation].name);
  ponder_model_set (self, "heads", heads->str);

  for (guint i = 0; i < network->n_layers; i++)
    {
      const PonderLayer *layer = &network->layers[i];
      float *weights = g_new (float, layer->biases - layer->weights);
      float *biases =
          g_memdup2 (network->weights + layer->biases, layer->n_outputs * sizeof (float));

      transpose (network->weights + layer->weights, layer->n_inputs, layer->n_outputs, weights);
      ponder_model_add (
          self, name_tensor (i, "weight").text,
          (PonderTensor){ PONDER_TENSOR_F32, weights, 2, { layer->n_outputs, layer->n_inputs } },
          g_free);
      ponder_model_add (self, name_tensor (i, "bias").text,
                        (PonderTensor){ PONDER_TENSOR_F32, biases, 1, { layer->n_outputs } },
                        g_free);
    }
}

static GStrv
split_setting (const PonderModel *model, const char *key)
{
  const char *value = ponder_model_get (model, key);

  return g_strsplit_set (value != NULL ? value : "", ",:", 2 * PONDER_NETWORK_MAX_LAYERS);
}

static gboolean
read_width (const char *text, guint *width)
{
  guint64 value = 0;
  gboolean is_sound =
      g_ascii_string_to_unsigned (text, 10, 1, PONDER_NETWORK_MAX_WIDTH, &value, NULL);

  *width = (guint) value;
  return is_sound;
}

static gboolean
read_heads (const PonderModel *model, PonderNetworkShape *shape)
{
  g_auto (GStrv) words = split_setting (model, "heads");

  for (char **word = words; *word != NULL; word += 2)
    {
      PonderHead head = { .weight = 1 };
      head.kind = g_str_equal (*word, head_names[PONDER_HEAD_SOFTMAX]) ? PONDER_HEAD_SOFTMAX
                                                                       : PONDER_HEAD_SQUARED;
      if (shape->n_heads == PONDER_NETWORK_MAX_HEADS || !g_str_equal (*word, head_names[head.kind])
          || word[1] == NULL || !read_width (word[1], &head.width))
        return FALSE;
      shape->heads[shape->n_heads++] = head;
    }
  return shape->n_heads > 0;
}

static gboolean
read_shape (const PonderModel *model, PonderNetworkShape *shape)
{
  g_auto (GStrv) widths = split_setting (model, "layers");
  guint count = g_strv_length (widths);

  if (count < 2 || count > PONDER_NETWORK_MAX_LAYERS + 1
      || !read_width (widths[0], &shape->n_inputs))
    return FALSE;
  for (shape->n_hidden = 0; shape->n_hidden + 2 < count; shape->n_hidden++)
    if (!read_width (widths[shape->n_hidden + 1], &shape->hidden[shape->n_hidden]))
      return FALSE;
  for (const PonderChoice *choice = ponder_activation_choices; choice->name != NULL; choice++)
    if (g_strcmp0 (choice->name, ponder_model_get (model, "activation")) == 0)
      {
        shape->activation = (PonderActivation) (choice - ponder_activation_choices);
        return read_heads (model, shape)
               && (double) ponder_network_count_weights (shape) <= PONDER_NETWORK_MAX_WEIGHTS;
      }
  return FALSE;
}

static gboolean
read_weights (const PonderModel *model, PonderNetwork *network)
{
  for (guint i = 0; i < network->n_layers; i++)
    {
      const PonderLayer *layer = &network->layers[i];
      const float *weights = ponder_model_data (model, name_tensor (i, "weight").text,
                                                PONDER_TENSOR_F32, layer->biases - layer->weights);
      const float *biases = ponder_model_data (model, name_tensor (i, "bias").text,
                                               PONDER_TENSOR_F32, layer->n_outputs);
      if (weights == NULL || biases == NULL)
        return FALSE;
      transpose (weights, layer->n_outputs, layer->n_inputs, network->weights + layer->weights);
      memcpy (network->weights + layer->biases, biases, layer->n_outputs * sizeof (float));
    }
  return TRUE;
}

PonderNetwork *
ponder_model_get_network (const PonderModel *self, PonderMonitor *monitor, GError **error)
{
  PonderNetworkShape shape = { 0 };
  gboolean has_shape = read_shape (self, &shape);
  g_autoptr (PonderNetwork) network = has_shape ? ponder_network_new (&shape, monitor) : NULL;

  if (has_shape && (network == NULL || read_weights (self, network)))
    return g_steal_pointer (&network);
  ponder_model_fail_damaged (self, error);
  return NULL;
}
