/* One synchronous sweep of a grid, on several threads and in vector registers. */
#pragma once

#include "common/problems/gridworld/rules.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderSweeper PonderSweeper;

/* NULL if memory ran out. `grid` must outlive it. Small grids take fewer threads. */
PonderSweeper *ponder_sweeper_new (const PonderGrid *grid, const PonderGridRules *rules,
                                   guint n_threads, PonderMonitor *monitor);
void ponder_sweeper_free (PonderSweeper *self);

/* Takes no more cells at a time than this, to test or to time the paths: 1 is the plain one. All
 * give the same bits. */
void ponder_sweeper_limit_lanes (PonderSweeper *self, int lanes);

/* Fills `next` with each open cell's greatest Q-value, or with `policy` that of its action, and
 * gives the largest change. NAN if the monitor stopped it on the way. */
double ponder_sweeper_sweep (PonderSweeper *self, const double *values, const guint8 *policy,
                             double *next);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderSweeper, ponder_sweeper_free)
