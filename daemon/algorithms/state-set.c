#include "daemon/algorithms/state-set.h"

#include "common/base/random.h"
#include "daemon/algorithms/memory.h"

#define FIRST_SLOT_BITS 8

/* A table is at most three quarters full. */
#define CAPACITY(n_slots) ((n_slots) / 4 * 3)

static inline guint32
hash_state (const guint64 *state, guint n_words)
{
  guint64 hash = 0;

  for (guint i = 0; i < n_words; i++)
    hash = ponder_mix (hash ^ state[i]);
  return (guint32) (hash >> 32);
}

/* The slot that holds `state`, or else the empty one where it belongs. */
static inline guint64 *
probe (const PonderStateSet *self, const guint64 *state, guint32 hash)
{
  for (guint32 place = hash >> self->shift;; place = (place + 1) & self->mask)
    {
      guint64 slot = self->slots[place];
      if (slot == 0
          || (slot >> 32 == hash
              && ponder_state_equal (ponder_state_set_get (self, (guint32) slot - 1), state,
                                     self->n_words)))
        return &self->slots[place];
    }
}

static gboolean
resize (PonderStateSet *self, guint shift)
{
  gsize n_slots = (gsize) 1 << (32 - shift);
  guint64 *pool = ponder_memory_grow (self->monitor, self->pool, CAPACITY (n_slots),
                                      (self->n_words + 1) * sizeof (guint64));
  if (pool == NULL)
    return FALSE;
  self->pool = pool;

  guint64 *slots = ponder_new (self->monitor, guint64, n_slots);
  if (slots == NULL)
    return FALSE;
  for (gsize i = 0; self->slots != NULL && i <= self->mask; i++)
    if (self->slots[i] != 0)
      {
        gsize place = self->slots[i] >> 32 >> shift;
        while (slots[place] != 0)
          place = (place + 1) & (n_slots - 1);
        slots[place] = self->slots[i];
      }

  ponder_memory_free (self->slots);
  self->slots = slots;
  self->shift = shift;
  self->mask = (guint32) (n_slots - 1);
  self->capacity = (guint32) CAPACITY (n_slots);
  return TRUE;
}

static gboolean
grow (PonderStateSet *self)
{
  if (self->shift > 1)
    return resize (self, self->shift - 1);

  /* The names have run out. */
  ponder_monitor_stop (self->monitor, PONDER_STOP_MEMORY);
  return FALSE;
}

gboolean
ponder_state_set_init (PonderStateSet *self, guint n_words, PonderMonitor *monitor)
{
  *self = (PonderStateSet){ .n_words = n_words, .monitor = monitor };
  return resize (self, 32 - FIRST_SLOT_BITS);
}

void
ponder_state_set_clear (PonderStateSet *self)
{
  ponder_memory_free (self->pool);
  ponder_memory_free (self->slots);
  *self = (PonderStateSet){ 0 };
}

guint32
ponder_state_set_add (PonderStateSet *self, const guint64 *state)
{
  guint32 hash = hash_state (state, self->n_words);
  guint64 *slot = probe (self, state, hash);

  if (*slot != 0)
    return (guint32) *slot - 1;
  if (G_UNLIKELY (self->count == self->capacity))
    {
      if (!grow (self))
        return PONDER_NO_STATE;
      slot = probe (self, state, hash);
    }
  ponder_state_copy ((guint64 *) ponder_state_set_get (self, self->count), state, self->n_words);
  *slot = (guint64) hash << 32 | (self->count + 1);
  return self->count++;
}

guint32
ponder_state_set_find (const PonderStateSet *self, const guint64 *state)
{
  /* An empty slot wraps round to PONDER_NO_STATE. */
  return (guint32) *probe (self, state, hash_state (state, self->n_words)) - 1;
}

void
ponder_state_set_prefetch (const PonderStateSet *self, const guint64 *states, guint count)
{
  for (gsize i = 0; i < count; i++)
    __builtin_prefetch (
        &self->slots[hash_state (states + i * self->n_words, self->n_words) >> self->shift]);
}

gsize
ponder_state_set_next_size (const PonderStateSet *self)
{
  gsize pool = (gsize) self->capacity * (self->n_words + 1), slots = (gsize) self->mask + 1;

  /* While it grows, the old slots stand beside the new. */
  return sizeof (guint64) * (self->count < self->capacity ? pool + slots : 2 * pool + 3 * slots);
}
