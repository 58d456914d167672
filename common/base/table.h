/* Rows of cells, as people type them and spreadsheets save them.
 *
 * Cells are divided by semicolons, commas, tabs or spaces, and may be quoted. Empty cells around
 * the table are dropped, and a title above it is skipped with a warning. An empty cell within a
 * row, and a row whose length differs from the first, are refused. */
#pragma once

#include "common/base/reader.h"

typedef struct
{
  /* Whether a word could be a cell: this is what tells a title from the first row. With NULL, no
   * line is a title. */
  gboolean (*is_cell) (PonderToken word);
  gboolean single_characters; /* every cell is one character, so separators are optional */
  gboolean ragged;            /* rows may differ in length */
  guint max_rows;
  guint max_columns;
} PonderTableFormat;

typedef struct _PonderTable PonderTable;

/* Whether the rest of the file is written as an option would be, as "1,2/3,4" or "[[1,2],[3,4]]",
 * and so is no table. `line` gets its first line. */
gboolean ponder_table_is_typed (PonderReader *reader, const PonderTableFormat *format,
                                PonderToken *line);

/* The table takes its rows from where `reader` stands. Both arguments must outlive it. */
PonderTable *ponder_table_new (PonderReader *reader, const PonderTableFormat *format);
void ponder_table_free (PonderTable *self);

/* The cells of the next row, valid until the next call. NULL at the end or on an error; then
 * ponder_table_finish() tells which. */
const PonderToken *ponder_table_next_row (PonderTable *self, guint *n_cells);

/* Reads a cell of the current row as a number, with a decimal point or a decimal comma. */
gboolean ponder_table_number (PonderTable *self, PonderToken cell, double *value);

/* Fails if a row was bad, if there was none, or if a number such as "1,000" was read and nothing
 * in the table tells whether it means one or a thousand. */
gboolean ponder_table_finish (PonderTable *self, GError **error);

/* An `is_cell` for tables of numbers. */
gboolean ponder_token_is_number (PonderToken word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderTable, ponder_table_free)
