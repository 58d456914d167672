#include "common/problems/network/rows.h"

#define MOST_TITLES 5
#define N_HELD 3

struct _PonderRows
{
  PonderReader *reader;
  PonderTableFormat format;
  PonderTable *table;
  PonderRow held[N_HELD]; /* the current row first. One with no cells is past the end */
  GError *error;
};

static gboolean
add_cell (PonderRows *self, PonderRow *row, PonderToken cell, guint *before_bar)
{
  const char *bar = memchr (cell.text, '|', cell.length);

  if (bar == NULL)
    {
      if (cell.length > 0)
        g_array_append_val (row->cells, cell);
      return TRUE;
    }

  PonderToken left = ponder_token_strip ((PonderToken){ cell.text, (gsize) (bar - cell.text) });
  PonderToken right =
      ponder_token_strip ((PonderToken){ bar + 1, (gsize) (cell.text + cell.length - bar - 1) });
  if (*before_bar != G_MAXUINT || memchr (right.text, '|', right.length) != NULL)
    return ponder_reader_fail (self->reader, bar, &self->error,
                               _ ("a row may have one “|”, between its inputs and its targets"));
  g_array_append_vals (row->cells, &left, left.length > 0);
  *before_bar = row->cells->len;
  g_array_append_vals (row->cells, &right, right.length > 0);
  return TRUE;
}

static void
read_row (PonderRows *self, PonderRow *row)
{
  guint count = 0, before_bar = G_MAXUINT;
  const PonderToken *cells =
      self->error == NULL ? ponder_table_next_row (self->table, &count) : NULL;

  g_array_set_size (row->cells, 0);
  for (guint i = 0; cells != NULL && i < count && self->error == NULL; i++)
    add_cell (self, row, cells[i], &before_bar);
  if (cells != NULL && self->error == NULL && row->cells->len == 0)
    ponder_reader_set_error (self->reader, cells[0].text, &self->error, _ ("a cell is empty"));
  if (self->error != NULL)
    g_array_set_size (row->cells, 0);
  row->after_bar = row->cells->len - MIN (before_bar, row->cells->len);
}

static guint
count_numbers (PonderRows *self, const PonderRow *row)
{
  guint count = 0;
  double value;

  for (guint i = 0; i < row->cells->len; i++)
    count += ponder_rows_number (self, ponder_row_cell (row, i), &value) ? 1 : 0;
  return count;
}

/* A title is a comment; or words that are no row, by their number; or words above a header. A short
 * row that is written like the others is a mistake, and is left to be refused. */
static gboolean
is_title (PonderRows *self)
{
  const PonderRow *row = &self->held[0], *next = &self->held[1], *third = &self->held[2];

  if (next->cells->len == 0)
    return FALSE;

  PonderToken first = ponder_row_cell (row, 0);
  gboolean is_prose = TRUE;
  for (guint i = 1; i < row->cells->len; i++)
    is_prose &= ponder_row_cell (row, i).text[-1] == ' ';
  if (first.text[0] == '#' && row->cells->len != next->cells->len)
    return TRUE;
  if (!is_prose || 2 * count_numbers (self, row) > row->cells->len)
    return FALSE;
  return row->cells->len != next->cells->len
         || (count_numbers (self, next) == 0 && count_numbers (self, third) > 0);
}

PonderRows *
ponder_rows_new (PonderReader *reader, guint max_columns)
{
  PonderRows *self = g_new (PonderRows, 1);

  *self =
      (PonderRows){ reader, { .ragged = TRUE, .max_rows = G_MAXINT, .max_columns = max_columns } };
  self->table = ponder_table_new (reader, &self->format);
  for (guint i = 0; i < N_HELD; i++)
    {
      self->held[i].cells = g_array_new (FALSE, FALSE, sizeof (PonderToken));
      read_row (self, &self->held[i]);
    }
  for (guint i = 0; i < MOST_TITLES && is_title (self); i++)
    {
      const char *start = ponder_row_cell (&self->held[0], 0).text;
      ponder_reader_skip_title (reader, (PonderToken){ start, strcspn (start, "\n") });
      ponder_rows_advance (self);
    }
  return self;
}

void
ponder_rows_free (PonderRows *self)
{
  for (guint i = 0; i < N_HELD; i++)
    g_array_unref (self->held[i].cells);
  ponder_table_free (self->table);
  g_clear_error (&self->error);
  g_free (self);
}

const PonderRow *
ponder_rows_peek (PonderRows *self, guint ahead)
{
  return self->held[ahead].cells->len > 0 ? &self->held[ahead] : NULL;
}

void
ponder_rows_advance (PonderRows *self)
{
  PonderRow spent = self->held[0];

  memmove (self->held, self->held + 1, (N_HELD - 1) * sizeof *self->held);
  self->held[N_HELD - 1] = spent;
  read_row (self, &self->held[N_HELD - 1]);
}

gboolean
ponder_rows_number (PonderRows *self, PonderToken cell, double *value)
{
  return ponder_table_number (self->table, cell, value);
}

gboolean
ponder_rows_finish (PonderRows *self, GError **error)
{
  if (self->error == NULL)
    return ponder_table_finish (self->table, error);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
