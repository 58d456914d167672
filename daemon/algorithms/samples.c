#include "daemon/algorithms/samples.h"

#include "daemon/algorithms/memory.h"

gboolean
ponder_samples_allocate (PonderSamples *self, PonderMonitor *monitor)
{
  self->inputs = ponder_new (monitor, float, self->count * self->n_inputs);
  self->ones = ponder_new (monitor, guint16, self->count * self->n_ones);
  self->targets = ponder_new (monitor, float, self->count * self->n_targets);
  return self->inputs != NULL && self->ones != NULL && self->targets != NULL;
}

void
ponder_samples_clear (PonderSamples *self)
{
  g_clear_pointer (&self->inputs, ponder_memory_free);
  g_clear_pointer (&self->ones, ponder_memory_free);
  g_clear_pointer (&self->targets, ponder_memory_free);
}

PonderSamples
ponder_samples_slice (const PonderSamples *self, gsize first, gsize count)
{
  PonderSamples slice = *self;

  first = MIN (first, self->count);
  slice.count = MIN (count, self->count - first);
  slice.inputs = self->n_inputs > 0 ? self->inputs + first * self->n_inputs : NULL;
  slice.ones = self->n_ones > 0 ? self->ones + first * self->n_ones : NULL;
  slice.targets = self->n_targets > 0 ? self->targets + first * self->n_targets : NULL;
  return slice;
}

void
ponder_samples_copy (PonderSamples *to, gsize to_index, const PonderSamples *from, gsize from_index)
{
  PonderSamples target = ponder_samples_slice (to, to_index, 1);
  PonderSamples source = ponder_samples_slice (from, from_index, 1);

  if (target.inputs != NULL && source.inputs != NULL)
    memcpy (target.inputs, source.inputs, from->n_inputs * sizeof (float));
  if (target.ones != NULL && source.ones != NULL)
    memcpy (target.ones, source.ones, from->n_ones * sizeof (guint16));
  if (target.targets != NULL && source.targets != NULL)
    memcpy (target.targets, source.targets, from->n_targets * sizeof (float));
}
