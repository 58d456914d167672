/* Synchronous value iteration on a grid world. */
#pragma once

#include "common/problems/gridworld/grid.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderValueIteration PonderValueIteration;

struct _PonderValueIteration
{
  const PonderGrid *grid;
  PonderGridRules rules;
  gint64 max_sweeps; /* exactly so many; or negative, to stop by the tolerance */
  double tolerance;

  /* Told of the values before the first sweep, and after each. May be NULL. */
  void (*observe) (const PonderValueIteration *self, gpointer data);
  gpointer data;

  double *values; /* after the last whole sweep; NULL if memory ran out */
  gint64 sweeps;
  double residual; /* the largest change in that sweep */
  gsize changed_most;
};

/* Streams `sweep` and `residual`. */
PonderOutcome ponder_value_iteration_run (PonderValueIteration *self, PonderMonitor *monitor);
void ponder_value_iteration_clear (PonderValueIteration *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderValueIteration, ponder_value_iteration_clear)
