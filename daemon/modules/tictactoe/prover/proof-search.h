/* Answers whether one side can force a win, by a depth-first search of the runs. */
#pragma once

#include "daemon/algorithms/monitor.h"
#include "daemon/modules/tictactoe/prover/runs.h"

/* PONDER_SOLVED if `attacker` can, PONDER_IMPOSSIBLE if not, or PONDER_STOPPED. Where side 0 has
 * its way, `move` becomes the move by which. The nodes are added to `nodes`. */
PonderOutcome prover_can_win (const ProverRuns *runs, int attacker, PonderMonitor *monitor,
                              PonderCell *move, guint64 *nodes);
