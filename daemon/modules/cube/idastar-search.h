/* One round of the optimal solver's IDA*, shared among threads. */
#pragma once

#include "daemon/modules/cube/idastar-nodes.h"

/* Looks for a solution of exactly `bound` face turns, in a cube that has none shorter, and is
 * PONDER_IMPOSSIBLE if there is none. Adds to `expanded`, and reports that, the bound and the share
 * of the round that is done. Neither the solution nor the count depends on the threads. */
PonderOutcome ponder_idastar_search (const PonderIdastarRules *rules, const PonderCubie *cube,
                                     int bound, guint n_threads, PonderMonitor *monitor,
                                     PonderTurnList *solution, guint64 *expanded);
