/* A network's weights as a genome. Fitness is the mean loss over some samples: the same that
 * backpropagation lowers. */
#pragma once

#include "daemon/algorithms/genetic.h"
#include "daemon/algorithms/network.h"

typedef struct
{
  PonderSpecies species; /* its `data` is this; any function may be replaced */

  /* A mutation adds noise to some of the weights. Its size is drawn log-uniformly between these,
   * so that a population both leaps and polishes without a schedule. */
  double smallest_step, largest_step;

  const PonderNetwork *network;
  const PonderSamples *samples;
  guint n_threads;
  PonderPass **passes; /* for each thread */
} PonderNetworkSpecies;

/* The network, which only lends its shape, and the samples must outlive it. NULL at the memory
 * limit. */
PonderNetworkSpecies *ponder_network_species_new (const PonderNetwork *network,
                                                  const PonderSamples *samples, guint n_threads,
                                                  PonderMonitor *monitor);
void ponder_network_species_free (PonderNetworkSpecies *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderNetworkSpecies, ponder_network_species_free)
