/* Numbers things, such as words and n-grams, by their 64-bit hashes, in the order first met.
 *
 * The table is open-addressed, and a model stores it as it is. A slot is 0 when empty, or else
 * holds the top 36 bits of a key and its number plus one; the key's low bits choose the first slot
 * tried. So one probe in 2^36 takes one thing for another. */
#pragma once

#include "common/base/random.h"
#include "daemon/job/model.h"
#include "daemon/modules/authors/work.h"

#define PONDER_NO_KEY G_MAXUINT32
#define PONDER_KEY_NUMBER_MASK ((G_GUINT64_CONSTANT (1) << 28) - 1)

typedef struct
{
  const guint64 *slots;
  gsize mask;
  guint32 count;
} PonderKeyTable;

/* A table that can grow. It starts as zeros. */
typedef struct
{
  PonderKeyTable table;
  guint64 *keys;
} PonderKeyIndex;

/* The key of a sequence, from that of all but its last symbol. Stored models depend on it. */
static inline guint64
ponder_key_extend (guint64 key, guint64 symbol)
{
  return ponder_mix (key + symbol + 1);
}

static inline void
ponder_key_prefetch (const PonderKeyTable *self, guint64 key)
{
  __builtin_prefetch (&self->slots[key & self->mask]);
}

/* The slot that has the key, or else the empty one where it belongs. */
static inline gsize
ponder_key_locate (const PonderKeyTable *self, guint64 key)
{
  gsize at = key & self->mask;

  for (gsize left = self->mask;
       (self->slots[at] ^ key) > PONDER_KEY_NUMBER_MASK && self->slots[at] != 0 && left > 0; left--)
    at = (at + 1) & self->mask;
  return at;
}

/* A number below the table's count, whatever a file held, or PONDER_NO_KEY. */
static inline guint32
ponder_key_find (const PonderKeyTable *self, guint64 key)
{
  guint32 number =
      (guint32) (self->slots[ponder_key_locate (self, key)] & PONDER_KEY_NUMBER_MASK) - 1;

  return number < self->count ? number : PONDER_NO_KEY;
}

/* Makes room to add `n_more` keys. */
gboolean ponder_key_index_reserve (PonderKeyIndex *self, gsize n_more, PonderMonitor *monitor);

/* The key's number, which for a new one is the count before. */
static inline guint32
ponder_key_index_add (PonderKeyIndex *self, guint64 key)
{
  guint64 *slot = (guint64 *) &self->table.slots[ponder_key_locate (&self->table, key)];

  if (*slot == 0)
    {
      self->keys[self->table.count++] = key;
      *slot = (key & ~PONDER_KEY_NUMBER_MASK) | self->table.count;
    }
  return (guint32) (*slot & PONDER_KEY_NUMBER_MASK) - 1;
}

/* Gives the slots to the model as the tensor `name`, and the count as the setting `name`. */
void ponder_key_index_store (PonderKeyIndex *self, PonderModel *model, const char *name);
void ponder_key_index_clear (PonderKeyIndex *self);

gboolean ponder_key_table_load (PonderKeyTable *self, const PonderModel *model, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderKeyIndex, ponder_key_index_clear)
