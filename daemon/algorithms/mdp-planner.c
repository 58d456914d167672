/* What comes before and after either loop: a safe start, and the policy.
 *
 * With no discount, an episode counts as ended at a terminal, and also in a haven: a state in which
 * the agent can stay for ever, and neither gain nor lose. */
#include "daemon/algorithms/mdp-endings.h"
#include "daemon/algorithms/mdp-solver.h"
#include "daemon/algorithms/memory.h"

/* In a larger process, first actions that do end may take more steps than a double can count. */
#define MOST_STATES_BY_HAND 50

static void
allow_all (PonderMdpEndings *endings)
{
  memset (endings->is_allowed, TRUE, endings->mdp->n_actions);
}

static void
allow_policy (PonderMdpEndings *endings, const guint32 *policy)
{
  for (guint32 action = 0; action < endings->mdp->n_actions; action++)
    endings->is_allowed[action] = policy[endings->mdp->actions[action].state] == action;
}

static void
allow_best (PonderMdpEndings *endings, const double *q, double slack)
{
  const PonderMdp *mdp = endings->mdp;

  for (guint32 state = 0; state < mdp->n_states; state++)
    for (guint32 action = mdp->first_action[state], best = ponder_mdp_best_action (mdp, state, q);
         action < mdp->first_action[state + 1]; action++)
      endings->is_allowed[action] = (guint8) ponder_mdp_ties (q[action] + slack, q[best]);
}

/* Of the states not yet marked and worth nothing, the havens are marked, and stay where they are.
 */
static void
settle_in_havens (PonderMdpSolver *self, PonderMdpEndings *endings)
{
  const PonderMdpAction *actions = self->mdp->actions;

  for (guint32 i = 0; i < self->mdp->n_actions; i++)
    endings->is_allowed[i] = actions[i].reward == 0 && !endings->can_end[actions[i].state]
                             && self->values[actions[i].state] <= self->tolerance;
  ponder_mdp_endings_keep_endless (endings);
  for (guint32 i = self->mdp->n_actions; i-- > 0;)
    if (endings->is_allowed[i])
      {
        self->policy[actions[i].state] = i;
        endings->can_end[actions[i].state] = TRUE;
      }
}

/* Changes the policy where it would never end. FALSE where, from some state, none does. */
static gboolean
make_policy_end (PonderMdpSolver *self, PonderMdpEndings *endings)
{
  const PonderMdp *mdp = self->mdp;

  ponder_mdp_endings_reset (endings);
  settle_in_havens (self, endings);
  allow_policy (endings, self->policy);
  if (mdp->n_states <= MOST_STATES_BY_HAND)
    ponder_mdp_endings_spread (endings, self->policy);
  allow_all (endings);
  ponder_mdp_endings_spread (endings, self->policy);

  self->endless = PONDER_NO_NAME;
  for (guint32 state = mdp->n_states; state-- > 0;)
    {
      self->n_changed +=
          !ponder_mdp_is_terminal (mdp, state) && self->policy[state] != mdp->first_action[state];
      self->endless = endings->can_end[state] ? self->endless : state;
    }
  return self->endless == PONDER_NO_NAME;
}

/* Policy iteration, unseen. */
static PonderOutcome
solve_quietly (PonderMdpSolver *self)
{
  self->is_quiet = TRUE;

  PonderOutcome outcome = ponder_mdp_iterate_policies (self);
  self->is_quiet = FALSE;
  return outcome;
}

/* Sweeps from 0 reach the optimum where never ending can only lose, and where no two rewards differ
 * in sign. Otherwise they may grow for ever, which policy iteration finds out; or, where the best
 * actions can go round for free, put every loss off until after the horizon and stand still too
 * high. From the values of a policy that ends, they rise to the optimum. */
static PonderOutcome
prepare_sweeps (PonderMdpSolver *self, PonderMdpEndings *endings)
{
  const PonderMdp *mdp = self->mdp;
  gboolean has_gain = FALSE, has_loss = FALSE, may_gain = FALSE;

  allow_all (endings);
  ponder_mdp_endings_keep_endless (endings);
  for (guint32 i = 0; i < mdp->n_actions; i++)
    {
      double reward = mdp->actions[i].reward;

      has_gain |= reward > 0;
      has_loss |= reward < 0;
      may_gain |= endings->is_allowed[i] && reward > 0;
      if (endings->is_allowed[i] && reward < 0)
        self->least_loss = self->least_loss > 0 ? MIN (self->least_loss, -reward) : -reward;
      endings->is_allowed[i] &= reward == 0;
    }

  if (may_gain)
    {
      PonderOutcome outcome = solve_quietly (self);
      if (outcome != PONDER_SOLVED)
        return outcome;
      allow_best (endings, self->q, self->tolerance);
      memset (self->values, 0, mdp->n_states * sizeof (double));
    }
  self->is_from_below = has_gain && has_loss && ponder_mdp_endings_keep_endless (endings);
  return self->is_from_below ? ponder_mdp_evaluate (self) : PONDER_SOLVED;
}

/* A given number of sweeps is a finite horizon, whose values are always finite. */
static gboolean
may_never_end (const PonderMdpSolver *self)
{
  return self->discount == 1
         && (self->algorithm == PONDER_MDP_POLICY_ITERATION || self->max_iterations < 0);
}

PonderOutcome
ponder_mdp_prepare (PonderMdpSolver *self)
{
  const PonderMdp *mdp = self->mdp;
  g_auto (PonderMdpEndings) endings = { 0 };

  self->residual = self->error_bound = NAN;
  self->values = ponder_new (self->monitor, double, mdp->n_states);
  self->previous = ponder_new (self->monitor, double, mdp->n_states);
  self->q = ponder_new (self->monitor, double, mdp->n_actions);
  if (self->values == NULL || self->previous == NULL || self->q == NULL
      || (self->policy = ponder_new (self->monitor, guint32, mdp->n_states)) == NULL)
    return PONDER_STOPPED;
  for (guint32 state = 0; state < mdp->n_states; state++)
    self->policy[state] = ponder_mdp_best_action (mdp, state, self->q);

  if (!may_never_end (self))
    return PONDER_SOLVED;
  if (!ponder_mdp_endings_init (&endings, mdp, self->monitor))
    return PONDER_STOPPED;
  if (!make_policy_end (self, &endings))
    return PONDER_IMPOSSIBLE;
  return self->algorithm == PONDER_MDP_VALUE_ITERATION ? prepare_sweeps (self, &endings)
                                                       : PONDER_SOLVED;
}

static PonderOutcome
iterate (PonderMdpSolver *self)
{
  if (self->algorithm == PONDER_MDP_POLICY_ITERATION)
    return ponder_mdp_iterate_policies (self);

  PonderOutcome outcome = ponder_mdp_iterate_values (self);
  return outcome == PONDER_SOLVED && self->has_stalled ? solve_quietly (self) : outcome;
}

/* With no discount, going round in circles can tie with getting on. So the first best action stands
 * only where it leads to an end, and elsewhere a state takes a best one that does. */
static PonderOutcome
break_circles (PonderMdpSolver *self)
{
  g_auto (PonderMdpEndings) endings = { 0 };

  if (!ponder_mdp_endings_init (&endings, self->mdp, self->monitor))
    return PONDER_STOPPED;
  ponder_mdp_endings_reset (&endings);
  allow_policy (&endings, self->policy);
  ponder_mdp_endings_spread (&endings, self->policy);
  settle_in_havens (self, &endings);
  allow_best (&endings, self->q, PONDER_MDP_ROUNDING);
  ponder_mdp_endings_spread (&endings, self->policy);
  return PONDER_SOLVED;
}

PonderOutcome
ponder_mdp_plan (PonderMdpSolver *self)
{
  PonderOutcome outcome = ponder_mdp_prepare (self);

  if (outcome == PONDER_SOLVED)
    outcome = iterate (self);
  if (self->policy == NULL)
    return outcome;

  ponder_mdp_look_ahead (self, self->values);
  for (guint32 state = 0; state < self->mdp->n_states; state++)
    self->policy[state] = ponder_mdp_best_action (self->mdp, state, self->q);
  return outcome == PONDER_SOLVED && self->discount == 1 && self->max_iterations < 0
             ? break_circles (self)
             : outcome;
}

void
ponder_mdp_solver_clear (PonderMdpSolver *self)
{
  g_clear_pointer (&self->values, ponder_memory_free);
  g_clear_pointer (&self->previous, ponder_memory_free);
  g_clear_pointer (&self->q, ponder_memory_free);
  g_clear_pointer (&self->policy, ponder_memory_free);
}
