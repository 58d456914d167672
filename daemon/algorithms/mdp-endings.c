#include "daemon/algorithms/mdp-endings.h"

#include "daemon/algorithms/memory.h"

static void
index_arrivals (PonderMdpEndings *self)
{
  const PonderMdp *mdp = self->mdp;

  for (guint32 i = 0; i < mdp->n_outcomes; i++)
    self->first_arrival[mdp->outcomes[i].next] += mdp->outcomes[i].chance > 0;
  for (guint32 state = 0; state < mdp->n_states; state++)
    self->first_arrival[state + 1] += self->first_arrival[state];
  for (guint32 i = mdp->n_outcomes; i-- > 0;)
    if (mdp->outcomes[i].chance > 0)
      self->arrivals[--self->first_arrival[mdp->outcomes[i].next]] = i;
}

gboolean
ponder_mdp_endings_init (PonderMdpEndings *self, const PonderMdp *mdp, PonderMonitor *monitor)
{
  *self = (PonderMdpEndings){
    .mdp = mdp,
    .is_allowed = ponder_new (monitor, guint8, mdp->n_actions),
    .can_end = ponder_new (monitor, guint8, mdp->n_states),
    .first_arrival = ponder_new (monitor, guint32, mdp->n_states + 1),
    .arrivals = ponder_new (monitor, guint32, mdp->n_outcomes),
    .queue = ponder_new (monitor, guint32, mdp->n_states),
    .n_allowed = ponder_new (monitor, guint32, mdp->n_states),
    .chances = ponder_new (monitor, double, mdp->n_actions),
  };
  if (ponder_monitor_stopped (monitor))
    return FALSE;
  index_arrivals (self);
  return TRUE;
}

void
ponder_mdp_endings_clear (PonderMdpEndings *self)
{
  gpointer blocks[] = { self->is_allowed, self->can_end,   self->first_arrival, self->arrivals,
                        self->queue,      self->n_allowed, self->chances };

  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    ponder_memory_free (blocks[i]);
}

/* A state with no action left forbids every action that may lead to it. */
gboolean
ponder_mdp_endings_keep_endless (PonderMdpEndings *self)
{
  const PonderMdp *mdp = self->mdp;
  guint32 length = 0;

  memset (self->n_allowed, 0, mdp->n_states * sizeof (guint32));
  for (guint32 action = 0; action < mdp->n_actions; action++)
    self->n_allowed[mdp->actions[action].state] += self->is_allowed[action];
  for (guint32 state = 0; state < mdp->n_states; state++)
    if (self->n_allowed[state] == 0)
      self->queue[length++] = state;

  for (guint32 next = 0; next < length; next++)
    for (guint32 i = self->first_arrival[self->queue[next]];
         i < self->first_arrival[self->queue[next] + 1]; i++)
      {
        guint32 action = mdp->outcomes[self->arrivals[i]].action;

        if (self->is_allowed[action] && --self->n_allowed[mdp->actions[action].state] == 0)
          self->queue[length++] = mdp->actions[action].state;
        self->is_allowed[action] = FALSE;
      }
  return length < mdp->n_states;
}

void
ponder_mdp_endings_reset (PonderMdpEndings *self)
{
  for (guint32 state = 0; state < self->mdp->n_states; state++)
    self->can_end[state] = (guint8) ponder_mdp_is_terminal (self->mdp, state);
}

static guint32
find_surest (const PonderMdpEndings *self, guint32 state)
{
  guint32 best = self->mdp->first_action[state];

  for (guint32 action = best + 1; action < self->mdp->first_action[state + 1]; action++)
    if (!ponder_mdp_ties (self->chances[best], self->chances[action]))
      best = action;
  return best;
}

/* Breadth first. By the time that a state leaves the queue, each of its allowed actions has its
 * chance of leading to a state that left before. */
void
ponder_mdp_endings_spread (PonderMdpEndings *self, guint32 *policy)
{
  const PonderMdp *mdp = self->mdp;
  guint32 length = 0;

  memset (self->chances, 0, mdp->n_actions * sizeof (double));
  for (guint32 state = 0; state < mdp->n_states; state++)
    if (self->can_end[state])
      self->queue[length++] = state;

  for (guint32 next = 0, n_given = length; next < length; next++)
    {
      guint32 state = self->queue[next];

      if (next >= n_given)
        policy[state] = find_surest (self, state);
      for (guint32 i = self->first_arrival[state]; i < self->first_arrival[state + 1]; i++)
        {
          const PonderMdpOutcome *outcome = &mdp->outcomes[self->arrivals[i]];
          guint32 before = mdp->actions[outcome->action].state;

          if (!self->is_allowed[outcome->action])
            continue;
          self->chances[outcome->action] += outcome->chance;
          if (!self->can_end[before])
            self->queue[length++] = before;
          self->can_end[before] = TRUE;
        }
    }
}
