#include "daemon/algorithms/domains.h"

#include "daemon/algorithms/memory.h"

static void
add (PonderDomains *self, guint32 variable, guint32 value)
{
  self->bits[variable * self->n_words + value / 64] |= (guint64) 1 << value % 64;
  self->sizes[variable]++;
}

gboolean
ponder_domains_init (PonderDomains *self, guint32 n_variables, const guint32 *sizes,
                     PonderMonitor *monitor)
{
  gsize n_values = 0;

  *self = (PonderDomains){ .n_variables = n_variables, .emptied = PONDER_NO_VARIABLE };
  for (guint32 variable = 0; variable < n_variables; variable++)
    {
      n_values += sizes[variable];
      self->n_words = MAX (self->n_words, (sizes[variable] + (gsize) 63) / 64);
    }
  self->sizes = ponder_new (monitor, guint32, n_variables);
  self->trail = ponder_new (monitor, PonderRemoval, n_values);
  self->bits = ponder_new (monitor, guint64, n_variables * self->n_words);
  if (self->sizes == NULL || self->trail == NULL || self->bits == NULL)
    return FALSE;

  for (guint32 variable = 0; variable < n_variables; variable++)
    for (guint32 value = 0; value < sizes[variable]; value++)
      add (self, variable, value);
  return TRUE;
}

void
ponder_domains_clear (PonderDomains *self)
{
  g_clear_pointer (&self->sizes, ponder_memory_free);
  g_clear_pointer (&self->trail, ponder_memory_free);
  g_clear_pointer (&self->bits, ponder_memory_free);
}

guint32
ponder_domains_next (const PonderDomains *self, guint32 variable, guint32 from)
{
  guint64 wanted = G_MAXUINT64 << from % 64;

  for (guint32 word = from / 64; word < self->n_words; word++, wanted = G_MAXUINT64)
    {
      guint64 bits = self->bits[variable * self->n_words + word] & wanted;
      if (bits != 0)
        return word * 64 + (guint32) __builtin_ctzll (bits);
    }
  return PONDER_NO_VALUE;
}

guint32
ponder_domains_last (const PonderDomains *self, guint32 variable)
{
  for (guint32 word = (guint32) self->n_words; word-- > 0;)
    {
      guint64 bits = self->bits[variable * self->n_words + word];
      if (bits != 0)
        return word * 64 + 63 - (guint32) __builtin_clzll (bits);
    }
  return PONDER_NO_VALUE;
}

void
ponder_domains_remove (PonderDomains *self, guint32 variable, guint32 value)
{
  if (!ponder_domains_has (self, variable, value))
    return;
  self->bits[variable * self->n_words + value / 64] ^= (guint64) 1 << value % 64;
  self->trail[self->trail_length++] = (PonderRemoval){ variable, value };
  if (--self->sizes[variable] == 0 && self->emptied == PONDER_NO_VARIABLE)
    self->emptied = variable;
}

void
ponder_domains_remove_range (PonderDomains *self, guint32 variable, guint32 from, guint32 end)
{
  for (guint32 value; (value = ponder_domains_next (self, variable, from)) < end; from = value + 1)
    ponder_domains_remove (self, variable, value);
}

void
ponder_domains_restore (PonderDomains *self, gsize trail_length)
{
  while (self->trail_length > trail_length)
    {
      PonderRemoval removal = self->trail[--self->trail_length];
      add (self, removal.variable, removal.value);
    }
  self->emptied = PONDER_NO_VARIABLE;
}
