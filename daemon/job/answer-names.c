#include "daemon/job/answer-names.h"

/* Each number is kept as 1 more than it is, so that 0 is a name that is absent or ambiguous. */
struct _PonderAnswerNames
{
  GHashTable *exact, *folded;
};

PonderAnswerNames *
ponder_answer_names_new (const PonderNameTable *table)
{
  PonderAnswerNames *self = g_new (PonderAnswerNames, 1);

  self->exact = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint32 i = 0; table != NULL && i < ponder_name_table_length (table); i++)
    ponder_answer_names_add (self, ponder_name_table_get (table, i));
  return self;
}

void
ponder_answer_names_free (PonderAnswerNames *self)
{
  g_hash_table_unref (self->exact);
  g_hash_table_unref (self->folded);
  g_free (self);
}

void
ponder_answer_names_add (PonderAnswerNames *self, const char *name)
{
  gpointer number = GUINT_TO_POINTER (g_hash_table_size (self->exact) + 1);
  char *folded = g_utf8_casefold (name, -1);

  g_hash_table_insert (self->exact, g_strdup (name), number);
  g_hash_table_insert (self->folded, folded,
                       g_hash_table_contains (self->folded, folded) ? NULL : number);
}

guint32
ponder_answer_names_find (const PonderAnswerNames *self, PonderToken word)
{
  g_autofree char *name = g_strndup (word.text, word.length);
  gpointer number = g_hash_table_lookup (self->exact, name);
  g_autofree char *folded = number == NULL ? g_utf8_casefold (name, -1) : NULL;

  return GPOINTER_TO_UINT (number != NULL ? number : g_hash_table_lookup (self->folded, folded))
         - 1;
}

gboolean
ponder_answer_names_have (PonderToken word, gconstpointer self)
{
  return ponder_answer_names_find (self, word) != PONDER_NO_NAME;
}
