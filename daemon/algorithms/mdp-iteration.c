/* The two loops: sweeps of the values, and rounds of the policy. */
#include "daemon/algorithms/mdp-solver.h"

/* Sweeps after which, with no discount, exact evaluation is the better way. */
#define PATIENCE 50000

static void
tell (const PonderMdpSolver *self, const char *kind)
{
  if (self->observe != NULL && !self->is_quiet)
    self->observe (self, kind);
}

static gboolean
report (PonderMdpSolver *self, const char *metric, double value, double fraction)
{
  if (!self->is_quiet)
    {
      ponder_monitor_metric (self->monitor, "iteration", (double) self->iterations);
      ponder_monitor_metric (self->monitor, metric, value);
    }
  return ponder_monitor_report (self->monitor, fraction);
}

void
ponder_mdp_look_ahead (const PonderMdpSolver *self, const double *values)
{
  for (guint32 action = 0; action < self->mdp->n_actions; action++)
    self->q[action] = ponder_mdp_q (self->mdp, action, values, self->discount);
}

static double
find_largest_value (gconstpointer data)
{
  const PonderMdpSolver *self = data;
  double largest = 0;

  for (guint32 state = 0; state < self->mdp->n_states; state++)
    largest = MAX (largest, fabs (self->values[state]));
  return largest;
}

PonderConvergence
ponder_mdp_convergence (const PonderMdpSolver *self, double tolerance)
{
  return (PonderConvergence){ self->discount, tolerance, 0, find_largest_value, self };
}

static void
sweep (PonderMdpSolver *self, PonderConvergence *convergence)
{
  const PonderMdp *mdp = self->mdp;
  double *before = self->values, *after = self->previous, residual = 0;

  for (guint32 state = 0, action = 0; state < mdp->n_states; state++)
    {
      double best = ponder_mdp_is_terminal (mdp, state) ? 0 : -INFINITY;

      for (; action < mdp->first_action[state + 1]; action++)
        {
          double q = ponder_mdp_q (mdp, action, before, self->discount);
          best = MAX (best, q);
        }
      after[state] = best;
      residual = MAX (residual, fabs (best - before[state]));
    }
  self->values = after;
  self->previous = before;
  self->residual = residual;
  ponder_convergence_add (convergence, residual);
  self->error_bound = ponder_convergence_bound (convergence);
}

static gboolean
needs_sweep (PonderMdpSolver *self, const PonderConvergence *convergence)
{
  if (self->max_iterations >= 0)
    return self->iterations < self->max_iterations;
  if (ponder_convergence_is_reached (convergence))
    return FALSE;
  self->has_stalled = self->discount == 1 && self->iterations >= PATIENCE;
  return !self->has_stalled;
}

PonderOutcome
ponder_mdp_iterate_values (PonderMdpSolver *self)
{
  PonderConvergence convergence = ponder_mdp_convergence (self, self->tolerance);

  convergence.step = self->least_loss;
  tell (self, "start");
  while (needs_sweep (self, &convergence))
    {
      sweep (self, &convergence);
      self->iterations++;
      tell (self, "sweep");
      if (ponder_monitor_due (self->monitor)
          && !report (self, "residual", self->residual,
                      self->max_iterations >= 0
                          ? (double) self->iterations / (double) self->max_iterations
                          : ponder_convergence_fraction (&convergence)))
        return PONDER_STOPPED;
    }
  report (self, "residual", self->residual, 1);
  return PONDER_SOLVED;
}

/* What the sum behind a Q-value may be off by. Where its terms cancel, that is more than a share of
 * the Q-value itself. */
static double
find_noise (const PonderMdpSolver *self, guint32 index)
{
  const PonderMdpAction *action = &self->mdp->actions[index];
  double size = fabs (action->reward);

  for (guint32 i = action->first; i < action->end; i++)
    size += self->mdp->outcomes[i].chance * fabs (self->values[self->mdp->outcomes[i].next]);
  return self->evaluation_error + PONDER_MDP_ROUNDING * size;
}

/* An action changes only for a gain beyond the noise, so ties cannot flip. */
static void
improve (PonderMdpSolver *self)
{
  ponder_mdp_look_ahead (self, self->values);
  self->n_changed = 0;
  for (guint32 state = 0; state < self->mdp->n_states; state++)
    {
      guint32 best = ponder_mdp_best_action (self->mdp, state, self->q), now = self->policy[state];

      if (best != now
          && self->q[best] - self->q[now] > find_noise (self, best) + find_noise (self, now))
        {
          self->policy[state] = best;
          self->n_changed++;
        }
    }
}

/* One sweep proves a bound. Where the evaluation was not exact, it may take more to meet it. */
static PonderOutcome
polish (PonderMdpSolver *self)
{
  PonderConvergence convergence = ponder_mdp_convergence (self, self->tolerance);

  do
    sweep (self, &convergence);
  while (self->evaluation_error > 0 && !ponder_convergence_is_reached (&convergence)
         && !ponder_monitor_stopped (self->monitor));
  return ponder_monitor_stopped (self->monitor) ? PONDER_STOPPED : PONDER_SOLVED;
}

PonderOutcome
ponder_mdp_iterate_policies (PonderMdpSolver *self)
{
  tell (self, "guess");
  for (gint64 round = 1; self->max_iterations < 0 || round <= self->max_iterations; round++)
    {
      PonderOutcome outcome = ponder_mdp_evaluate (self);
      if (outcome != PONDER_SOLVED)
        return outcome;

      self->iterations += !self->is_quiet;
      tell (self, "evaluate");
      improve (self);
      tell (self, "improve");
      if ((ponder_monitor_due (self->monitor) || self->n_changed == 0)
          && !report (self, "changed", self->n_changed, NAN))
        return PONDER_STOPPED;
      if (self->n_changed == 0)
        return polish (self);
    }
  return PONDER_SOLVED;
}
