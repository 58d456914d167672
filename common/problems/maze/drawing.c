#include "common/problems/maze/drawing.h"

#define WALLS "%#"
#define STARTS "PApa"
#define GOALS ".Bb"
#define SIGNS " " WALLS STARTS GOALS

/* More than there may be titles. */
#define LINES_TO_TELL 12

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

static PonderToken
strip_end (PonderToken line)
{
  while (line.length > 0 && g_ascii_isspace (line.text[line.length - 1]))
    line.length--;
  return line;
}

gboolean
ponder_maze_is_drawing (PonderReader *reader)
{
  PonderToken line;
  int drawn = 0, numbered = 0;

  if (!ponder_reader_peek_line (reader, &line))
    return FALSE;
  for (int i = 0; i < LINES_TO_TELL && *line.text != '\0'; i++)
    {
      line.length = strcspn (line.text, "\n");
      numbered += g_ascii_isdigit (line.text[strspn (line.text, ",;\" \t")]);
      drawn +=
          is_one_of (*line.text, WALLS STARTS) && strspn (line.text, SIGNS "\t") > line.length / 2;
      line.text += line.length;
      line.text += strspn (line.text, " \t\n");
    }
  return drawn > numbered;
}

/* It has more letters that are no signs than it has walls, which a mistyped row has not. */
static gboolean
is_title (PonderToken line)
{
  gsize n_letters = 0, n_walls = 0;

  for (const char *at = line.text; at < line.text + line.length; at = g_utf8_next_char (at))
    {
      n_letters += g_unichar_isalpha (g_utf8_get_char (at)) && !is_one_of (*at, SIGNS);
      n_walls += is_one_of (*at, WALLS);
    }
  return n_letters > MAX (n_walls, 1);
}

/* The lines below any title, as they are, and the length of the longest without its last spaces. */
static gboolean
list_lines (PonderReader *reader, GArray *lines, gsize *width, GError **error)
{
  for (PonderToken line; ponder_reader_next_raw_line (reader, &line);)
    if (*width == 0 && is_title (line))
      {
        ponder_reader_skip_title (reader, line);
        g_array_set_size (lines, 0);
      }
    else if (line.length > 0 || lines->len > 0)
      {
        *width = MAX (*width, strip_end (line).length);
        if (*width > PONDER_MAZE_MAX_SIDE || lines->len > 4 * PONDER_MAZE_MAX_SIDE)
          return ponder_reader_fail (reader, line.text, error,
                                     _ ("the limit is %u rows and %u columns"),
                                     PONDER_MAZE_MAX_SIDE, PONDER_MAZE_MAX_SIDE);
        g_array_append_val (lines, line);
      }
  return *width > 0 || ponder_reader_fail (reader, NULL, error, _ ("there are no rows of cells"));
}

/* Whether blank lines can only be spacing: each row has walls at both ends, or none touch. */
static gboolean
has_spacing (GArray *lines, gsize width)
{
  gboolean is_walled = TRUE, is_spread = TRUE;

  for (guint i = 0; i < lines->len; i++)
    {
      PonderToken row = strip_end (g_array_index (lines, PonderToken, i));
      if (row.length == 0)
        continue;
      is_walled &= row.length == width && is_one_of (row.text[0], WALLS)
                   && is_one_of (row.text[width - 1], WALLS);
      is_spread &= i == 0 || g_array_index (lines, PonderToken, i - 1).length == 0;
    }
  return is_walled || is_spread;
}

/* Spaces draw a row of floor, but above and below the map only if they span it. */
static gboolean
drop_blank_lines (PonderReader *reader, GArray *lines, gsize width, GError **error)
{
  PonderToken *rows = &g_array_index (lines, PonderToken, 0);
  gboolean is_spaced = has_spacing (lines, width);
  guint first = 0, end = lines->len, kept = 0;

  while (strip_end (rows[first]).length == 0 && rows[first].length < width)
    first++;
  while (strip_end (rows[end - 1]).length == 0 && rows[end - 1].length < width)
    end--;
  for (guint i = first; i < end; i++)
    if (strip_end (rows[i]).length > 0 || (rows[i].length > 0 && !is_spaced))
      rows[kept++] = strip_end (rows[i]);
    else if (!is_spaced)
      return ponder_reader_fail (reader, rows[i].text, error,
                                 _ ("an empty line may be a row of floor or no row at all: put a "
                                    "space on it, or delete it"));
  g_array_set_size (lines, kept);
  return kept <= PONDER_MAZE_MAX_SIDE
         || ponder_reader_fail (reader, rows[PONDER_MAZE_MAX_SIDE].text, error,
                                _ ("the limit is %u rows and %u columns"), PONDER_MAZE_MAX_SIDE,
                                PONDER_MAZE_MAX_SIDE);
}

typedef struct
{
  PonderMaze *maze;
  PonderReader *reader;
  PonderCell start, goal;
} Reading;

static gboolean
read_sign (Reading *self, const char *at, PonderCell cell, GError **error)
{
  PonderMaze *maze = self->maze;

  if (is_one_of (*at, WALLS))
    {
      maze->cells[ponder_maze_index (maze, cell)] = ponder_maze_symbol (maze, 0);
      maze->signs.wall = *at;
    }
  else if (is_one_of (*at, STARTS))
    {
      if (self->start.row >= 0)
        return ponder_reader_fail (self->reader, at, error, _ ("there is a start already, at %s"),
                                   ponder_cell_name (self->start).text);
      self->start = cell;
      maze->signs.start = g_ascii_toupper (*at);
    }
  else if (is_one_of (*at, GOALS))
    {
      /* A dot under the first line's start could not be drawn again. */
      if (ponder_cell_equal (cell, maze->start))
        return TRUE;
      if (maze->n_goals++ == 0)
        self->goal = cell;
      maze->cells[ponder_maze_index (maze, cell)] = PONDER_MAZE_DOT;
      maze->signs.goal = g_ascii_toupper (*at);
    }
  else if (*at == '\t')
    return ponder_reader_fail (self->reader, at, error,
                               _ ("a tab may stand for any number of cells: draw with spaces"));
  else if (*at != ' ')
    return ponder_reader_fail (
        self->reader, at, error,
        _ ("a cell is %% or # (a wall), a space, P or A (the start), or . or B (the goal), not "
           "“%s”"),
        ponder_reader_quote (self->reader,
                             (PonderToken){ at, (gsize) (g_utf8_next_char (at) - at) }));
  return TRUE;
}

gboolean
ponder_maze_read_drawing (PonderMaze *self, PonderReader *reader, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (PonderToken));
  Reading reading = { self, reader, PONDER_NO_CELL, PONDER_NO_CELL };
  gsize width = 0;

  if (!list_lines (reader, lines, &width, error) || !drop_blank_lines (reader, lines, width, error))
    return FALSE;
  self->rows = (int) lines->len;
  self->columns = (int) width;
  self->cells = g_strnfill (ponder_maze_n_cells (self), ponder_maze_symbol (self, 1));
  self->signs = (PonderMazeSigns){ '%', 'P', '.' };
  for (PonderCell cell = { 0, 0 }; cell.row < self->rows; cell.row++)
    {
      PonderToken row = g_array_index (lines, PonderToken, cell.row);
      for (cell.column = 0; cell.column < (int) row.length; cell.column++)
        if (!read_sign (&reading, row.text + cell.column, cell, error))
          return FALSE;
    }

  /* A lone goal is no dot, and leaves nothing behind when it is moved. */
  if (self->n_goals == 1)
    self->cells[ponder_maze_index (self, reading.goal)] = ponder_maze_symbol (self, 1);
  if (self->start.row < 0)
    self->start = reading.start;
  if (self->goal.row < 0 && self->n_goals == 1)
    self->goal = reading.goal;
  return TRUE;
}

static char
sign_of (const PonderMaze *self, PonderCell cell)
{
  if (!ponder_maze_is_open (self, cell))
    return self->signs.wall;
  if (ponder_cell_equal (cell, self->start))
    return self->signs.start;
  if (ponder_cell_equal (cell, self->goal)
      || self->cells[ponder_maze_index (self, cell)] == PONDER_MAZE_DOT)
    return self->signs.goal;
  return ' ';
}

gboolean
ponder_maze_can_be_drawn (const PonderMaze *self)
{
  gboolean shows_width = FALSE;

  if (self->signs.wall == '\0' || ponder_maze_has_terrain (self)
      || !ponder_maze_is_open (self, self->start) || ponder_cell_equal (self->start, self->goal))
    return FALSE;

  /* A row of floor among walled ones would be taken for spacing, and a column at the end dropped.
   */
  for (PonderCell cell = { 0, 0 }; cell.row < self->rows; cell.row++)
    {
      gboolean is_blank = TRUE;
      for (cell.column = 0; cell.column < self->columns; cell.column++)
        is_blank &= sign_of (self, cell) == ' ';
      if (is_blank)
        return FALSE;
      shows_width |= sign_of (self, (PonderCell){ cell.row, self->columns - 1 }) != ' ';
    }
  return shows_width;
}

gboolean
ponder_maze_drawing_tells_goal (const PonderMaze *self)
{
  return ponder_maze_is_open (self, self->goal)
         && memchr (self->cells, PONDER_MAZE_DOT, ponder_maze_n_cells (self)) == NULL;
}

void
ponder_maze_write_drawing (const PonderMaze *self, GString *text)
{
  for (PonderCell cell = { 0, 0 }; cell.row < self->rows; cell.row++)
    {
      for (cell.column = 0; cell.column < self->columns; cell.column++)
        g_string_append_c (text, sign_of (self, cell));
      g_string_append_c (text, '\n');
    }
}
