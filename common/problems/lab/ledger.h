/* A table of results in memory: a sweep's, or any CSV with a heading. */
#pragma once

#include "common/base/reader.h"

#define PONDER_LEDGER_MAX_COLUMNS 256
#define PONDER_LEDGER_MAX_ROWS 1000000

typedef struct
{
  guint n_rows, n_columns;

  /*< private >*/
  GPtrArray *cells; /* row by row, the heading first */
  GStringChunk *texts;
  gboolean has_decimal_commas;
} PonderLedger;

/* Cells are divided by whichever of commas, semicolons and tabs the heading has, or in a file
 * with none by spaces. They may be empty,
 * and in quotes may span lines. A title above the heading is skipped with a warning. */
PonderLedger *ponder_ledger_read (PonderReader *reader, GError **error);
void ponder_ledger_free (PonderLedger *self);

const char *ponder_ledger_name (const PonderLedger *self, guint column);
const char *ponder_ledger_text (const PonderLedger *self, guint row, guint column);

/* NAN for a cell that is no number. "true" and "false" are 1 and 0, so that a mean is a share. */
double ponder_ledger_number (const PonderLedger *self, guint row, guint column);

/* Whether the column has a number, and nothing else but empty cells. */
gboolean ponder_ledger_is_numeric (const PonderLedger *self, guint column);

/* -1 where there is none. */
int ponder_ledger_find (const PonderLedger *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderLedger, ponder_ledger_free)
