#include "daemon/modules/gridworld/policy-iteration.h"

#include "daemon/modules/gridworld/evaluation.h"
#include "daemon/modules/gridworld/value-iteration.h"

#define MAX_MEAN_MOVES 1e11

static gboolean
evaluate (PonderGridSolver *self)
{
  if (ponder_grid_can_evaluate (self->grid))
    return ponder_grid_evaluate (self->grid, &self->rules, self->policy, self->values,
                                 self->monitor);
  return ponder_value_iteration_settle (self, self->policy);
}

/* With no discount and a reward for living, the best episodes can be so long that what one move
 * adds is lost in the rounding of the values. */
static gboolean
overflows (PonderGridSolver *self)
{
  const PonderGrid *grid = self->grid;
  double limit = 0;

  if (self->rules.discount < 1 || self->rules.living_reward <= 0)
    return FALSE;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    limit = MAX (limit, 2 * grid->rewards[at]);
  limit += MAX_MEAN_MOVES * self->rules.living_reward;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    if (!(self->values[at] <= limit))
      {
        self->endless = ponder_grid_cell (grid, at);
        return TRUE;
      }
  return FALSE;
}

/* An arrow turns only for a gain that the error of the evaluation cannot explain. So every round
 * truly raises the values, no policy comes twice, and tied actions cannot take turns. */
static gboolean
improve (PonderGridSolver *self)
{
  const PonderGrid *grid = self->grid;
  double doubt = PONDER_GRID_ROUNDING * ponder_grid_largest_value (self)
                 + (ponder_grid_can_evaluate (grid) ? 0 : 2 * self->tolerance);
  double q[PONDER_N_HEADINGS];

  self->n_changed = 0;
  self->residual = 0;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    {
      if (ponder_monitor_stopped (self->monitor))
        return FALSE;
      if (grid->kinds[at] != PONDER_GRID_OPEN)
        continue;

      ponder_grid_q_values (grid, &self->rules, self->values, ponder_grid_cell (grid, at), q);

      PonderHeading best = ponder_grid_best_action (q);
      self->residual = MAX (self->residual, fabs (q[best] - self->values[at]));
      if (q[best] - q[self->policy[at]] > doubt)
        {
          self->policy[at] = best;
          self->n_changed++;
        }
    }
  return TRUE;
}

static gboolean
report (PonderGridSolver *self)
{
  ponder_grid_solver_metric (self, "round", (double) self->iterations);
  ponder_grid_solver_metric (self, "changed", (double) self->n_changed);
  ponder_grid_solver_metric (self, "residual", self->residual);
  return !ponder_monitor_due (self->monitor) || ponder_monitor_report (self->monitor, NAN);
}

PonderOutcome
ponder_policy_iteration_run (PonderGridSolver *self)
{
  ponder_grid_solver_tell (self, "guess");
  do
    {
      if (self->iterations == self->max_iterations)
        return PONDER_SOLVED;
      if (!evaluate (self))
        return PONDER_STOPPED;
      if (overflows (self))
        return PONDER_GAVE_UP;
      self->iterations++;
      ponder_grid_solver_tell (self, "evaluate");
      if (!improve (self))
        return PONDER_STOPPED;
      ponder_grid_solver_tell (self, "improve");
      if (!report (self))
        return PONDER_STOPPED;
    }
  while (self->n_changed > 0);

  /* Takes any gain that was in doubt, and proves the bound: as a rule, in one sweep. */
  return ponder_value_iteration_settle (self, NULL) ? PONDER_SOLVED : PONDER_STOPPED;
}
