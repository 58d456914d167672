/* A ledger as a table that scrolls. It emits "activated" (guint row). */
#pragma once

#include "common/problems/lab/ledger.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_LAB_ROWS (ponder_lab_rows_get_type ())
G_DECLARE_FINAL_TYPE (PonderLabRows, ponder_lab_rows, PONDER, LAB_ROWS, AdwBin)

/* `ledger` may be NULL, and must last until the next call. `file` names one that is no job's, whose
 * rows cannot be run; or is NULL. */
void ponder_lab_rows_show (PonderLabRows *self, const PonderLedger *ledger, const char *file);
