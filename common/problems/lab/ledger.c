#include "common/problems/lab/ledger.h"

#include <math.h>

#include "common/base/csv.h"
#include "common/base/marks.h"
#include "common/base/numbers.h"

#define MOST_TITLES 5

void
ponder_ledger_free (PonderLedger *self)
{
  g_ptr_array_unref (self->cells);
  g_string_chunk_free (self->texts);
  g_free (self);
}

typedef struct
{
  PonderLedger *ledger;
  PonderReader *reader;
  const char *next;
  char separator, usual_separator;
  GString *cell;
  PonderMarks marks;
} Reading;

static char
choose_separator (const char *heading, char usual)
{
  gboolean is_quoted = FALSE;
  char found = usual;

  for (const char *at = heading; *at != '\0' && (is_quoted || *at != '\n'); at++)
    if (*at == '"')
      is_quoted = !is_quoted;
    else if (!is_quoted && (*at == ';' || (*at == '\t' && found == ',')))
      found = *at;
  return found;
}

/* Leaves `next` on what ends the cell. */
static gboolean
read_cell (Reading *self, GError **error)
{
  const char *start = self->next += strspn (self->next, " ");

  g_string_truncate (self->cell, 0);
  while (*self->next == '"')
    {
      const char *end = strchr (self->next + 1, '"');
      if (end == NULL)
        return ponder_reader_fail (self->reader, start, error, _ ("this quote is never closed"));
      g_string_append_len (self->cell, self->next + 1, end - self->next - (end[1] != '"'));
      self->next = end + 1;
    }
  for (; *self->next != '\0' && *self->next != '\n' && *self->next != self->separator; self->next++)
    g_string_append_c (self->cell, *self->next);
  g_strstrip (self->cell->str);
  return TRUE;
}

/* Whether another cell follows in the row. */
static gboolean
pass_separator (Reading *self)
{
  return *self->next != '\0' && *self->next++ == self->separator;
}

static void
keep_cell (Reading *self, const char *start)
{
  const char *text = ponder_csv_unguard (self->cell->str);
  const char *place = memmem (start, (gsize) (self->next - start), text, strlen (text));
  double value;

  g_ptr_array_add (self->ledger->cells, g_string_chunk_insert (self->ledger->texts, text));
  if (self->ledger->has_decimal_commas && place != NULL)
    ponder_marks_read (&self->marks, (PonderToken){ place, strlen (text) }, self->separator,
                       &value);
}

/* Passes a row, and gives its cells up to the last that is not empty. */
static guint
measure_row (Reading *self, gboolean *has_number)
{
  guint n_cells = 0, width = 0;
  double value;

  self->separator = choose_separator (self->next, self->usual_separator);
  for (gboolean goes_on = TRUE; goes_on && read_cell (self, NULL); goes_on = pass_separator (self))
    {
      n_cells++;
      width = *self->cell->str != '\0' ? n_cells : width;
      *has_number |= ponder_parse_number (g_strdelimit (self->cell->str, ",", '.'), -1, &value);
    }
  return width;
}

/* Goes to the heading: the first row, or one of words soon after it that is wider than all before.
 */
static void
skip_titles (Reading *self)
{
  const char *starts[MOST_TITLES + 1] = { self->next };
  guint n_rows = 0, heading = 0, widest = 0;

  while (n_rows <= MOST_TITLES && *self->next != '\0')
    {
      const char *start = self->next;
      gboolean has_number = FALSE;
      guint width = measure_row (self, &has_number);

      if (self->next == start) /* at a quote that is never closed */
        break;
      if (width > widest && !has_number)
        heading = n_rows;
      if (width > 0)
        starts[n_rows++] = start;
      widest = MAX (widest, width);
    }
  for (guint i = 0; i < heading; i++)
    ponder_reader_skip_title (self->reader, (PonderToken){ starts[i], strcspn (starts[i], "\n") });
  self->next = starts[heading];
  self->separator = choose_separator (self->next, self->usual_separator);
}

/* A row of empty cells is dropped, and so are those that end the heading or go past it. */
static gboolean
read_row (Reading *self, GError **error)
{
  PonderLedger *ledger = self->ledger;
  const char *start = self->next;
  guint first = ledger->cells->len, n_filled = 0, n_cells = 0;

  do
    {
      const char *cell = self->next;
      if (!read_cell (self, error))
        return FALSE;
      if (n_cells++ < PONDER_LEDGER_MAX_COLUMNS)
        keep_cell (self, cell);
      if (*self->cell->str != '\0')
        n_filled = n_cells;
    }
  while (pass_separator (self));

  if (first == 0)
    ledger->n_columns = n_filled;
  else
    ledger->n_rows += n_filled > 0;
  if (ledger->n_columns > PONDER_LEDGER_MAX_COLUMNS || ledger->n_rows > PONDER_LEDGER_MAX_ROWS)
    return ponder_reader_fail (self->reader, start, error,
                               _ ("the limit is %u rows and %u columns"), PONDER_LEDGER_MAX_ROWS,
                               PONDER_LEDGER_MAX_COLUMNS);
  if (n_filled > ledger->n_columns || (n_filled > 0 && n_cells < ledger->n_columns))
    return ponder_reader_fail (self->reader, start, error,
                               ngettext ("this row has %u cell, but the first row has %u",
                                         "this row has %u cells, but the first row has %u",
                                         n_cells),
                               n_cells, ledger->n_columns);
  g_ptr_array_set_size (ledger->cells, (int) (first + (n_filled > 0 ? ledger->n_columns : 0)));
  return TRUE;
}

PonderLedger *
ponder_ledger_read (PonderReader *reader, GError **error)
{
  g_autoptr (PonderLedger) self = g_new (PonderLedger, 1);
  g_autoptr (GString) cell = g_string_new (NULL);
  const char *text = ponder_reader_text (reader).text;
  Reading reading = { self, reader, text, .cell = cell,
                      .usual_separator = strpbrk (text, ",;\t") != NULL ? ',' : ' ' };

  skip_titles (&reading);
  *self = (PonderLedger){ .cells = g_ptr_array_new (),
                          .texts = g_string_chunk_new (4096),
                          .has_decimal_commas = reading.separator != ',' };
  while (*reading.next != '\0')
    if (!read_row (&reading, error))
      return NULL;
  if (self->n_columns > 0)
    return ponder_marks_check (&reading.marks, reader, error) ? g_steal_pointer (&self) : NULL;
  ponder_reader_fail (reader, NULL, error, _ ("there are no rows of cells"));
  return NULL;
}

const char *
ponder_ledger_name (const PonderLedger *self, guint column)
{
  return self->cells->pdata[column];
}

const char *
ponder_ledger_text (const PonderLedger *self, guint row, guint column)
{
  return self->cells->pdata[(row + 1) * self->n_columns + column];
}

double
ponder_ledger_number (const PonderLedger *self, guint row, guint column)
{
  const char *text = ponder_ledger_text (self, row, column);
  g_autofree char *pointed =
      self->has_decimal_commas ? g_strdelimit (g_strdup (text), ",", '.') : NULL;
  double value;

  if (g_ascii_strcasecmp (text, "true") == 0 || g_ascii_strcasecmp (text, "false") == 0)
    return g_ascii_tolower (*text) == 't';
  return ponder_parse_number (pointed != NULL ? pointed : text, -1, &value) ? value : NAN;
}

gboolean
ponder_ledger_is_numeric (const PonderLedger *self, guint column)
{
  gboolean has_number = FALSE;

  for (guint row = 0; row < self->n_rows; row++)
    if (!isnan (ponder_ledger_number (self, row, column)))
      has_number = TRUE;
    else if (*ponder_ledger_text (self, row, column) != '\0')
      return FALSE;
  return has_number;
}

int
ponder_ledger_find (const PonderLedger *self, const char *name)
{
  guint index;

  return name != NULL && g_ptr_array_find_with_equal_func (self->cells, name, g_str_equal, &index)
                 && index < self->n_columns
             ? (int) index
             : -1;
}
