/* Shortest solutions of a 3×3×3 that is nearly solved, from the small tables. It is IDA*, where a
 * solution must also end phase 1 on each of the three axes (Reid, 1997). */
#pragma once

#include "daemon/modules/cube/two-phase-tables.h"

/* Looks within `reach` face turns, or quarter turns, and is PONDER_IMPOSSIBLE if nothing is. Each
 * face turn of reach past 9 takes 13 times as long. Adds to `expanded`. */
PonderOutcome ponder_three_axes_solve (const PonderPhaseTables *tables, const PonderCubie *cube,
                                       int reach, gboolean in_quarters, PonderMonitor *monitor,
                                       PonderTurnList *solution, guint64 *expanded);
