/* The rows of a table of data: a table's, less any title, with a "|" as one more separator, and
 * with a look at the next rows, by which a header is told. */
#pragma once

#include "common/base/table.h"

typedef struct
{
  GArray *cells;   /* of PonderToken */
  guint after_bar; /* the cells after the "|", or 0 where there is none */
} PonderRow;

typedef struct _PonderRows PonderRows;

PonderRows *ponder_rows_new (PonderReader *reader, guint max_columns);
void ponder_rows_free (PonderRows *self);

/* The row that is `ahead` of the current one, by 0 to 2. NULL at the end, or after a bad row. */
const PonderRow *ponder_rows_peek (PonderRows *self, guint ahead);
void ponder_rows_advance (PonderRows *self);

/* As ponder_table_number() and ponder_table_finish(). */
gboolean ponder_rows_number (PonderRows *self, PonderToken cell, double *value);
gboolean ponder_rows_finish (PonderRows *self, GError **error);

static inline PonderToken
ponder_row_cell (const PonderRow *self, guint column)
{
  return g_array_index (self->cells, PonderToken, column);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderRows, ponder_rows_free)
