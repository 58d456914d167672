/* Weights that are tied by a problem's symmetries (Ravanbakhsh, Schneider and Póczos, 2017).
 *
 * Each symmetry permutes the inputs, the outputs and the hidden units, and connections that are
 * taken to one another share one weight. The network then answers every image of an input with the
 * same image of its answer, so a sample teaches as much as all its images would. */
#pragma once

#include "daemon/algorithms/network.h"

/* Each array has a row for each symmetry, of which the first is the identity. */
typedef struct
{
  guint order;             /* the number of symmetries */
  const guint16 *products; /* for each other one: the symmetry that is that one, and then this */
  const guint16 *inputs;   /* where it takes each */
  const guint16 *outputs;  /* the same */
} PonderGroupAction;

/* Leaves the network with only its free weights, all 0. The width of each hidden layer must be a
 * multiple of the order. FALSE at the memory limit. */
gboolean ponder_network_tie (PonderNetwork *self, const PonderGroupAction *group,
                             PonderMonitor *monitor);

/* A copy in which each connection has a weight of its own, which is faster to run, and can be
 * saved. NULL at the memory limit. */
PonderNetwork *ponder_network_untie (const PonderNetwork *self, PonderMonitor *monitor);

/* The rest is for a network and its passes. */

typedef struct
{
  gsize weights, biases, end; /* among the free weights */

  /* Connections come in runs, whose free weights lie side by side too. */
  guint run;
  guint32 *sources; /* where each run's free weights begin */
} PonderTiedLayer;

struct _PonderTies
{
  PonderTiedLayer layers[PONDER_NETWORK_MAX_LAYERS];
  guint order;
};

void ponder_ties_free (PonderTies *self);

/* Writes the weight of every connection. */
void ponder_network_spread (const PonderNetwork *self, const float *weights, float *connections);

/* Adds the gradient by each connection to that by its free weight, and leaves zeros behind. */
void ponder_network_fold (const PonderNetwork *self, float *by_connection, float *gradient);
