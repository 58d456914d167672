#include "common/base/name-table.h"

#include "common/base/numbers.h"
#include "common/base/words.h"

/* A hint may list every name. */
#define MOST_HINTED 50

struct _PonderNameTable
{
  GStringChunk *pool;
  GPtrArray *names;
  GHashTable *numbers; /* each 1 more than it is, so that an absent name comes out as -1 */
};

PonderNameTable *
ponder_name_table_new (void)
{
  PonderNameTable table = { g_string_chunk_new (4096), g_ptr_array_new (),
                            g_hash_table_new (g_str_hash, g_str_equal) };

  return g_memdup2 (&table, sizeof table);
}

void
ponder_name_table_free (PonderNameTable *self)
{
  g_string_chunk_free (self->pool);
  g_ptr_array_unref (self->names);
  g_hash_table_unref (self->numbers);
  g_free (self);
}

guint32
ponder_name_table_length (const PonderNameTable *self)
{
  return self->names->len;
}

const char *
ponder_name_table_get (const PonderNameTable *self, guint32 number)
{
  return self->names->pdata[number];
}

guint32
ponder_name_table_find (const PonderNameTable *self, const char *name)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, name)) - 1;
}

guint32
ponder_name_table_find_word (const PonderNameTable *self, PonderToken word)
{
  char name[PONDER_MAX_NAME_BYTES + 1];

  if (word.length > PONDER_MAX_NAME_BYTES)
    return PONDER_NO_NAME;
  memcpy (name, word.text, word.length);
  name[word.length] = '\0';
  return ponder_name_table_find (self, name);
}

gboolean
ponder_name_table_add (PonderNameTable *self, PonderReader *reader, PonderToken word,
                       guint32 *number, GError **error)
{
  if ((*number = ponder_name_table_find_word (self, word)) != PONDER_NO_NAME)
    return TRUE;
  if (word.length > PONDER_MAX_NAME_BYTES)
    return ponder_reader_fail (reader, word.text, error, _ ("a name may have at most %d bytes"),
                               PONDER_MAX_NAME_BYTES);
  if (self->names->len == PONDER_MAX_NAMES)
    return ponder_reader_fail (reader, word.text, error, _ ("a file may have at most %s names"),
                               ponder_number_grouped (PONDER_MAX_NAMES).text);

  char *name = g_string_chunk_insert_len (self->pool, word.text, (gssize) word.length);
  *number = self->names->len;
  g_ptr_array_add (self->names, name);
  g_hash_table_insert (self->numbers, name, GUINT_TO_POINTER (*number + 1));
  return TRUE;
}

char *
ponder_name_table_hint (const PonderNameTable *self, const char *typed)
{
  if (self->names->len == 0 || self->names->len > MOST_HINTED)
    return g_strdup ("");

  g_autofree char *suggestion = ponder_suggest (typed, self->names);
  return g_strconcat (". ", suggestion, NULL);
}
