#include "common/problems/lab/ledger.h"

#include <math.h>

#include "common/base/csv.h"
#include "common/base/numbers.h"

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
  char separator;
  GString *cell;
} Reading;

static char
choose_separator (const char *heading)
{
  gboolean is_quoted = FALSE;
  char found = ',';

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
  g_ptr_array_add (self->ledger->cells,
                   g_string_chunk_insert (self->ledger->texts,
                                          ponder_csv_unguard (g_strstrip (self->cell->str))));
  return TRUE;
}

/* A row of empty cells is dropped, and so are those that end the heading or go past it. */
static gboolean
read_row (Reading *self, GError **error)
{
  PonderLedger *ledger = self->ledger;
  const char *start = self->next;
  guint first = ledger->cells->len, n_filled = 0;

  do
    {
      if (!read_cell (self, error))
        return FALSE;
      if (*(const char *) ledger->cells->pdata[ledger->cells->len - 1] != '\0')
        n_filled = ledger->cells->len - first;
    }
  while (*self->next != '\0' && *self->next++ == self->separator);

  guint n_cells = ledger->cells->len - first;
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
  Reading reading = { self, reader, text, choose_separator (text + strspn (text, " \n")), cell };

  *self = (PonderLedger){ .cells = g_ptr_array_new (),
                          .texts = g_string_chunk_new (4096),
                          .has_decimal_commas = reading.separator != ',' };
  while (*reading.next != '\0')
    if (!read_row (&reading, error))
      return NULL;
  if (self->n_columns > 0)
    return g_steal_pointer (&self);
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
