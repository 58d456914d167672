#include "common/problems/gridworld/grid.h"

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
  g_free (self->pays);
  g_free (self);
}

void
ponder_grid_set_pay (PonderGrid *self, gsize at, double pay)
{
  if (self->pays == NULL && !isnan (pay))
    {
      self->pays = g_new (double, ponder_grid_size (self));
      for (gsize i = 0; i < ponder_grid_size (self); i++)
        self->pays[i] = NAN;
    }
  if (self->pays != NULL)
    self->pays[at] = pay;
}

/* Word processors turn a lone hyphen into a dash. */
static gboolean
is_wall (PonderToken word)
{
  return ponder_token_is (word, "-") || ponder_token_is (word, "−") || ponder_token_is (word, "–")
         || ponder_token_is (word, "—") || ponder_token_is (word, "#");
}

static gboolean
is_floor (PonderToken word)
{
  return ponder_token_is (word, "_") || ponder_token_is (word, "S");
}

/* Takes the "~" off a cell that pays. */
static gboolean
take_tilde (PonderToken *word)
{
  if (word->length == 0 || *word->text != '~')
    return FALSE;
  *word = (PonderToken){ word->text + 1, word->length - 1 };
  return TRUE;
}

static gboolean
is_cell (PonderToken word)
{
  if (is_wall (word) || is_floor (word))
    return TRUE;
  take_tilde (&word);
  return ponder_token_is_number (word);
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

/* Whether a line of nothing but a lake's letters comes before any row of a grid. A line that has
 * only S could be of either. */
static gboolean
is_lake (PonderReader *reader)
{
  const char *next = ponder_reader_text (reader).text;

  for (int i = 0; i < LINES_TO_TELL && *(next += strspn (next, ",;\" \t\n")) != '\0'; i++)
    {
      PonderToken rest = { next, strcspn (next, "\n") }, word;
      gboolean is_row = strspn (next, "Ss,;\" \t") < rest.length;

      if (is_row && strspn (next, LAKE_LETTERS ",;\" \t") == rest.length)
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
  PonderCell cell;
  double amount;
} Pay;

typedef struct
{
  PonderReader *reader;
  PonderTable *table;
  PonderCell cell, start;
  guint n_starts;
  GArray *pays;
  guint8 kind;   /* of the cell just read */
  double reward; /* likewise */
} Reading;

static void
note_start (Reading *self, PonderToken word)
{
  if (!ponder_token_is (word, "S"))
    return;
  if (++self->n_starts == 1)
    self->start = self->cell;
  else if (self->n_starts == 2)
    ponder_reader_warn (self->reader, word.text, _ ("only the first S counts as the start"));
}

static gboolean
read_number (Reading *self, PonderToken word, GError **error)
{
  PonderToken digits = word;
  gboolean pays = take_tilde (&digits);
  double amount;

  self->kind = PONDER_GRID_OPEN;
  self->reward = 0;
  if (ponder_table_number (self->table, digits, &amount) && fabs (amount) <= PONDER_GRID_MAX_REWARD)
    {
      if (pays)
        g_array_append_vals (self->pays, &(Pay){ self->cell, amount }, 1);
      else if (amount != 0)
        {
          self->kind = PONDER_GRID_TERMINAL;
          self->reward = amount;
        }
    }
  else if (is_wall (word))
    self->kind = PONDER_GRID_WALL;
  else if (is_floor (word))
    note_start (self, word);
  else
    return ponder_reader_fail (
        self->reader, word.text, error,
        _ ("a cell is 0, _ or S (open), - or # (a wall), ~3 (open, and pays 3), or a terminal’s "
           "reward of up to 1e15 in size, not “%s”"),
        ponder_reader_quote (self->reader, word));
  return TRUE;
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
  note_start (self, word);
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
  g_autoptr (GArray) pays = g_array_new (FALSE, FALSE, sizeof (Pay));
  Reading reading = { reader, table, .start = PONDER_NO_CELL, .pays = pays };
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
  for (guint i = 0; i < pays->len; i++)
    {
      Pay pay = g_array_index (pays, Pay, i);
      ponder_grid_set_pay (self, ponder_grid_index (self, pay.cell), pay.amount);
    }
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

static void
write_cell (const PonderGrid *self, gsize at, GString *text)
{
  double pay = ponder_grid_own_pay (self, at);

  if (self->kinds[at] == PONDER_GRID_WALL)
    g_string_append_c (text, '-');
  else if (!isnan (pay))
    g_string_append_printf (text, "~%s", ponder_number (pay).text);
  else if (self->kinds[at] == PONDER_GRID_OPEN
           && ponder_cell_equal (ponder_grid_cell (self, at), self->start))
    g_string_append_c (text, 'S');
  else if (!self->is_lake)
    g_string_append (text, ponder_number (self->rewards[at]).text);
  else if (self->kinds[at] == PONDER_GRID_OPEN)
    g_string_append_c (text, 'F');
  else
    g_string_append_c (text, self->rewards[at] > 0 ? 'G' : 'H');
}

void
ponder_grid_write (const PonderGrid *self, GString *text)
{
  for (gsize at = 0; at < ponder_grid_size (self); at++)
    {
      write_cell (self, at, text);
      g_string_append (text, (at + 1) % (gsize) self->columns == 0 ? "\n"
                             : self->is_lake                       ? ""
                                                                   : ",");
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
