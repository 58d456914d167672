/* Cells of the CSV that Ponder writes for spreadsheets. */
#pragma once

#include <glib.h>

/* Appends a cell, after a comma unless it begins a line. Text that a spreadsheet would take for a
 * formula gets an apostrophe before it. `text` may be NULL. */
void ponder_csv_append (GString *csv, const char *text, gboolean begins_line);

/* The text of a cell without such an apostrophe. */
const char *ponder_csv_unguard (const char *cell);
