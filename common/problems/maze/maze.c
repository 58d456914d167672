#include "common/problems/maze/maze.h"

#include "common/base/table.h"

/* A spreadsheet may have cut the first line into cells, and quoted them. */
#define ENDS_SEPARATORS "#,;()\""

PonderMaze *
ponder_maze_new (int rows, int columns)
{
  PonderMaze *self = g_new (PonderMaze, 1);

  *self = (PonderMaze){ rows, columns, g_malloc0_n ((gsize) rows, (gsize) columns), PONDER_NO_CELL,
                        PONDER_NO_CELL };
  return self;
}

void
ponder_maze_free (PonderMaze *self)
{
  g_free (self->cells);
  g_free (self);
}

static gboolean
take_number (PonderToken *rest, int *number)
{
  PonderToken word;
  gint64 value;

  if (!ponder_token_next_word (rest, ENDS_SEPARATORS, &word)
      || !ponder_parse_integer (word.text, (gssize) word.length, &value) || value < 0
      || value > G_MAXINT)
    return FALSE;
  *number = (int) value;
  return TRUE;
}

static gboolean
take_end (PonderToken *rest, const char *keyword, PonderCell *cell)
{
  PonderToken word;

  return ponder_token_next_word (rest, ENDS_SEPARATORS, &word) && ponder_token_is (word, keyword)
         && take_number (rest, &cell->row) && take_number (rest, &cell->column);
}

static gboolean
read_ends (PonderMaze *self, PonderReader *reader, GError **error)
{
  PonderToken line, rest, word;

  ponder_reader_peek_line (reader, &line);
  rest = line;
  if (!ponder_token_next_word (&rest, ENDS_SEPARATORS, &word) || !ponder_token_is (word, "from")
      || memchr (line.text, '#', (gsize) (word.text - line.text)) == NULL)
    return TRUE;

  /* A remark such as "# From the second lecture" is a title like any other. */
  if (!ponder_token_next_word (&rest, ENDS_SEPARATORS, &word) || !ponder_token_is_number (word))
    return TRUE;

  ponder_reader_next_line (reader, &rest);
  if (take_end (&rest, "from", &self->start) && take_end (&rest, "to", &self->goal)
      && !ponder_token_next_word (&rest, ENDS_SEPARATORS, &word))
    return TRUE;
  return ponder_reader_fail (reader, line.text, error,
                             _ ("this line should read “# from ROW,COLUMN to ROW,COLUMN”"));
}

static gboolean
is_digits (PonderToken word)
{
  return strspn (word.text, "0123456789") >= word.length;
}

static gboolean
read_cells (PonderMaze *self, PonderReader *reader, GError **error)
{
  static const PonderTableFormat format = { .is_cell = is_digits,
                                            .single_characters = TRUE,
                                            .max_rows = PONDER_MAZE_MAX_SIDE,
                                            .max_columns = PONDER_MAZE_MAX_SIDE };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  guint n_cells;

  for (const PonderToken *row; (row = ponder_table_next_row (table, &n_cells)) != NULL;
       self->rows++)
    {
      self->columns = (int) n_cells;
      g_byte_array_set_size (cells, cells->len + n_cells);

      guint8 *out = cells->data + cells->len - n_cells;
      for (guint i = 0; i < n_cells; i++)
        {
          if (row[i].length != 1 || (*row[i].text != '0' && *row[i].text != '1'))
            return ponder_reader_fail (reader, row[i].text, error,
                                       _ ("a cell is 0 (open) or 1 (a wall), not “%s”"),
                                       ponder_reader_quote (reader, row[i]));
          out[i] = *row[i].text == '1' ? PONDER_MAZE_WALL : PONDER_MAZE_OPEN;
        }
    }
  self->cells = g_byte_array_steal (cells, NULL);
  return ponder_table_finish (table, error);
}

PonderMaze *
ponder_maze_read (PonderReader *reader, GError **error)
{
  g_autoptr (PonderMaze) self = ponder_maze_new (0, 0);

  return read_ends (self, reader, error) && read_cells (self, reader, error)
             ? g_steal_pointer (&self)
             : NULL;
}

char *
ponder_maze_write (const PonderMaze *self)
{
  GString *text = g_string_new (NULL);

  if (self->start.row >= 0 && self->goal.row >= 0)
    g_string_append_printf (text, "# from %d,%d to %d,%d\n", self->start.row, self->start.column,
                            self->goal.row, self->goal.column);
  for (int i = 0; i < self->rows * self->columns; i++)
    {
      g_string_append_c (text, self->cells[i] == PONDER_MAZE_WALL ? '1' : '0');
      if ((i + 1) % self->columns == 0)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
