#include "daemon/modules/authors/arpa.h"

#include "common/base/numbers.h"

/* What ARPA files give for the start mark, which is never predicted. */
#define NEVER "-99"

typedef struct
{
  guint32 context, suffix, symbol;
} Links;

typedef struct
{
  const PonderGramTable *table;
  const Links *links;
  GStrv spellings;
  guint author;
} Export;

static void
append_words (const Export *self, guint32 gram, GString *text)
{
  if (self->links[gram].context != 0)
    {
      append_words (self, self->links[gram].context, text);
      g_string_append_c (text, ' ');
    }
  g_string_append (text, self->spellings[self->links[gram].symbol]);
}

static void
append_gram (const Export *self, guint32 gram, gboolean is_longest, GString *text)
{
  const float *row = self->table->rows + (gsize) gram * 2 * self->table->n_authors + self->author;

  g_string_append (text, self->links[gram].symbol == PONDER_SYMBOL_START
                             ? NEVER
                             : ponder_number_fixed (fminf (row[0], 0) / G_LN10, 6).text);
  append_words (self, gram, g_string_append_c (text, '\t'));
  if (!is_longest)
    g_string_append_printf (text, "\t%s",
                            ponder_number_fixed (row[self->table->n_authors] / G_LN10, 6).text);
  g_string_append_c (text, '\n');
}

/* Each n-gram's length, or NULL if the links lead astray. */
static guint8 *
measure_grams (const Export *self)
{
  g_autofree guint8 *lengths = g_new0 (guint8, self->table->keys.count);
  guint n_words = g_strv_length (self->spellings);

  for (guint32 gram = 1; gram < self->table->keys.count; gram++)
    {
      const Links *links = &self->links[gram];
      if (links->context >= gram || links->symbol >= n_words
          || lengths[links->context] >= self->table->order)
        return NULL;
      lengths[gram] = lengths[links->context] + 1;
    }
  return g_steal_pointer (&lengths);
}

gboolean
ponder_arpa_write (const PonderClassifier *classifier, guint author, GString *text, gsize *n_grams,
                   GError **error)
{
  const PonderModel *model = classifier->model;
  const PonderGramTable *table = &classifier->grams;
  gsize size = table->keys.count, n_bytes = ponder_model_count (model, "spellings");
  const guint8 *used =
      ponder_model_data (model, "gram_used", PONDER_TENSOR_U8, size * table->n_authors);
  const char *bytes = ponder_model_data (model, "spellings", PONDER_TENSOR_U8, n_bytes);
  g_autofree char *joined = g_strndup (bytes != NULL ? bytes : "", n_bytes);
  g_auto (GStrv) spellings = g_strsplit_set (joined, "\n", -1);
  Export export = { table, ponder_model_data (model, "gram_links", PONDER_TENSOR_U32, size * 3),
                    spellings, author };
  g_autofree guint8 *lengths = export.links != NULL ? measure_grams (&export) : NULL;
  gsize counts[PONDER_MAX_ORDER + 1] = { 0 };

  if (used == NULL || lengths == NULL)
    return ponder_model_fail_damaged (model, error);
  for (gsize gram = 1; gram < size; gram++)
    {
      if (lengths[gram] > 1 && !used[gram * table->n_authors + author])
        lengths[gram] = 0;
      counts[lengths[gram]]++;
    }

  *n_grams = size - 1 - counts[0];
  g_string_append (text, "\\data\\\n");
  for (guint length = 1; length <= table->order && counts[length] > 0; length++)
    g_string_append_printf (text, "ngram %u=%zu\n", length, counts[length]);
  for (guint length = 1; length <= table->order && counts[length] > 0; length++)
    {
      g_string_append_printf (text, "\n\\%u-grams:\n", length);
      for (guint32 gram = 1; gram < size; gram++)
        if (lengths[gram] == length)
          append_gram (&export, gram, length == table->order || counts[length + 1] == 0, text);
    }
  g_string_append (text, "\n\\end\\\n");
  return TRUE;
}
