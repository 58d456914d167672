/* Value iteration and policy iteration on any process, at any discount. */
#pragma once

#include "common/base/mdp.h"
#include "daemon/algorithms/convergence.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderMdpSolver PonderMdpSolver;

/* Set the first group, and leave the rest zeros. */
struct _PonderMdpSolver
{
  const PonderMdp *mdp;
  PonderMonitor *monitor;
  PonderMdpAlgorithm algorithm;
  double discount, tolerance;
  gint64 max_iterations; /* or -1 */

  /* Told of each step, by the kind that it has in a trace. May be NULL. */
  void (*observe) (const PonderMdpSolver *self, const char *kind);
  gpointer data;
  gboolean is_quiet; /* tells of no step, and sets no metric */

  double *values, *previous; /* by state; `previous` are those before the latest sweep */
  double *q;                 /* by action: from the latest ponder_mdp_look_ahead() */
  guint32 *policy;
  gint64 iterations;
  double residual, error_bound; /* or NAN */
  guint32 n_changed;            /* by the latest improvement, or in the first policy */

  /* Only with no discount. */
  guint32 endless;   /* a state whose value is not finite, where the outcome is not solved */
  gboolean gains;    /* whether that value is too high, and not too low */
  double least_loss; /* of an action that can be taken for ever, or 0 */
  gboolean is_from_below, has_stalled;

  /*< private >*/
  double evaluation_error;
};

/* PONDER_IMPOSSIBLE where a value is not finite, and PONDER_GAVE_UP where it is too large to work
 * out. Otherwise, unless `policy` is NULL for want of memory, all three arrays are filled. */
PonderOutcome ponder_mdp_plan (PonderMdpSolver *self);

/* Only what a plan begins with, for a caller that has loops of its own. PONDER_SOLVED means that
 * all values are finite, that those of `policy` are, and that sweeps from `values` reach the
 * optimum. Policy iteration leaves the first of these open: a gain for ever shows in its rounds. */
PonderOutcome ponder_mdp_prepare (PonderMdpSolver *self);
void ponder_mdp_solver_clear (PonderMdpSolver *self);

/* The rest is between the mdp-*.c files. */
void ponder_mdp_look_ahead (const PonderMdpSolver *self, const double *values);

/* These go on from the values, and from the policy. Value iteration ends with `has_stalled` set
 * where, with no discount, it is too slow. */
PonderOutcome ponder_mdp_iterate_values (PonderMdpSolver *self);
PonderOutcome ponder_mdp_iterate_policies (PonderMdpSolver *self);

/* Sets the values to those of the policy. A cycle that it never leaves must pay nothing. */
PonderOutcome ponder_mdp_evaluate (PonderMdpSolver *self);

/* A stopping rule for sweeps over the solver's values. */
PonderConvergence ponder_mdp_convergence (const PonderMdpSolver *self, double tolerance);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderMdpSolver, ponder_mdp_solver_clear)
