/* A table of results in memory: a sweep's, or any CSV with a heading. */
#pragma once

#include "common/base/reader.h"

#define PONDER_SHEET_MAX_COLUMNS 256
#define PONDER_SHEET_MAX_ROWS 1000000

typedef struct
{
  guint n_rows, n_columns;

  /*< private >*/
  GPtrArray *cells; /* row by row, the heading first */
  GStringChunk *texts;
  gboolean has_decimal_commas;
} PonderSheet;

/* Cells are divided by whichever of commas, semicolons and tabs the heading has. They may be empty,
 * and in quotes may span lines. */
PonderSheet *ponder_sheet_read (PonderReader *reader, GError **error);
void ponder_sheet_free (PonderSheet *self);

const char *ponder_sheet_name (const PonderSheet *self, guint column);
const char *ponder_sheet_text (const PonderSheet *self, guint row, guint column);

/* NAN for a cell that is no number. "true" and "false" are 1 and 0, so that a mean is a share. */
double ponder_sheet_number (const PonderSheet *self, guint row, guint column);

/* Whether the column has a number, and nothing else but empty cells. */
gboolean ponder_sheet_is_numeric (const PonderSheet *self, guint column);

/* -1 where there is none. */
int ponder_sheet_find (const PonderSheet *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderSheet, ponder_sheet_free)
