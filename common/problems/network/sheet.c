/* A sheet, once it is read. The reader is in sheet-reader.c. */
#include "common/problems/network/sheet.h"

#include <math.h>

PonderSheet *
ponder_sheet_new (guint n_columns)
{
  PonderSheet *self = g_new (PonderSheet, 1);

  *self = (PonderSheet){ n_columns, 0, g_new0 (PonderColumn, n_columns), .release = g_free };
  return self;
}

void
ponder_sheet_free (PonderSheet *self)
{
  for (guint i = 0; i < self->n_columns; i++)
    {
      g_free (self->columns[i].name);
      g_clear_pointer (&self->columns[i].words, g_ptr_array_unref);
    }
  self->release (self->cells);
  g_free (self->columns);
  g_free (self);
}

guint
ponder_sheet_count_dimensions (const PonderSheet *self)
{
  guint count = ponder_sheet_count_inputs (self);

  return count <= 2 && self->columns[0].words == NULL && self->columns[count - 1].words == NULL
             ? count
             : 0;
}

void
ponder_sheet_append_cell (GString *text, const char *cell)
{
  if (strpbrk (cell, ",;\" \t") == NULL)
    {
      g_string_append (text, cell);
      return;
    }

  g_autoptr (GString) quoted = g_string_new (cell);
  g_string_replace (quoted, "\"", "\"\"", 0);
  g_string_append_printf (text, "\"%s\"", quoted->str);
}

char *
ponder_sheet_name_column (const PonderSheet *self, guint column)
{
  guint n_inputs = ponder_sheet_count_inputs (self);

  if (self->columns[column].name != NULL)
    return g_strdup (self->columns[column].name);
  return column < n_inputs ? g_strdup_printf ("x%u", column + 1)
                           : g_strdup_printf ("y%u", column - n_inputs + 1);
}

GPtrArray *
ponder_sheet_name_units (const PonderSheet *self, gboolean of_targets)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  guint n_inputs = ponder_sheet_count_inputs (self);

  for (guint i = of_targets ? n_inputs : 0; i < (of_targets ? self->n_columns : n_inputs); i++)
    {
      g_autofree char *name = ponder_sheet_name_column (self, i);
      const GPtrArray *words = self->columns[i].words;

      for (guint k = 0; words != NULL && k < words->len; k++)
        g_ptr_array_add (names, of_targets ? g_strdup (words->pdata[k])
                                           : g_strconcat (name, "=", words->pdata[k], NULL));
      if (words == NULL)
        g_ptr_array_add (names, g_steal_pointer (&name));
    }
  return names;
}

void
ponder_sheet_find_span (const PonderSheet *self, guint column, double span[2])
{
  double least = INFINITY, most = -INFINITY;

  for (gsize row = 0; row < self->n_rows; row++)
    {
      least = MIN (least, ponder_sheet_row (self, row)[column]);
      most = MAX (most, ponder_sheet_row (self, row)[column]);
    }

  double margin = most > least ? (most - least) / 10 : MAX (1, fabs (most) / 10);
  span[0] = least - margin;
  span[1] = most + margin;
}
