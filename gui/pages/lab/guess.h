/* What a chart of a ledger starts by showing. */
#pragma once

#include "common/protocol/action.h"
#include "gui/pages/lab/picture.h"

/* In a sweep's table they are the first columns, before `seed`. Any other table has none. */
guint ponder_lab_count_varied (const PonderLedger *ledger);

/* The result's scalar that an experiment on `action` is most likely about, or NULL. */
const char *ponder_lab_guess_measure (const PonderAction *action);

/* The column `y`, which may be NULL or absent, against what was varied. */
PonderPivotChoice ponder_lab_guess_columns (const PonderLedger *ledger, const char *y);

PonderLabPicture ponder_lab_guess_picture (const PonderPivot *pivot);
