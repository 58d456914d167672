/* One synchronous sweep of a grid, on several threads and in vector registers. */
#pragma once

#include "common/problems/gridworld/rules.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderSweeper PonderSweeper;

/* NULL if memory ran out. `grid` must outlive it. Small grids take fewer threads. */
PonderSweeper *ponder_sweeper_new (const PonderGrid *grid, const PonderGridRules *rules,
                                   guint n_threads, PonderMonitor *monitor);
void ponder_sweeper_free (PonderSweeper *self);

/* Turns the vector path off, to test or to time it against its twin. Both give the same bits. */
void ponder_sweeper_keep_plain (PonderSweeper *self);

/* Fills `next` with each open cell's greatest Q-value, or with `policy` that of its action, and
 * gives the largest change. NAN if the monitor stopped it on the way. */
double ponder_sweeper_sweep (PonderSweeper *self, const double *values, const guint8 *policy,
                             double *next);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderSweeper, ponder_sweeper_free)
