/* Forward and backward through a network (Rumelhart, Hinton and Williams, 1986), a batch at a time.
 * A "delta" is the derivative of the loss by a unit's weighted sum. */
#include "daemon/algorithms/matrix.h"
#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/network.h"
#include "daemon/algorithms/ties.h"

/* A pass ends within some 50 ms, unless the network is so large that this would waste products. */
#define MOST_ROWS 256
#define FEWEST_ROWS 16
#define MOST_MULTIPLICATIONS 500000000

struct _PonderPass
{
  const PonderNetwork *network;
  PonderMonitor *monitor;
  guint capacity;
  float *units[PONDER_NETWORK_MAX_LAYERS]; /* what each layer put out */
  float *deltas[2];                        /* of one hidden layer, and of the one below it */
  PonderSparse by_sample, by_input;        /* one-hot inputs, and their transpose */
  float *connections, *by_connection; /* with ties: the weights as spread, and their gradient */
};

static PONDER_VECTORISED void
activate (PonderActivation activation, float *units, gsize count)
{
  if (activation == PONDER_ACTIVATION_RELU)
    for (gsize i = 0; i < count; i++)
      units[i] = units[i] < 0 ? 0 : units[i];
  else if (activation == PONDER_ACTIVATION_TANH)
    for (gsize i = 0; i < count; i++)
      units[i] = 2 / (1 + expf (-2 * units[i])) - 1; /* several times as fast as tanhf() */
  else
    for (gsize i = 0; i < count; i++)
      units[i] = 1 / (1 + expf (-units[i]));
}

/* Multiplies by the activation's slope, which is known from what each unit put out. */
static PONDER_VECTORISED void
apply_slopes (PonderActivation activation, const float *units, float *restrict deltas, gsize count)
{
  if (activation == PONDER_ACTIVATION_RELU)
    for (gsize i = 0; i < count; i++)
      {
        float delta = deltas[i];
        deltas[i] = units[i] > 0 ? delta : 0;
      }
  else if (activation == PONDER_ACTIVATION_TANH)
    for (gsize i = 0; i < count; i++)
      deltas[i] *= 1 - units[i] * units[i];
  else
    for (gsize i = 0; i < count; i++)
      deltas[i] *= units[i] * (1 - units[i]);
}

static PONDER_VECTORISED void
add_rows (const float *rows, gsize n_rows, gsize width, float *restrict sum)
{
  for (gsize row = 0; row < n_rows; row++)
    for (gsize column = 0; column < width; column++)
      sum[column] += rows[row * width + column];
}

static void
list_ones (const PonderSamples *samples, PonderSparse *list)
{
  const guint16 *one = samples->ones;
  guint32 count = 0;

  list->n_rows = (guint) samples->count;
  for (guint row = 0; row < list->n_rows; row++)
    {
      for (guint i = 0; i < samples->n_ones; i++, one++)
        {
          list->ones[count] = *one;
          count += *one != PONDER_NO_ONE;
        }
      list->starts[row + 1] = count;
    }
}

/* units = activation (below × weights + biases) */
static void
forward (PonderPass *self, guint index, const float *weights, const PonderSamples *samples)
{
  const PonderLayer *layer = &self->network->layers[index];
  const float *below = index > 0 ? self->units[index - 1] : samples->inputs;
  guint rows = (guint) samples->count, width = layer->n_outputs;
  float *units = self->units[index];

  for (gsize row = 0; row < rows; row++)
    memcpy (units + row * width, weights + layer->biases, width * sizeof (float));
  if (index == 0 && samples->n_ones > 0)
    {
      list_ones (samples, &self->by_sample);
      ponder_sparse_add_product (&self->by_sample, weights + layer->weights, width, units);
    }
  else
    ponder_matrix_add_product (&(PonderProduct){ PONDER_PRODUCT_AB, rows, width, layer->n_inputs,
                                                 below, weights + layer->weights },
                               units);
  if (index + 1 < self->network->n_layers)
    activate (self->network->shape.activation, units, (gsize) rows * width);
}

/* The weights' gradient is belowᵀ × deltas, and the biases' is the deltas' sum. Gives the deltas of
 * the layer below: slopes ∘ (deltas × weightsᵀ). */
static const float *
backward (PonderPass *self, guint index, const float *weights, const PonderSamples *samples,
          const float *deltas, float *gradient)
{
  const PonderLayer *layer = &self->network->layers[index];
  const float *below = index > 0 ? self->units[index - 1] : samples->inputs;
  guint rows = (guint) samples->count, width = layer->n_outputs;
  float *deltas_below = self->deltas[index % 2];

  add_rows (deltas, rows, width, gradient + layer->biases);
  if (index == 0 && samples->n_ones > 0)
    {
      ponder_sparse_transpose (&self->by_sample, &self->by_input);
      ponder_sparse_add_product (&self->by_input, deltas, width, gradient + layer->weights);
    }
  else
    ponder_matrix_add_product (
        &(PonderProduct){ PONDER_PRODUCT_ATB, layer->n_inputs, width, rows, below, deltas },
        gradient + layer->weights);
  if (index == 0)
    return NULL;

  gsize n_below = (gsize) rows * layer->n_inputs;
  memset (deltas_below, 0, n_below * sizeof (float));
  ponder_matrix_add_product (&(PonderProduct){ PONDER_PRODUCT_ABT, rows, layer->n_inputs, width,
                                               deltas, weights + layer->weights },
                             deltas_below);
  apply_slopes (self->network->shape.activation, below, deltas_below, n_below);
  return deltas_below;
}

/* Each of these two gives a head's loss, and turns its outputs into `scale` times their deltas. */
static double
cross_entropy (float *outputs, guint width, float target, float scale)
{
  if (target < 0)
    {
      memset (outputs, 0, width * sizeof (float));
      return 0;
    }

  float right = outputs[(guint) target];
  double loss = ponder_outputs_softmax (outputs, width) - right;

  outputs[(guint) target] -= 1;
  for (guint i = 0; i < width; i++)
    outputs[i] *= scale;
  return loss;
}

static double
squared_error (float *outputs, guint width, const float *targets, float scale)
{
  float slope = 2 * scale / (float) width, total = 0;

  for (guint i = 0; i < width; i++)
    {
      float error = outputs[i] - targets[i];
      total += error * error;
      outputs[i] = slope * error;
    }
  return (double) total / width;
}

static PonderScore
compare (const PonderNetworkShape *shape, float *outputs, const PonderSamples *samples, float scale)
{
  PonderScore score = { .count = (double) samples->count };
  const float *targets = samples->targets;

  for (gsize row = 0; row < samples->count; row++)
    for (const PonderHead *head = shape->heads; head < shape->heads + shape->n_heads; head++)
      {
        gboolean is_softmax = head->kind == PONDER_HEAD_SOFTMAX;
        float share = scale * head->weight;

        if (is_softmax && head == shape->heads)
          score.n_right += (float) ponder_outputs_argmax (outputs, head->width) == *targets;
        score.loss += head->weight
                      * (is_softmax ? cross_entropy (outputs, head->width, *targets, share)
                                    : squared_error (outputs, head->width, targets, share));
        outputs += head->width;
        targets += is_softmax ? 1 : head->width;
      }
  return score;
}

float *
ponder_pass_forward (PonderPass *self, const float *weights, const PonderSamples *samples)
{
  g_assert (samples->count <= self->capacity);

  if (self->network->ties != NULL)
    {
      ponder_network_spread (self->network, weights, self->connections);
      weights = self->connections;
    }
  for (guint i = 0; i < self->network->n_layers; i++)
    forward (self, i, weights, samples);
  return self->units[self->network->n_layers - 1];
}

void
ponder_pass_backward (PonderPass *self, const float *weights, const PonderSamples *samples,
                      float *gradient)
{
  const float *deltas = self->units[self->network->n_layers - 1];
  gboolean is_tied = self->network->ties != NULL;

  for (guint i = self->network->n_layers; i-- > 0;)
    deltas = backward (self, i, is_tied ? self->connections : weights, samples, deltas,
                       is_tied ? self->by_connection : gradient);
  if (is_tied)
    ponder_network_fold (self->network, self->by_connection, gradient);
}

PonderScore
ponder_pass_learn (PonderPass *self, const float *weights, const PonderSamples *samples,
                   float scale, float *gradient)
{
  float *outputs = ponder_pass_forward (self, weights, samples);
  PonderScore score = compare (&self->network->shape, outputs, samples, scale);

  ponder_pass_backward (self, weights, samples, gradient);
  return score;
}

static gboolean
goes_on (PonderPass *self, const PonderSamples *samples, gsize first)
{
  return first < samples->count && (first == 0 || !ponder_monitor_stopped (self->monitor));
}

void
ponder_pass_predict (PonderPass *self, const float *weights, const PonderSamples *samples,
                     float *outputs)
{
  gsize width = self->network->n_outputs;

  for (gsize first = 0; goes_on (self, samples, first); first += self->capacity)
    {
      PonderSamples some = ponder_samples_slice (samples, first, self->capacity);
      memcpy (outputs + first * width, ponder_pass_forward (self, weights, &some),
              some.count * width * sizeof (float));
    }
}

PonderScore
ponder_pass_score (PonderPass *self, const float *weights, const PonderSamples *samples)
{
  PonderScore score = { 0 };

  for (gsize first = 0; goes_on (self, samples, first); first += self->capacity)
    {
      PonderSamples some = ponder_samples_slice (samples, first, self->capacity);
      float *outputs = ponder_pass_forward (self, weights, &some);
      ponder_score_add (&score, compare (&self->network->shape, outputs, &some, 1));
    }
  return score;
}

static gboolean
allocate_sparse (PonderSparse *sparse, guint n_rows, guint n_columns, gsize n_ones,
                 PonderMonitor *monitor)
{
  *sparse = (PonderSparse){ n_rows, n_columns, ponder_new (monitor, guint32, n_rows + 1),
                            ponder_new (monitor, guint16, n_ones) };
  return sparse->starts != NULL && sparse->ones != NULL;
}

PonderPass *
ponder_pass_new (const PonderNetwork *network, gsize rows, guint n_ones, PonderMonitor *monitor)
{
  g_autoptr (PonderPass) self = g_new0 (PonderPass, 1);
  gsize affordable = MOST_MULTIPLICATIONS / network->n_connections, widest = 0;
  gboolean fits = TRUE;

  rows = CLAMP (rows, 1, CLAMP (affordable, FEWEST_ROWS, MOST_ROWS));
  *self = (PonderPass){ network, monitor, (guint) rows };
  for (guint i = 0; i < network->n_layers; i++)
    {
      const PonderLayer *layer = &network->layers[i];
      if (i > 0 || n_ones == 0)
        ponder_matrix_prepare (self->capacity, layer->n_outputs, layer->n_inputs);
      widest = MAX (widest, layer->n_outputs);
      fits &= (self->units[i] = ponder_new (monitor, float, rows * layer->n_outputs)) != NULL;
    }
  for (guint i = 0; i < G_N_ELEMENTS (self->deltas); i++)
    fits &= (self->deltas[i] = ponder_new (monitor, float, rows *widest)) != NULL;
  fits &= allocate_sparse (&self->by_sample, self->capacity, network->shape.n_inputs, rows * n_ones,
                           monitor);
  fits &= allocate_sparse (&self->by_input, network->shape.n_inputs, self->capacity, rows * n_ones,
                           monitor);
  if (network->ties != NULL)
    {
      self->connections = ponder_new (monitor, float, network->n_connections);
      self->by_connection = ponder_new (monitor, float, network->n_connections);
      fits &= self->connections != NULL && self->by_connection != NULL;
    }
  return fits ? g_steal_pointer (&self) : NULL;
}

guint
ponder_pass_capacity (const PonderPass *self)
{
  return self->capacity;
}

void
ponder_pass_free (PonderPass *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->units); i++)
    ponder_memory_free (self->units[i]);
  for (guint i = 0; i < G_N_ELEMENTS (self->deltas); i++)
    ponder_memory_free (self->deltas[i]);
  ponder_memory_free (self->by_sample.starts);
  ponder_memory_free (self->by_sample.ones);
  ponder_memory_free (self->by_input.starts);
  ponder_memory_free (self->by_input.ones);
  ponder_memory_free (self->connections);
  ponder_memory_free (self->by_connection);
  g_free (self);
}
