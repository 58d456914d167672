#include "common/problems/sudoku/file.h"

#include "common/base/table.h"
#include "common/base/words.h"
#include "common/problems/sudoku/ordinary.h"

#define MAX_NAME_LENGTH 32

/* The length of the digits, of any script, or of the star that a cell starts with. */
static gsize
measure_number (PonderToken word)
{
  const char *at = word.text;

  if (word.length > 0 && *at == '*')
    return 1;
  while (at < word.text + word.length && g_unichar_isdigit (g_utf8_get_char (at)))
    at = g_utf8_next_char (at);
  return (gsize) (at - word.text);
}

static gboolean
parse_number (const PonderSudoku *self, PonderToken word, guint16 *number)
{
  gint64 value = 0;

  if (*word.text != '*'
      && (!ponder_parse_integer (word.text, (gssize) word.length, &value) || value < 1
          || value > self->size))
    return FALSE;
  *number = (guint16) value;
  return TRUE;
}

static gboolean
parse_colour (const PonderSudoku *self, PonderToken word, guint16 *colour)
{
  g_autofree char *name = g_strndup (word.text, word.length);

  *colour = (guint16) ponder_sudoku_find_colour (self, name);
  return *colour > 0 || g_str_equal (name, "#");
}

gboolean
ponder_sudoku_parse_entry (const PonderSudoku *self, const char *word, PonderSudokuEntry *entry)
{
  gsize length = strlen (word), split = measure_number ((PonderToken){ word, length });

  return length > 0
         && (split == 0 || parse_number (self, (PonderToken){ word, split }, &entry->number))
         && (split == length
             || parse_colour (self, (PonderToken){ word + split, length - split }, &entry->colour));
}

static gboolean
read_entry (PonderSudoku *self, PonderReader *reader, PonderToken word, PonderSudokuEntry *entry,
            GError **error)
{
  gsize split = measure_number (word);
  PonderToken number = { word.text, split }, colour = { word.text + split, word.length - split };

  if (number.length == 0 || colour.length == 0)
    return ponder_reader_fail (
        reader, word.text, error,
        _ ("a cell is a number or *, and then a colour or #, such as 1# or *b, not “%s”"),
        ponder_reader_quote (reader, word));
  if (!parse_number (self, number, &entry->number))
    return ponder_reader_fail (reader, word.text, error,
                               _ ("the numbers go from 1 to %d, and “%s” is not one of them"),
                               self->size, ponder_reader_quote (reader, number));
  if (!parse_colour (self, colour, &entry->colour))
    return ponder_reader_fail (reader, colour.text, error,
                               _ ("the colour “%s” is not in the list of colours"),
                               ponder_reader_quote (reader, colour));
  return TRUE;
}

typedef struct
{
  PonderReader *reader;
  PonderTable *table;
  const PonderToken *cells;
  guint n_cells;
} Rows;

/* `missing` says what the file lacks if it has no further row. */
static gboolean
next_row (Rows *rows, const char *missing, GError **error)
{
  const char *last = rows->cells != NULL ? rows->cells[0].text : NULL;

  if ((rows->cells = ponder_table_next_row (rows->table, &rows->n_cells)) != NULL)
    return TRUE;
  return ponder_table_finish (rows->table, error)
         && ponder_reader_fail (rows->reader, last, error, "%s", missing);
}

static gboolean
read_header (Rows *rows, gint64 *n_colours, gint64 *size, GError **error)
{
  const char *wanted = _ ("the first line should be two numbers, how many colours and the size; or "
                          "the first row of an ordinary sudoku");

  if (!next_row (rows, wanted, error))
    return FALSE;
  if (rows->n_cells != 2)
    return ponder_reader_fail (rows->reader, rows->cells[0].text, error, "%s", wanted);
  return ponder_reader_integer (rows->reader, rows->cells[0], _ ("the number of colours"), 1,
                                PONDER_SUDOKU_MAX_COLOURS, n_colours, error)
         && ponder_reader_integer (rows->reader, rows->cells[1], _ ("the size"), 1,
                                   PONDER_SUDOKU_MAX_SIZE, size, error);
}

static gboolean
read_name (PonderSudoku *self, PonderReader *reader, PonderToken word, GError **error)
{
  g_autofree char *name = g_strndup (word.text, word.length);
  gboolean is_name =
      g_unichar_isalpha (g_utf8_get_char (name)) && g_utf8_strlen (name, -1) <= MAX_NAME_LENGTH;

  for (const char *at = name; *at != '\0'; at++)
    is_name &= g_ascii_isalnum (*at) || *at == '-' || *at == '_' || (guchar) *at >= 0x80;
  if (!is_name)
    return ponder_reader_fail (
        reader, word.text, error,
        _ ("a colour’s name is one word of up to %d letters, and “%s” is not"), MAX_NAME_LENGTH,
        ponder_reader_quote (reader, word));
  if (g_ptr_array_find_with_equal_func (self->names, name, g_str_equal, NULL))
    return ponder_reader_fail (reader, word.text, error, _ ("the colour “%s” is listed twice"),
                               ponder_reader_quote (reader, word));
  g_ptr_array_insert (self->names, 0, g_steal_pointer (&name));
  return TRUE;
}

static gboolean
read_names (PonderSudoku *self, Rows *rows, guint n_colours, GError **error)
{
  if (!next_row (rows, _ ("the file ends before the list of colours"), error))
    return FALSE;
  for (guint i = 0; i < rows->n_cells; i++)
    if (!read_name (self, rows->reader, rows->cells[i], error))
      return FALSE;
  return rows->n_cells == n_colours
         || ponder_reader_fail (rows->reader, rows->cells[0].text, error,
                                ngettext ("this line lists %u colour, but the first line says %u",
                                          "this line lists %u colours, but the first line says %u",
                                          rows->n_cells),
                                rows->n_cells, n_colours);
}

static gboolean
read_grid (PonderSudoku *self, Rows *rows, GError **error)
{
  g_autofree char *missing =
      g_strdup_printf (_ ("the file ends here, but a size of %d needs more rows"), self->size);

  for (int row = 0; row < self->size; row++)
    {
      if (!next_row (rows, missing, error))
        return FALSE;
      if (rows->n_cells != (guint) self->size)
        return ponder_reader_fail (rows->reader, rows->cells[0].text, error,
                                   ngettext ("this row has %u cell, but the size is %d",
                                             "this row has %u cells, but the size is %d",
                                             rows->n_cells),
                                   rows->n_cells, self->size);
      for (int column = 0; column < self->size; column++)
        if (!read_entry (self, rows->reader, rows->cells[column],
                         ponder_sudoku_at (self, (PonderCell){ row, column }), error))
          return FALSE;
    }
  if ((rows->cells = ponder_table_next_row (rows->table, &rows->n_cells)) != NULL)
    return ponder_reader_fail (rows->reader, rows->cells[0].text, error,
                               _ ("this row is one too many for a size of %d"), self->size);
  return ponder_table_finish (rows->table, error);
}

static PonderSudoku *
read_colourful (PonderReader *reader, GError **error)
{
  static const PonderTableFormat format = { .is_cell = ponder_token_is_number,
                                            .ragged = TRUE,
                                            .max_rows = G_MAXUINT,
                                            .max_columns = 4 * PONDER_SUDOKU_MAX_COLOURS };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  Rows rows = { reader, table };
  gint64 n_colours, size;

  if (!read_header (&rows, &n_colours, &size, error))
    return NULL;

  g_autoptr (PonderSudoku) self = ponder_sudoku_new ((int) size, 0);
  return read_names (self, &rows, (guint) n_colours, error) && read_grid (self, &rows, error)
             ? g_steal_pointer (&self)
             : NULL;
}

PonderSudoku *
ponder_sudoku_read (PonderReader *reader, GError **error)
{
  return ponder_sudoku_text_is_ordinary (reader) ? ponder_sudoku_read_ordinary (reader, error)
                                                 : read_colourful (reader, error);
}

char *
ponder_sudoku_write_entry (const PonderSudoku *self, PonderSudokuEntry entry)
{
  if (ponder_sudoku_is_ordinary (self))
    return g_strdup (entry.number > 0 ? ponder_number (entry.number).text : ".");
  return g_strconcat (entry.number > 0 ? ponder_number (entry.number).text : "*",
                      entry.colour > 0 ? ponder_sudoku_colour_name (self, entry.colour) : "#",
                      NULL);
}

void
ponder_sudoku_append_grid (const PonderSudoku *self, GString *text)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  int width = 0;

  for (int i = 0; i < self->size * self->size; i++)
    {
      g_ptr_array_add (words, ponder_sudoku_write_entry (self, self->entries[i]));
      width = MAX (width, (int) g_utf8_strlen (words->pdata[i], -1));
    }
  for (int i = 0; i < self->size * self->size; i++)
    {
      ponder_append_padded (text, words->pdata[i], width);
      g_string_append_c (text, (i + 1) % self->size > 0 ? ' ' : '\n');
    }
}

char *
ponder_sudoku_write (const PonderSudoku *self)
{
  GString *text = g_string_new (NULL);

  if (ponder_sudoku_is_ordinary (self))
    {
      ponder_sudoku_write_ordinary (self, text);
      return g_string_free (text, FALSE);
    }
  g_string_printf (text, "%d %d\n", ponder_sudoku_n_colours (self), self->size);
  for (int colour = ponder_sudoku_n_colours (self); colour > 0; colour--)
    g_string_append_printf (text, "%s%c", ponder_sudoku_colour_name (self, colour),
                            colour > 1 ? ' ' : '\n');
  ponder_sudoku_append_grid (self, text);
  return g_string_free (text, FALSE);
}
