/* What comes before and after either planner: a safe start, and the policy. */
#include "daemon/algorithms/memory.h"
#include "daemon/modules/gridworld/endings.h"
#include "daemon/modules/gridworld/general.h"
#include "daemon/modules/gridworld/policy-iteration.h"
#include "daemon/modules/gridworld/value-iteration.h"

static guint8
first_of (guint actions)
{
  return (guint8) MAX (0, g_bit_nth_lsf (actions & PONDER_GRID_ALL_ACTIONS, -1));
}

/* With no living reward, waiting is free. Sweeps from 0 put every loss off until after the horizon,
 * and so can stand still far above V*. From below they rise to it. */
static void
start_from_below (PonderGridSolver *self, const guint8 *havens)
{
  const PonderGrid *grid = self->grid;

  self->terminals_wait = FALSE; /* a pit at 0 would be a start from above */
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    self->floor = MIN (self->floor, grid->rewards[at]);
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    if (havens[at] != 0)
      self->policy[at] = first_of (havens[at]);
    else if (grid->kinds[at] == PONDER_GRID_OPEN)
      self->values[at] = self->floor;
}

/* With no discount, a value is infinite where living pays and the agent can live for ever, and
 * where it costs and the agent must. Otherwise this leaves a policy whose values are finite. */
static PonderOutcome
prepare_undiscounted (PonderGridSolver *self)
{
  const PonderGrid *grid = self->grid;
  gsize n_cells = ponder_grid_size (grid);
  ponder_autofree guint8 *havens = ponder_new (self->monitor, guint8, n_cells);
  double living_reward = self->rules.living_reward;

  memset (self->policy, PONDER_GRID_ALL_ACTIONS, n_cells);
  if (havens == NULL || !ponder_grid_find_havens (grid, &self->rules, havens, self->monitor)
      || !ponder_grid_find_exits (grid, &self->rules, self->policy, self->monitor))
    return PONDER_STOPPED;

  for (gsize at = 0; at < n_cells; at++)
    {
      gboolean is_shut_in =
          grid->kinds[at] == PONDER_GRID_OPEN && !(self->policy[at] & PONDER_GRID_CAN_END);
      if ((living_reward > 0 && havens[at] != 0) || (living_reward < 0 && is_shut_in))
        {
          self->endless = ponder_grid_cell (grid, at);
          self->gains = living_reward > 0;
          return PONDER_IMPOSSIBLE;
        }
      self->policy[at] = first_of (self->policy[at]);
    }
  if (living_reward == 0)
    start_from_below (self, havens);
  return PONDER_SOLVED;
}

/* Looks one step ahead from the values. With no discount and no living reward, walking in circles
 * ties with making progress, so of the best actions a cell takes one that leads on. */
static void
extract_policy (PonderGridSolver *self)
{
  const PonderGrid *grid = self->grid;
  double q[PONDER_N_HEADINGS];

  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    if (grid->kinds[at] == PONDER_GRID_OPEN)
      {
        ponder_grid_q_values (grid, &self->rules, self->values, ponder_grid_cell (grid, at), q);
        self->policy[at] = (guint8) ponder_grid_best_actions (q);
      }
  if (self->rules.discount == 1 && ponder_grid_may_idle (grid, &self->rules))
    ponder_grid_find_exits (grid, &self->rules, self->policy, self->monitor);
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    self->policy[at] = first_of (self->policy[at]);
}

/* With no discount, sweeps must outnumber the moves of an episode, which can be billions. The
 * policy is still the first one, whose values are finite. */
static PonderOutcome
take_over (PonderGridSolver *self)
{
  PonderGridSolver unseen = *self;

  unseen.observe = NULL;
  unseen.is_quiet = TRUE;

  PonderOutcome outcome = ponder_policy_iteration_run (&unseen);
  self->values = unseen.values;
  self->previous = unseen.previous;
  self->residual = unseen.residual;
  self->endless = unseen.endless;
  return outcome;
}

static PonderOutcome
iterate (PonderGridSolver *self)
{
  gboolean improves_policies = self->algorithm == PONDER_GRID_POLICY_ITERATION;
  PonderOutcome outcome = PONDER_SOLVED;

  for (gsize at = 0; at < ponder_grid_size (self->grid); at++)
    self->values[at] = ponder_grid_first_value (self->grid, at);

  /* A given number of sweeps is a finite horizon, whose values are always finite. */
  if (self->rules.discount == 1 && (improves_policies || self->max_iterations < 0))
    outcome = self->grid->pays != NULL ? ponder_grid_prepare_generally (self)
                                       : prepare_undiscounted (self);
  if (outcome != PONDER_SOLVED)
    return outcome;
  if (improves_policies)
    return ponder_policy_iteration_run (self);
  if (!ponder_value_iteration_run (self))
    return PONDER_STOPPED;
  return self->has_stalled ? take_over (self) : PONDER_SOLVED;
}

PonderOutcome
ponder_grid_plan (PonderGridSolver *self)
{
  gsize n_cells = ponder_grid_size (self->grid);

  self->residual = self->error_bound = NAN;
  self->values = ponder_new (self->monitor, double, n_cells);
  self->previous = ponder_new (self->monitor, double, n_cells);
  self->policy = ponder_new (self->monitor, guint8, n_cells);
  self->sweeper = ponder_sweeper_new (self->grid, &self->rules, self->n_threads, self->monitor);

  gboolean has_memory = self->values != NULL && self->previous != NULL && self->policy != NULL
                        && self->sweeper != NULL;
  PonderOutcome outcome = has_memory ? iterate (self) : PONDER_STOPPED;

  g_clear_pointer (&self->sweeper, ponder_sweeper_free);
  g_clear_pointer (&self->previous, ponder_memory_free);
  if (!has_memory || outcome == PONDER_IMPOSSIBLE || outcome == PONDER_GAVE_UP)
    ponder_grid_solver_clear (self);
  else
    extract_policy (self);
  if (outcome == PONDER_SOLVED && self->grid->pays != NULL && self->rules.discount == 1
      && self->max_iterations < 0)
    ponder_grid_choose_generally (self);
  return outcome == PONDER_SOLVED && ponder_monitor_stopped (self->monitor) ? PONDER_STOPPED
                                                                            : outcome;
}

void
ponder_grid_solver_clear (PonderGridSolver *self)
{
  g_clear_pointer (&self->values, ponder_memory_free);
  g_clear_pointer (&self->policy, ponder_memory_free);
  g_clear_pointer (&self->q, ponder_memory_free);
}
