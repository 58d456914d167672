/* Rows for a network to learn from or to answer. */
#pragma once

#include "daemon/algorithms/monitor.h"

/* Pads a sample that has fewer ones than the others. */
#define PONDER_NO_ONE G_MAXUINT16

/* Inputs are either dense, or all 0 and 1 and given as the places of the ones, which is far
 * faster. Targets follow the network's heads: a softmax head takes one, the number of the right
 * class, and a squared head takes one for each of its outputs. */
typedef struct
{
  guint n_inputs;  /* of each sample, where they are dense, or else 0 */
  guint n_ones;    /* of each sample, or 0 where the inputs are dense */
  guint n_targets; /* 0 where there are none */
  gsize count;
  float *inputs;
  guint16 *ones;
  float *targets;
} PonderSamples;

/* Gives the arrays, as zeros, to samples whose four numbers are set. FALSE at the memory limit. */
gboolean ponder_samples_allocate (PonderSamples *self, PonderMonitor *monitor);

/* Frees what that gave. Never for a slice. */
void ponder_samples_clear (PonderSamples *self);

/* Up to `count` samples from `first` on, in the same memory. */
PonderSamples ponder_samples_slice (const PonderSamples *self, gsize first, gsize count);

/* Between samples of one form. */
void ponder_samples_copy (PonderSamples *to, gsize to_index, const PonderSamples *from,
                          gsize from_index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderSamples, ponder_samples_clear)
