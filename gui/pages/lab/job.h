/* What a sweep's job keeps in its folder, and its export where there is no display. */
#pragma once

#include "common/problems/lab/ledger.h"
#include "common/problems/lab/sweep.h"
#include "gui/shell/page.h"

/* Any CSV file. `encoding` may be NULL. */
PonderLedger *ponder_lab_open_table (const char *path, const char *encoding, GError **error);

/* NULL where the folder holds none. */
PonderSweep *ponder_lab_open_sweep (JsonObject *params, const char *folder);

/* Whether the file's heading is one that a sweep wrote. */
gboolean ponder_lab_is_own_table (const char *path);

char *ponder_lab_table_to_csv (const PonderLedger *ledger);

/* The job's `chart` names a column. The CSV is then the chart's points, and otherwise the table. */
gboolean ponder_lab_print_job (PonderPaper *paper, const PonderStill *job, GError **error);
char *ponder_lab_tabulate_job (const PonderStill *job, GError **error);
