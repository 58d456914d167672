#include "daemon/modules/gridworld/general.h"

#include "daemon/algorithms/mdp-solver.h"
#include "daemon/algorithms/memory.h"

/* A terminal's value is paid on the way in, since those of a process are worth 0. */
static void
add_action (PonderMdp *mdp, const PonderGridSolver *solver, guint32 at, PonderHeading heading)
{
  const PonderGrid *grid = solver->grid;
  PonderMdpAction *action = &mdp->actions[mdp->n_actions];

  *action = (PonderMdpAction){ at, heading, mdp->n_outcomes,
                               .reward = ponder_grid_pay (grid, &solver->rules, at) };
  for (guint slip = 0; slip < PONDER_GRID_N_SLIPS; slip++)
    {
      double chance = solver->rules.noise[slip];
      gsize to = ponder_grid_index (grid, ponder_grid_move (grid, ponder_grid_cell (grid, at),
                                                            ponder_grid_slip (heading, slip)));

      if (chance > 0)
        mdp->outcomes[mdp->n_outcomes++] =
            (PonderMdpOutcome){ (guint32) to, mdp->n_actions, chance };
      action->reward += chance * ponder_grid_first_value (grid, to);
    }
  action->end = mdp->n_outcomes;
  mdp->n_actions++;
}

/* Each cell is a state. */
static PonderOutcome
ask (PonderGridSolver *self, PonderOutcome (*solve) (PonderMdpSolver *general),
     gboolean takes_values)
{
  const PonderGrid *grid = self->grid;
  gsize n_cells = ponder_grid_size (grid), n_actions = n_cells * PONDER_N_HEADINGS;
  ponder_autofree guint32 *first_action = ponder_new (self->monitor, guint32, n_cells + 1);
  ponder_autofree PonderMdpAction *actions = ponder_new (self->monitor, PonderMdpAction, n_actions);
  ponder_autofree PonderMdpOutcome *outcomes =
      ponder_new (self->monitor, PonderMdpOutcome, n_actions * PONDER_GRID_N_SLIPS);
  PonderMdp mdp = { .n_states = (guint32) n_cells,
                    .first_action = first_action,
                    .actions = actions,
                    .outcomes = outcomes };

  if (first_action == NULL || actions == NULL || outcomes == NULL)
    return PONDER_STOPPED;
  for (guint32 at = 0; at < n_cells; first_action[++at] = mdp.n_actions)
    for (PonderHeading heading = 0;
         grid->kinds[at] == PONDER_GRID_OPEN && heading < PONDER_N_HEADINGS; heading++)
      add_action (&mdp, self, at, heading);

  g_auto (PonderMdpSolver) general = {
    &mdp, self->monitor, PONDER_MDP_VALUE_ITERATION, 1, self->tolerance, -1, .is_quiet = TRUE
  };
  PonderOutcome outcome = solve (&general);
  if (outcome == PONDER_IMPOSSIBLE || outcome == PONDER_GAVE_UP)
    {
      self->endless = ponder_grid_cell (grid, general.endless);
      self->gains = general.gains;
    }
  for (gsize at = 0; outcome == PONDER_SOLVED && at < n_cells; at++)
    if (grid->kinds[at] == PONDER_GRID_OPEN)
      {
        self->policy[at] = (guint8) actions[general.policy[at]].name;
        if (takes_values && general.is_from_below)
          self->values[at] = general.values[at];
      }
  self->starts_from_policy |= takes_values && general.is_from_below;
  return outcome;
}

PonderOutcome
ponder_grid_prepare_generally (PonderGridSolver *self)
{
  self->terminals_wait = FALSE;
  return ask (self, ponder_mdp_prepare, TRUE);
}

void
ponder_grid_choose_generally (PonderGridSolver *self)
{
  ask (self, ponder_mdp_plan, FALSE);
}
