#include "daemon/modules/maze/buckets.h"

#define FIRST_CAPACITY 1024

gboolean
ponder_buckets_init (PonderBuckets *self, guint64 span, PonderMonitor *monitor)
{
  guint32 n_buckets = 1U << g_bit_storage (MAX ((span >> PONDER_BUCKET_BITS) + 1, 63));

  *self = (PonderBuckets){ .monitor = monitor,
                           .heads = ponder_new (monitor, guint32, n_buckets),
                           .occupied = ponder_new (monitor, guint64, n_buckets / 64),
                           .mask = n_buckets - 1 };
  return self->heads != NULL && self->occupied != NULL;
}

void
ponder_buckets_clear (PonderBuckets *self)
{
  ponder_memory_free (self->entries);
  ponder_memory_free (self->heads);
  ponder_memory_free (self->occupied);
}

void
ponder_buckets_restart (PonderBuckets *self, guint64 lowest)
{
  for (guint32 word = 0; word <= self->mask / 64; word++)
    for (guint64 *bits = &self->occupied[word]; *bits != 0; *bits &= *bits - 1)
      self->heads[word * 64 + (guint32) __builtin_ctzll (*bits)] = 0;
  self->current = lowest >> PONDER_BUCKET_BITS;
  self->length = self->n_made = self->spare = 0;
}

gboolean
ponder_buckets_grow (PonderBuckets *self)
{
  guint32 capacity = MAX (FIRST_CAPACITY, 2 * self->capacity);
  PonderBucketEntry *entries =
      ponder_memory_grow (self->monitor, self->entries, capacity, sizeof (PonderBucketEntry));

  if (entries == NULL)
    return FALSE;
  self->entries = entries;
  self->capacity = capacity;
  return TRUE;
}
