#include "common/problems/gridworld/grid.h"

#include <math.h>

#include "common/base/table.h"

#define LAKE_LETTERS "SFHGsfhg"

/* More than a table may have titles. */
#define LINES_TO_TELL 8

PonderGrid *
ponder_grid_new (int rows, int columns)
{
  PonderGrid *self = g_new (PonderGrid, 1);
  gsize n_cells = (gsize) rows * (gsize) columns;

  *self = (PonderGrid){ rows, columns, g_new0 (guint8, n_cells), g_new0 (double, n_cells),
                        .start = PONDER_NO_CELL };
  return self;
}

void
ponder_grid_free (PonderGrid *self)
{
  g_free (self->kinds);
  g_free (self->rewards);
  g_free (self);
}

/* Word processors turn a lone hyphen into a dash. */
static gboolean
is_wall (PonderToken word)
{
  return ponder_token_is (word, "-") || ponder_token_is (word, "−") || ponder_token_is (word, "–")
         || ponder_token_is (word, "—");
}

static gboolean
is_cell (PonderToken word)
{
  return is_wall (word) || ponder_token_is_number (word);
}

static gboolean
is_lake_letter (char letter)
{
  return letter != '\0' && strchr (LAKE_LETTERS, letter) != NULL;
}

/* Half is enough, so that a first row with a typing mistake is not skipped as a title. */
static gboolean
could_be_lake (PonderToken word)
{
  gsize n_letters = 0;

  for (gsize i = 0; i < word.length; i++)
    n_letters += is_lake_letter (word.text[i]);
  return 2 * n_letters >= word.length;
}

/* Whether a line of nothing but a lake's letters comes before any row of numbers and walls. */
static gboolean
is_lake (PonderReader *reader)
{
  const char *next = ponder_reader_text (reader).text;

  for (int i = 0; i < LINES_TO_TELL && *(next += strspn (next, ",;\" \t\n")) != '\0'; i++)
    {
      PonderToken rest = { next, strcspn (next, "\n") }, word;
      gboolean is_row = TRUE;

      if (strspn (next, LAKE_LETTERS ",;\" \t") == rest.length)
        return TRUE;
      next += rest.length;
      while (is_row && ponder_token_next_word (&rest, ",;\"", &word))
        is_row = is_cell (word);
      if (is_row)
        break;
    }
  return FALSE;
}

typedef struct
{
  PonderReader *reader;
  PonderTable *table;
  PonderCell cell, start;
  guint n_starts;
  guint8 kind;   /* of the cell just read */
  double reward; /* likewise */
} Reading;

static gboolean
read_number (Reading *self, PonderToken word, GError **error)
{
  if (ponder_table_number (self->table, word, &self->reward)
      && fabs (self->reward) <= PONDER_GRID_MAX_REWARD)
    {
      self->kind = self->reward == 0 ? PONDER_GRID_OPEN : PONDER_GRID_TERMINAL;
      return TRUE;
    }
  self->kind = PONDER_GRID_WALL;
  self->reward = 0;
  return is_wall (word)
         || ponder_reader_fail (self->reader, word.text, error,
                                _ ("a cell is 0 (open), “-” (a wall), or a terminal’s reward of up "
                                   "to 1e15 in size, not “%s”"),
                                ponder_reader_quote (self->reader, word));
}

static gboolean
read_letter (Reading *self, PonderToken word, GError **error)
{
  char letter = g_ascii_toupper (*word.text);

  if (word.length != 1 || !is_lake_letter (letter))
    return ponder_reader_fail (
        self->reader, word.text, error,
        _ ("a cell of a lake is S (start), F (frozen), H (hole) or G (goal), not “%s”"),
        ponder_reader_quote (self->reader, word));
  self->kind = letter == 'H' || letter == 'G' ? PONDER_GRID_TERMINAL : PONDER_GRID_OPEN;
  self->reward = letter == 'G';
  if (letter == 'S' && ++self->n_starts == 1)
    self->start = self->cell;
  else if (letter == 'S' && self->n_starts == 2)
    ponder_reader_warn (self->reader, word.text, _ ("only the first S counts as the start"));
  return TRUE;
}

PonderGrid *
ponder_grid_read (PonderReader *reader, GError **error)
{
  gboolean has_letters = is_lake (reader);
  PonderTableFormat format = { .is_cell = has_letters ? could_be_lake : is_cell,
                               .single_characters = has_letters,
                               .max_rows = PONDER_GRID_MAX_SIDE,
                               .max_columns = PONDER_GRID_MAX_SIDE };
  g_autoptr (PonderTable) table = ponder_table_new (reader, &format);
  g_autoptr (GByteArray) kinds = g_byte_array_new ();
  g_autoptr (GArray) rewards = g_array_new (FALSE, FALSE, sizeof (double));
  Reading reading = { reader, table, .start = PONDER_NO_CELL };
  guint n_cells = 0;

  for (const PonderToken *row; (row = ponder_table_next_row (table, &n_cells)) != NULL;
       reading.cell.row++)
    for (guint i = 0; i < n_cells; i++)
      {
        reading.cell.column = (int) i;
        if (!(has_letters ? read_letter : read_number) (&reading, row[i], error))
          return NULL;
        g_byte_array_append (kinds, &reading.kind, 1);
        g_array_append_val (rewards, reading.reward);
      }
  if (!ponder_table_finish (table, error))
    return NULL;

  PonderGrid *self = g_new (PonderGrid, 1);
  *self = (PonderGrid){ .rows = reading.cell.row,
                        .columns = (int) n_cells,
                        .kinds = g_byte_array_steal (kinds, NULL),
                        .rewards = g_array_steal (rewards, NULL),
                        .is_lake = has_letters,
                        .start = reading.start };
  return self;
}

void
ponder_grid_write_values (const PonderGrid *self, const double *values, GString *text)
{
  for (int i = 0; i < self->rows * self->columns; i++)
    {
      g_string_append (text,
                       self->kinds[i] == PONDER_GRID_WALL ? "-" : ponder_number (values[i]).text);
      g_string_append_c (text, (i + 1) % self->columns == 0 ? '\n' : ',');
    }
}

void
ponder_grid_write (const PonderGrid *self, GString *text)
{
  if (!self->is_lake)
    {
      ponder_grid_write_values (self, self->rewards, text);
      return;
    }
  for (gsize at = 0; at < ponder_grid_size (self); at++)
    {
      PonderCell cell = ponder_grid_cell (self, at);
      if (self->kinds[at] == PONDER_GRID_OPEN)
        g_string_append_c (text, ponder_cell_equal (cell, self->start) ? 'S' : 'F');
      else
        g_string_append_c (text, self->rewards[at] > 0 ? 'G' : 'H');
      if (cell.column + 1 == self->columns)
        g_string_append_c (text, '\n');
    }
}

PonderCell
ponder_grid_find_start (const PonderGrid *self)
{
  if (ponder_grid_kind (self, self->start) == PONDER_GRID_OPEN)
    return self->start;
  for (PonderCell cell = { self->rows - 1, 0 }; cell.row >= 0; cell.row--)
    for (cell.column = 0; cell.column < self->columns; cell.column++)
      if (ponder_grid_kind (self, cell) == PONDER_GRID_OPEN)
        return cell;
  return PONDER_NO_CELL;
}
