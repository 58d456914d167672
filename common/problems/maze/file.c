#include "common/problems/maze/file.h"

#include "common/base/table.h"
#include "common/problems/maze/drawing.h"

/* A spreadsheet may have cut the lines above the cells into cells, and quoted them. */
#define SEPARATORS "#,;()\""

#define MATRIX_SYMBOLS "0123456789"
#define MAP_SYMBOLS ".@TGSOW23456789"

static gboolean
take_number (PonderToken *rest, int *number)
{
  PonderToken word;
  gint64 value;

  if (!ponder_token_next_word (rest, SEPARATORS, &word)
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

  return ponder_token_next_word (rest, SEPARATORS, &word) && ponder_token_is (word, keyword)
         && take_number (rest, &cell->row) && take_number (rest, &cell->column);
}

static gboolean
read_ends (PonderMaze *self, PonderReader *reader, GError **error)
{
  PonderToken line, rest, word;

  ponder_reader_peek_line (reader, &line);
  rest = line;
  if (!ponder_token_next_word (&rest, SEPARATORS, &word) || !ponder_token_is (word, "from")
      || memchr (line.text, '#', (gsize) (word.text - line.text)) == NULL)
    return TRUE;

  /* A remark such as "# From the second lecture" is a title like any other. */
  if (!ponder_token_next_word (&rest, SEPARATORS, &word) || !ponder_token_is_number (word))
    return TRUE;

  ponder_reader_next_line (reader, &rest);
  if (take_end (&rest, "from", &self->start) && take_end (&rest, "to", &self->goal)
      && !ponder_token_next_word (&rest, SEPARATORS, &word))
    return TRUE;
  return ponder_reader_fail (reader, line.text, error,
                             _ ("this line should read “# from ROW,COLUMN to ROW,COLUMN”"));
}

static gboolean
is_digits (PonderToken word)
{
  return strspn (word.text, MATRIX_SYMBOLS) >= word.length;
}

static gboolean
starts_with (PonderToken line, const char *keyword, PonderToken *rest)
{
  PonderToken word;

  *rest = line;
  return ponder_token_next_word (rest, SEPARATORS, &word) && ponder_token_is (word, keyword);
}

static gboolean
read_side (PonderReader *reader, PonderToken rest, const char *what, int *side, GError **error)
{
  PonderToken word = rest;
  gint64 value;

  ponder_token_next_word (&rest, SEPARATORS, &word);
  if (!ponder_reader_integer (reader, word, what, 1, PONDER_MAZE_MAX_SIDE, &value, error))
    return FALSE;
  *side = (int) value;
  return TRUE;
}

static gboolean
has_map_header (PonderReader *reader)
{
  PonderToken line, rest;

  return ponder_reader_peek_line (reader, &line)
         && ((starts_with (line, "type", &rest) && starts_with (rest, "octile", &rest))
             || starts_with (line, "height", &rest) || starts_with (line, "width", &rest));
}

/* Up to the line "map". */
static gboolean
read_map_header (PonderReader *reader, PonderCell *size, GError **error)
{
  PonderToken line = { 0 }, rest;

  while (ponder_reader_next_line (reader, &line))
    if (starts_with (line, "height", &rest))
      {
        if (!read_side (reader, rest, _ ("the height"), &size->row, error))
          return FALSE;
      }
    else if (starts_with (line, "width", &rest))
      {
        if (!read_side (reader, rest, _ ("the width"), &size->column, error))
          return FALSE;
      }
    else if (starts_with (line, "map", &rest) && size->row > 0 && size->column > 0)
      return TRUE;
    else if (!starts_with (line, "type", &rest))
      break;
  return ponder_reader_fail (
      reader, line.text, error,
      _ ("a map starts with the lines “type octile”, “height ROWS”, “width COLUMNS” and “map”"));
}

static gboolean
refuse_cell (const PonderMaze *self, PonderReader *reader, PonderToken cell, GError **error)
{
  const char *quoted = ponder_reader_quote (reader, cell);

  if (cell.length == 1 && ponder_maze_price (*cell.text) > 1)
    return ponder_reader_fail (
        reader, cell.text, error,
        _ ("“%s” is neither open nor a wall. With --terrain it is the cost of entering the cell"),
        quoted);
  if (self->is_map)
    return ponder_reader_fail (
        reader, cell.text, error,
        _ ("a map’s cell is open (. G S), blocked (@ O T) or water (W), not “%s”"), quoted);
  return ponder_reader_fail (reader, cell.text, error,
                             _ ("a cell is 0 (open) or 1 (a wall), not “%s”"), quoted);
}

static gboolean
read_cells (PonderMaze *self, PonderReader *reader, gboolean with_terrain, GError **error)
{
  const PonderTableFormat format = { .is_cell = self->is_map ? NULL : is_digits,
                                     .single_characters = TRUE,
                                     .max_rows = PONDER_MAZE_MAX_SIDE,
                                     .max_columns = PONDER_MAZE_MAX_SIDE };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  guint8 symbols[256] = { 0 }; /* what each byte is kept as, or 0 */
  guint n_cells;

  for (const char *at = self->is_map ? MAP_SYMBOLS : MATRIX_SYMBOLS; *at != '\0'; at++)
    if (with_terrain || ponder_maze_price (*at) == 1)
      symbols[(guchar) *at] = symbols[(guchar) g_ascii_tolower (*at)] = (guint8) *at;

  for (const PonderToken *row; (row = ponder_table_next_row (table, &n_cells)) != NULL;
       self->rows++)
    {
      self->columns = (int) n_cells;
      g_byte_array_set_size (cells, cells->len + n_cells);

      guint8 *out = cells->data + cells->len - n_cells;
      for (guint i = 0; i < n_cells; i++)
        if (row[i].length != 1 || (out[i] = symbols[(guchar) *row[i].text]) == 0)
          return refuse_cell (self, reader, row[i], error);
    }
  self->cells = (char *) g_byte_array_steal (cells, NULL);
  return ponder_table_finish (table, error);
}

static gboolean
read_maze (PonderMaze *self, PonderReader *reader, gboolean with_terrain, GError **error)
{
  PonderCell stated = { 0, 0 };

  if (!read_ends (self, reader, error))
    return FALSE;
  self->is_map = has_map_header (reader);
  if (!self->is_map && ponder_maze_is_drawing (reader))
    return ponder_maze_read_drawing (self, reader, error);
  if ((self->is_map && !read_map_header (reader, &stated, error))
      || !read_cells (self, reader, with_terrain, error))
    return FALSE;
  return !self->is_map || ponder_cell_equal (stated, (PonderCell){ self->rows, self->columns })
         || ponder_reader_fail (
             reader, NULL, error,
             _ ("the header says height %d and width %d, but the map has height %d and width %d"),
             stated.row, stated.column, self->rows, self->columns);
}

PonderMaze *
ponder_maze_read (PonderReader *reader, gboolean with_terrain, GError **error)
{
  g_autoptr (PonderMaze) self = g_new (PonderMaze, 1);

  *self = (PonderMaze){ .start = PONDER_NO_CELL, .goal = PONDER_NO_CELL };
  return read_maze (self, reader, with_terrain, error) ? g_steal_pointer (&self) : NULL;
}

static void
write_cells (const PonderMaze *self, GString *text)
{
  if (self->is_map)
    g_string_append_printf (text, "type octile\nheight %d\nwidth %d\nmap\n", self->rows,
                            self->columns);

  gsize start = text->len;
  for (PonderCell cell = { 0, 0 }; cell.row < self->rows; cell.row++)
    {
      g_string_append_len (text, self->cells + ponder_maze_index (self, cell), self->columns);
      g_string_append_c (text, '\n');
    }
  if (!self->is_map)
    g_strdelimit (text->str + start, (char[]){ PONDER_MAZE_DOT, 0 }, ponder_maze_symbol (self, 1));
}

char *
ponder_maze_write (const PonderMaze *self)
{
  GString *text = g_string_sized_new (ponder_maze_n_cells (self) + (gsize) self->rows + 100);
  gboolean is_drawn = ponder_maze_can_be_drawn (self);

  if (self->start.row >= 0 && self->goal.row >= 0
      && !(is_drawn && ponder_maze_drawing_tells_goal (self)))
    g_string_append_printf (text, "# from %d,%d to %d,%d\n", self->start.row, self->start.column,
                            self->goal.row, self->goal.column);
  if (is_drawn)
    ponder_maze_write_drawing (self, text);
  else
    write_cells (self, text);
  return g_string_free (text, FALSE);
}
