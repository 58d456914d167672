/* What the three algorithms share: the question, the answer so far, and who is told of it. */
#pragma once

#include "common/problems/gridworld/description.h"
#include "daemon/modules/gridworld/sweep.h"

/* One move of an episode, and for a learner what it made of it. */
typedef struct
{
  gint64 episode; /* from 1 */
  PonderCell from;
  PonderHeading action;
  PonderGridAgent agent; /* after the move */
  gboolean is_update, explores;
  double reward, ahead, sample, rate, before;
} PonderGridMove;

typedef struct _PonderGridSolver PonderGridSolver;

struct _PonderGridSolver
{
  const PonderGrid *grid;
  PonderGridRules rules;
  PonderGridAlgorithm algorithm;
  gint64 max_iterations; /* sweeps, rounds or episodes; or negative, to stop by the tolerance */
  double tolerance;
  gboolean terminals_wait; /* they start at 0, and take their values in the first sweep */
  guint n_threads;
  PonderMonitor *monitor;
  gboolean is_quiet; /* it streams no metrics, being part of something else */

  /* Told of each step, by its kind in a trace. Either may be NULL. */
  void (*observe) (const PonderGridSolver *self, const char *kind, gpointer data);
  void (*observe_move) (const PonderGridSolver *self, const PonderGridMove *move, gpointer data);
  gpointer data;

  double *values; /* NULL while learning, and if memory ran out or they are not finite */
  guint8 *policy; /* a heading for each cell */
  double (*q)[PONDER_N_HEADINGS]; /* only if learnt */
  gint64 iterations, sweeps;
  double residual;             /* the largest change in the last sweep, or NAN */
  double error_bound;          /* on the distance from V*, if one is proved, or NAN */
  double distance;             /* of learnt values from V* */
  double floor;                /* where cells started that are no havens; as a rule 0 */
  gboolean starts_from_policy; /* cells started at what the first policy is worth */
  gsize n_changed;             /* arrows, in the last round */
  gboolean has_stalled;        /* sweeps were too slow, so policy iteration took over */
  PonderCell endless;          /* a cell whose value is not finite */
  gboolean gains;              /* and whether that value rises, or falls, for ever */

  /* Only while planning. */
  PonderSweeper *sweeper;
  double *previous; /* the values before the last sweep */
};

/* Needs `values` or `q`. */
static inline double
ponder_grid_solver_value (const PonderGridSolver *self, gsize at)
{
  if (self->values != NULL)
    return self->values[at];
  return self->grid->kinds[at] == PONDER_GRID_OPEN ? ponder_grid_best_value (self->q[at])
                                                   : ponder_grid_first_value (self->grid, at);
}

static inline void
ponder_grid_solver_tell (const PonderGridSolver *self, const char *kind)
{
  if (self->observe != NULL)
    self->observe (self, kind, self->data);
}

static inline void
ponder_grid_solver_metric (const PonderGridSolver *self, const char *name, double value)
{
  if (!self->is_quiet)
    ponder_monitor_metric (self->monitor, name, value);
}

/* Value iteration or policy iteration. PONDER_IMPOSSIBLE means that `endless` has no finite value,
 * and PONDER_GAVE_UP that its value is beyond the precision of a double. */
PonderOutcome ponder_grid_plan (PonderGridSolver *self);

void ponder_grid_solver_clear (PonderGridSolver *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderGridSolver, ponder_grid_solver_clear)
