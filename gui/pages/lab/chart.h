/* The chart of a ledger, with the controls that choose what it shows. */
#pragma once

#include "common/problems/lab/ledger.h"
#include "gui/shell/page.h"

#define PONDER_TYPE_LAB_CHART (ponder_lab_chart_get_type ())
G_DECLARE_FINAL_TYPE (PonderLabChart, ponder_lab_chart, PONDER, LAB_CHART, GtkBox)

/* It also puts its tools on `page`. */
PonderLabChart *ponder_lab_chart_new (PonderPage *page);

/* `ledger` may be NULL, and must last until the next call. While the columns stay the same, so does
 * what is chosen. Otherwise it starts with `y`, which may be NULL, against what was varied. */
void ponder_lab_chart_show (PonderLabChart *self, const PonderLedger *ledger, const char *y);

/* Adds the chart, while there is one. */
void ponder_lab_chart_list_exhibits (PonderLabChart *self, GArray *exhibits);
