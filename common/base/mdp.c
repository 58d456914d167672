#include "common/base/mdp.h"

#include <math.h>

void
ponder_mdp_free (PonderMdp *self)
{
  ponder_name_table_free (self->states);
  ponder_name_table_free (self->action_names);
  g_free (self->first_action);
  g_free (self->actions);
  g_free (self->outcomes);
  g_free (self);
}

gboolean
ponder_mdp_ties (double q, double best)
{
  return q >= best - PONDER_MDP_ROUNDING * fabs (best);
}

guint32
ponder_mdp_best_action (const PonderMdp *self, guint32 state, const double *q)
{
  guint32 best = PONDER_MDP_NO_ACTION;

  for (guint32 action = self->first_action[state]; action < self->first_action[state + 1]; action++)
    if (best == PONDER_MDP_NO_ACTION || !ponder_mdp_ties (q[best], q[action]))
      best = action;
  return best;
}
