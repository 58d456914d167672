#include "daemon/modules/tictactoe/engine/table.h"

#define MIN_BITS 12
#define MAX_BITS 20

gboolean
gomoku_table_init (GomokuTable *self, PonderMonitor *monitor)
{
  *self = (GomokuTable){ .capacity = (gsize) 1 << MAX_BITS };
  while (self->capacity > (gsize) 1 << MIN_BITS
         && self->capacity * sizeof (GomokuEntry) > ponder_memory_left (monitor) / 2)
    self->capacity /= 2;
  self->entries = ponder_new (monitor, GomokuEntry, self->capacity);
  return self->entries != NULL;
}

void
gomoku_table_clear (GomokuTable *self)
{
  g_clear_pointer (&self->entries, ponder_memory_free);
}

void
gomoku_table_reset (GomokuTable *self, int n_cells)
{
  memset (self->entries, 0, self->size * sizeof (GomokuEntry));
  self->size = MIN ((gsize) 1 << CLAMP (n_cells + 3, MIN_BITS, MAX_BITS), self->capacity);
  self->age = 0;
}

static int
claim_to_stay (const GomokuTable *self, const GomokuEntry *entry)
{
  return entry->bound == 0 ? G_MININT : entry->depth - 16 * (guint8) (self->age - entry->age);
}

void
gomoku_table_store (GomokuTable *self, GomokuEntry entry)
{
  GomokuEntry *bucket = gomoku_table_bucket (self, entry.key), *victim = bucket;

  for (int i = 0; i < GOMOKU_BUCKET_SIZE; i++)
    {
      if (bucket[i].key == entry.key)
        {
          victim = &bucket[i];
          break;
        }
      if (claim_to_stay (self, &bucket[i]) < claim_to_stay (self, victim))
        victim = &bucket[i];
    }
  entry.age = self->age;
  *victim = entry;
}
