#include "common/problems/queens/queens.h"

#include "common/base/table.h"

#define SIZE_SEPARATORS ",;\""

PonderQueens *
ponder_queens_new (int size)
{
  return g_memdup2 (&(PonderQueens){ size, NULL }, sizeof (PonderQueens));
}

void
ponder_queens_free (PonderQueens *self)
{
  g_free (self->rows);
  g_free (self);
}

/* Whether the whole file is "size" and one more word. Above a matrix, that would be a title. */
static gboolean
find_size (PonderReader *reader, PonderToken *size)
{
  PonderToken rest = ponder_reader_text (reader), word;

  return ponder_token_next_word (&rest, SIZE_SEPARATORS "\n", &word)
         && ponder_token_is (word, "size")
         && ponder_token_next_word (&rest, SIZE_SEPARATORS "\n", size)
         && !ponder_token_next_word (&rest, SIZE_SEPARATORS "\n", &word);
}

static gboolean
is_digits (PonderToken word)
{
  return strspn (word.text, "0123456789") >= word.length;
}

static gboolean
read_row (PonderQueens *self, PonderReader *reader, const PonderToken *cells, int row,
          gboolean one_a_row, GError **error)
{
  int n_queens = 0;

  for (int column = 0; column < self->size; column++)
    {
      PonderToken cell = cells[column];
      if (cell.length != 1 || (*cell.text != '0' && *cell.text != '1'))
        return ponder_reader_fail (reader, cell.text, error,
                                   _ ("a square is 0 (empty) or 1 (a queen), not “%s”"),
                                   ponder_reader_quote (reader, cell));
      if (*cell.text == '0')
        continue;
      if (self->rows[column] >= 0)
        return ponder_reader_fail (reader, cell.text, error,
                                   _ ("column %d has a queen already, in row %d (both from 0)"),
                                   column, self->rows[column]);
      if (one_a_row && ++n_queens > 1)
        return ponder_reader_fail (reader, cell.text, error,
                                   _ ("this row has two queens, and swap needs one in each row"));
      self->rows[column] = row;
    }
  return TRUE;
}

static gboolean
read_matrix (PonderQueens *self, PonderReader *reader, gboolean one_a_row, GError **error)
{
  static const PonderTableFormat format = { .is_cell = is_digits,
                                            .single_characters = TRUE,
                                            .max_rows = PONDER_QUEENS_MAX_WRITTEN,
                                            .max_columns = PONDER_QUEENS_MAX_WRITTEN };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  const char *last_row = NULL;
  int n_rows = 0;
  guint n_cells;

  for (const PonderToken *cells; (cells = ponder_table_next_row (table, &n_cells)) != NULL;)
    {
      if (self->rows == NULL)
        {
          self->size = (int) n_cells;
          self->rows = memset (g_new (int, n_cells), -1, n_cells * sizeof (int));
        }
      last_row = cells[0].text;
      if (!read_row (self, reader, cells, n_rows++, one_a_row, error))
        return FALSE;
    }
  if (!ponder_table_finish (table, error))
    return FALSE;
  if (n_rows != self->size)
    return ponder_reader_fail (reader, last_row, error,
                               _ ("the board must be square, but it is %d high and %d wide"),
                               n_rows, self->size);
  for (int column = 0; column < self->size; column++)
    if (self->rows[column] < 0)
      return ponder_reader_fail (reader, last_row, error,
                                 _ ("the board ends here, and column %d (from 0) has no queen"),
                                 column);
  return TRUE;
}

PonderQueens *
ponder_queens_read (PonderReader *reader, gboolean one_a_row, GError **error)
{
  PonderToken word;
  gint64 size;

  if (find_size (reader, &word))
    return ponder_reader_integer (reader, word, _ ("the size"), 1, PONDER_QUEENS_MAX_SIZE, &size,
                                  error)
               ? ponder_queens_new ((int) size)
               : NULL;

  g_autoptr (PonderQueens) self = ponder_queens_new (0);
  return read_matrix (self, reader, one_a_row, error) ? g_steal_pointer (&self) : NULL;
}

char *
ponder_queens_write (const PonderQueens *self)
{
  if (self->rows == NULL)
    return g_strdup_printf ("size %d\n", self->size);

  GString *text = g_string_new (NULL);
  for (int row = 0; row < self->size; row++)
    for (int column = 0; column < self->size; column++)
      {
        g_string_append_c (text, self->rows[column] == row ? '1' : '0');
        g_string_append_c (text, column + 1 < self->size ? ' ' : '\n');
      }
  return g_string_free (text, FALSE);
}
