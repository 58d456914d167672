/* A feed-forward network, and backpropagation through it.
 *
 * All weights lie in one array, so an optimiser or a genetic algorithm needs to know nothing of
 * layers. A layer there is a matrix with a row for each of its inputs, and then a row of biases.
 * The last layer is linear, and its outputs are divided among heads, each with its own loss. */
#pragma once

#include "common/base/learning.h"
#include "common/base/random.h"
#include "daemon/algorithms/samples.h"

#define PONDER_NETWORK_MAX_HEADS 4

typedef enum
{
  PONDER_HEAD_SOFTMAX, /* cross-entropy. A negative target leaves a sample out of this head */
  PONDER_HEAD_SQUARED, /* the mean, over the head's outputs, of the squared error */
} PonderHeadKind;

typedef struct
{
  PonderHeadKind kind;
  guint width;
  float weight; /* what its loss is multiplied by, usually 1 */
} PonderHead;

typedef struct
{
  guint n_inputs;
  guint n_hidden;
  guint hidden[PONDER_NETWORK_MAX_LAYERS - 1];
  PonderActivation activation;
  guint n_heads;
  PonderHead heads[PONDER_NETWORK_MAX_HEADS];
} PonderNetworkShape;

typedef struct
{
  guint n_inputs, n_outputs;
  gsize weights, biases; /* where they start in the array */
} PonderLayer;

typedef struct _PonderTies PonderTies;

typedef struct
{
  PonderNetworkShape shape;
  guint n_outputs, n_targets;
  guint n_layers;
  PonderLayer layers[PONDER_NETWORK_MAX_LAYERS];
  gsize n_weights; /* with the biases */
  float *weights;

  /* NULL, or see ties.h. With ties the array holds only the free weights, and a pass spreads them
   * over the connections, to which the layers' offsets then refer. */
  PonderTies *ties;
  gsize n_connections;
} PonderNetwork;

/* The weights and biases that a network of this shape has. */
gsize ponder_network_count_weights (const PonderNetworkShape *shape);

/* With weights of 0. NULL at the memory limit. */
PonderNetwork *ponder_network_new (const PonderNetworkShape *shape, PonderMonitor *monitor);
void ponder_network_free (PonderNetwork *self);

/* Fills `weights` so that signals keep their size from layer to layer (Glorot and Bengio, 2010; for
 * ReLU, He et al., 2015). `n_ones` is as in the samples. */
void ponder_network_randomise (const PonderNetwork *self, guint n_ones, PonderRandom *random,
                               float *weights);

/* Turns a softmax head's outputs into probabilities, in place. Gives the logarithm of what their
 * exponentials add up to: an output less that is the logarithm of its probability. */
float ponder_outputs_softmax (float *outputs, guint count);

/* The place of the largest, and the first of equals. */
guint ponder_outputs_argmax (const float *outputs, guint count);

/* Sums over samples. */
typedef struct
{
  double loss;
  double n_right; /* for which the first head, if it is softmax, gives the right class the most */
  double count;
} PonderScore;

static inline void
ponder_score_add (PonderScore *self, PonderScore other)
{
  *self = (PonderScore){ self->loss + other.loss, self->n_right + other.n_right,
                         self->count + other.count };
}

/* One thread's room for sending samples through a network. Each function takes the `weights` to
 * use, which are the network's own or any others of its shape. */
typedef struct _PonderPass PonderPass;

/* For up to `rows` samples at a time, which have `n_ones` as in PonderSamples. It may make room for
 * fewer, so that a pass fits the cache and is short. NULL at the memory limit. */
PonderPass *ponder_pass_new (const PonderNetwork *network, gsize rows, guint n_ones,
                             PonderMonitor *monitor);
void ponder_pass_free (PonderPass *self);

/* The samples that it sends through at a time. */
guint ponder_pass_capacity (const PonderPass *self);

/* For no more samples than that: a row of outputs for each, before any softmax. They are the
 * caller's to change, until the next call. */
float *ponder_pass_forward (PonderPass *self, const float *weights, const PonderSamples *samples);

/* For a loss of the caller's own, who has overwritten those outputs with its derivatives by them:
 * adds its gradient to `gradient`. */
void ponder_pass_backward (PonderPass *self, const float *weights, const PonderSamples *samples,
                           float *gradient);

/* The outputs for any number of samples, into `outputs`. If the monitor stops, it ends early,
 * though never within the first passful. */
void ponder_pass_predict (PonderPass *self, const float *weights, const PonderSamples *samples,
                          float *outputs);

/* Of any number of samples. It ends early in the same way, with a smaller count. */
PonderScore ponder_pass_score (PonderPass *self, const float *weights,
                               const PonderSamples *samples);

/* Backpropagation, for no more samples than the capacity: adds `scale` times the gradient of their
 * summed loss to `gradient`. */
PonderScore ponder_pass_learn (PonderPass *self, const float *weights, const PonderSamples *samples,
                               float scale, float *gradient);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderNetwork, ponder_network_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderPass, ponder_pass_free)
