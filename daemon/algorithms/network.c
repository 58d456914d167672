/* A network's layout and its first weights. Forward and backward are in network-pass.c. */
#include "daemon/algorithms/network.h"

#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/ties.h"

static PonderNetwork
lay_out (const PonderNetworkShape *shape)
{
  PonderNetwork self = { .shape = *shape, .n_layers = shape->n_hidden + 1 };

  for (const PonderHead *head = shape->heads; head < shape->heads + shape->n_heads; head++)
    {
      self.n_outputs += head->width;
      self.n_targets += head->kind == PONDER_HEAD_SOFTMAX ? 1 : head->width;
    }
  for (guint i = 0; i < self.n_layers; i++)
    {
      PonderLayer *layer = &self.layers[i];
      layer->n_inputs = i == 0 ? shape->n_inputs : shape->hidden[i - 1];
      layer->n_outputs = i == shape->n_hidden ? self.n_outputs : shape->hidden[i];
      layer->weights = self.n_weights;
      layer->biases = layer->weights + (gsize) layer->n_inputs * layer->n_outputs;
      self.n_weights = layer->biases + layer->n_outputs;
    }
  self.n_connections = self.n_weights;
  return self;
}

gsize
ponder_network_count_weights (const PonderNetworkShape *shape)
{
  return lay_out (shape).n_weights;
}

PonderNetwork *
ponder_network_new (const PonderNetworkShape *shape, PonderMonitor *monitor)
{
  PonderNetwork self = lay_out (shape);

  self.weights = ponder_new (monitor, float, self.n_weights);
  return self.weights != NULL ? g_memdup2 (&self, sizeof self) : NULL;
}

void
ponder_network_free (PonderNetwork *self)
{
  g_clear_pointer (&self->ties, ponder_ties_free);
  ponder_memory_free (self->weights);
  g_free (self);
}

static void
fill_uniformly (float *values, gsize count, double bound, PonderRandom *random)
{
  for (gsize i = 0; i < count; i++)
    values[i] = (float) (bound * (2 * ponder_random_unit (random) - 1));
}

void
ponder_network_randomise (const PonderNetwork *self, guint n_ones, PonderRandom *random,
                          float *weights)
{
  /* A sigmoid is flatter than a tanh, and a ReLU drops half of what it is given. */
  static const double variances[] = {
    [PONDER_ACTIVATION_RELU] = 2, [PONDER_ACTIVATION_TANH] = 1, [PONDER_ACTIVATION_SIGMOID] = 4
  };

  for (guint i = 0; i < self->n_layers; i++)
    {
      const PonderLayer *layer = &self->layers[i];
      gboolean is_hidden = i + 1 < self->n_layers;
      double fan_in = i == 0 && n_ones > 0 ? n_ones : layer->n_inputs;
      double variance = (is_hidden ? variances[self->shape.activation] : 1.0 / 3) / fan_in;
      PonderTiedLayer place = { layer->weights, layer->biases, layer->biases + layer->n_outputs };

      /* Units that share a weight to an output push it all one way. */
      if (self->ties != NULL)
        {
          place = self->ties->layers[i];
          variance /= is_hidden ? 1 : self->ties->order * self->ties->order;
        }
      fill_uniformly (weights + place.weights, place.biases - place.weights, sqrt (3 * variance),
                      random);
      fill_uniformly (weights + place.biases, place.end - place.biases,
                      is_hidden ? 1 / sqrt (fan_in) : 0, random);
    }
}

guint
ponder_outputs_argmax (const float *outputs, guint count)
{
  guint best = 0;

  for (guint i = 1; i < count; i++)
    best = outputs[i] > outputs[best] ? i : best;
  return best;
}

float
ponder_outputs_softmax (float *outputs, guint count)
{
  float largest = outputs[ponder_outputs_argmax (outputs, count)], total = 0;

  for (guint i = 0; i < count; i++)
    total += outputs[i] = expf (outputs[i] - largest);
  for (guint i = 0; i < count; i++)
    outputs[i] /= total;
  return largest + logf (total);
}
