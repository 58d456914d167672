#include "daemon/modules/authors/gram-table.h"

const PonderGramKeys *
ponder_gram_keys_make (GArray *keys, GArray *symbols, guint order, const PonderKeyTable *table)
{
  PonderGramKeys *at = (PonderGramKeys *) (gpointer) g_array_set_size (keys, symbols->len)->data;

  for (guint i = 0; i < symbols->len; i++)
    {
      guint32 symbol = g_array_index (symbols, guint32, i);
      at[i].of_length[0] = PONDER_EMPTY_GRAM_KEY;
      for (guint length = 1; length <= MIN (order, i + 1); length++)
        {
          at[i].of_length[length] = ponder_key_extend (
              length == 1 ? PONDER_EMPTY_GRAM_KEY : at[i - 1].of_length[length - 1], symbol);
          if (length + 2 >= order)
            ponder_key_prefetch (table, at[i].of_length[length]);
        }
    }
  return at;
}

gboolean
ponder_gram_table_load (PonderGramTable *self, const PonderModel *model, guint n_authors)
{
  double order = ponder_model_get_number (model, "order");

  if (!(order >= 1 && order <= PONDER_MAX_ORDER)
      || !ponder_key_table_load (&self->keys, model, "grams"))
    return FALSE;
  self->order = (guint) order;
  self->n_authors = n_authors;
  self->rows = ponder_model_data (model, "gram_rows", PONDER_TENSOR_F32,
                                  (gsize) self->keys.count * 2 * n_authors);
  return self->rows != NULL;
}

static void
add_half_row (const PonderGramTable *self, guint32 gram, guint half, float *sums)
{
  const float *values = self->rows + ((gsize) gram * 2 + half) * self->n_authors;

  for (guint author = 0; author < self->n_authors; author++)
    sums[author] += values[author];
}

void
ponder_gram_table_score (const PonderGramTable *self, GArray *symbols, GArray *keys, float *chances)
{
  const PonderGramKeys *at = ponder_gram_keys_make (keys, symbols, self->order, &self->keys);
  guint length = 1; /* of the longest known n-gram that ends at the place before */

  memset (chances, 0, (symbols->len - 1) * sizeof (float) * self->n_authors);
  for (guint i = 1; i < symbols->len; i++, chances += self->n_authors)
    {
      guint32 gram = PONDER_NO_KEY;
      for (length = MIN (length + 1, self->order); length > 0; length--)
        {
          if ((gram = ponder_key_find (&self->keys, at[i].of_length[length])) != PONDER_NO_KEY)
            break;

          guint32 context = ponder_key_find (&self->keys, at[i - 1].of_length[length - 1]);
          if (context != PONDER_NO_KEY)
            add_half_row (self, context, 1, chances);
        }
      add_half_row (self, gram != PONDER_NO_KEY ? gram : 0, 0, chances);
    }
}
