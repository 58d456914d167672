#include "daemon/modules/authors/key-index.h"

#include "common/base/numbers.h"

#define LOOK_AHEAD 16

gboolean
ponder_key_index_reserve (PonderKeyIndex *self, gsize n_more, PonderMonitor *monitor)
{
  guint32 count = self->table.count;
  gsize needed = count + n_more;

  if (self->table.slots != NULL && needed <= self->table.mask / 2)
    return TRUE;
  if (needed >= PONDER_KEY_NUMBER_MASK / 2)
    {
      ponder_monitor_stop (monitor, PONDER_STOP_MEMORY);
      return FALSE;
    }

  gsize size = (gsize) 2 << g_bit_storage (needed);
  guint64 *slots =
      ponder_reserve (monitor, self->keys, needed) ? ponder_new (monitor, guint64, size) : NULL;
  if (slots == NULL)
    return FALSE;
  ponder_memory_free ((gpointer) self->table.slots);
  self->table = (PonderKeyTable){ slots, size - 1, count };
  for (guint32 i = 0; i < count; i++)
    {
      gsize at = self->keys[i] & self->table.mask;
      ponder_key_prefetch (&self->table, self->keys[MIN (i + LOOK_AHEAD, count - 1)]);
      while (slots[at] != 0)
        at = (at + 1) & self->table.mask;
      slots[at] = (self->keys[i] & ~PONDER_KEY_NUMBER_MASK) | (i + 1);
    }
  return TRUE;
}

void
ponder_key_index_store (PonderKeyIndex *self, PonderModel *model, const char *name)
{
  ponder_model_set (model, name, ponder_number (self->table.count).text);
  ponder_model_add (
      model, name,
      (PonderTensor){ PONDER_TENSOR_U64, self->table.slots, 1, { self->table.mask + 1 } },
      ponder_memory_free);
  self->table.slots = NULL;
}

void
ponder_key_index_clear (PonderKeyIndex *self)
{
  ponder_memory_free ((gpointer) self->table.slots);
  ponder_memory_free (self->keys);
}

gboolean
ponder_key_table_load (PonderKeyTable *self, const PonderModel *model, const char *name)
{
  gsize size = ponder_model_count (model, name);
  double count = ponder_model_get_number (model, name);

  if (!(count >= 1 && count < (double) MIN (size, PONDER_KEY_NUMBER_MASK))
      || (size & (size - 1)) != 0)
    return FALSE;
  *self = (PonderKeyTable){ ponder_model_data (model, name, PONDER_TENSOR_U64, size), size - 1,
                            (guint32) count };
  return self->slots != NULL;
}
