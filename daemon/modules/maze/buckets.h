/* A queue of cells by priority, for priorities that never fall below the last one taken and never
 * lie more than a known span above it.
 *
 * It is a ring of stacks, each for a narrow range of priorities, with a bit for each that may hold
 * something. So it takes constant time, and within a bucket the order is not by priority. */
#pragma once

#include "daemon/algorithms/memory.h"

/* A bucket spans 2^13 units, a 57th of a move. */
#define PONDER_BUCKET_BITS 13

typedef struct
{
  guint64 cost;
  guint32 row : 14, column : 14, arrival : 4;
  guint32 next; /* in its bucket, or among the spare ones. Entry 0 stands for none */
} PonderBucketEntry;

typedef struct
{
  PonderMonitor *monitor;
  PonderBucketEntry *entries;
  guint32 *heads;
  guint64 *occupied;
  guint64 current; /* the bucket being emptied, counted from priority 0 */
  guint32 mask;    /* one less than the buckets in the ring */
  guint32 length, n_made, capacity, spare;
} PonderBuckets;

/* `span` is in the units of priority. FALSE where memory has run out; clear it all the same. */
gboolean ponder_buckets_init (PonderBuckets *self, guint64 span, PonderMonitor *monitor);
void ponder_buckets_clear (PonderBuckets *self);

/* Empties it, for priorities from `lowest` up. */
void ponder_buckets_restart (PonderBuckets *self, guint64 lowest);

gboolean ponder_buckets_grow (PonderBuckets *self);

/* Where memory has run out the entry is lost, and the monitor has stopped. */
static inline void
ponder_buckets_push (PonderBuckets *self, guint64 priority, PonderBucketEntry entry)
{
  guint32 bucket = (guint32) (priority >> PONDER_BUCKET_BITS) & self->mask, slot = self->spare;

  if (slot != 0)
    self->spare = self->entries[slot].next;
  else if (G_LIKELY (self->n_made + 1 < self->capacity) || ponder_buckets_grow (self))
    slot = ++self->n_made;
  else
    return;
  entry.next = self->heads[bucket];
  self->entries[slot] = entry;
  self->heads[bucket] = slot;
  self->occupied[bucket / 64] |= (guint64) 1 << bucket % 64;
  self->length++;
}

/* It must not be empty. */
static inline PonderBucketEntry
ponder_buckets_pop (PonderBuckets *self)
{
  guint32 bucket;

  while (self->heads[bucket = (guint32) self->current & self->mask] == 0)
    {
      guint64 ahead = (self->occupied[bucket / 64] &= ~((guint64) 1 << bucket % 64)) >> bucket % 64;
      self->current += ahead != 0 ? (guint32) __builtin_ctzll (ahead) : 64 - bucket % 64;
    }

  guint32 slot = self->heads[bucket];
  PonderBucketEntry entry = self->entries[slot];
  self->heads[bucket] = entry.next;
  self->entries[slot].next = self->spare;
  self->spare = slot;
  self->length--;
  return entry;
}

/* No priority that waits, nor the last one taken, is below this. */
static inline guint64
ponder_buckets_floor (const PonderBuckets *self)
{
  return self->current << PONDER_BUCKET_BITS;
}
