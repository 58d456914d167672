/* A policy's values, a strongly connected component at a time. Tarjan's algorithm finds each after
 * all that it leads to. */
#include "daemon/algorithms/mdp-equations.h"
#include "daemon/algorithms/memory.h"

#define SOLVED G_MAXUINT32

typedef struct
{
  guint32 state;
  guint32 outcome; /* the next to follow */
  guint32 height;  /* of the stack, with this state on top */
} Call;

typedef struct
{
  PonderMdpSolver *solver;
  guint32 *lowest; /* of each state: the least height that it is known to reach; 0 if unseen */
  guint32 *places;
  guint32 *stack, height;
  Call *calls;
  guint32 n_calls;
} Walk;

static void
enter (Walk *self, guint32 state)
{
  const PonderMdp *mdp = self->solver->mdp;

  if (ponder_mdp_is_terminal (mdp, state))
    {
      self->lowest[state] = SOLVED;
      return;
    }
  self->stack[self->height++] = state;
  self->lowest[state] = self->height;
  self->calls[self->n_calls++] =
      (Call){ state, mdp->actions[self->solver->policy[state]].first, self->height };
}

static int
compare_states (const void *first, const void *second)
{
  guint32 one = *(const guint32 *) first, other = *(const guint32 *) second;

  return (one > other) - (one < other);
}

/* The component is what lies on the stack above `base`. */
static PonderOutcome
solve_top (Walk *self, guint32 base)
{
  guint32 *states = self->stack + base, size = self->height - base;

  qsort (states, size, sizeof *states, compare_states);
  for (guint32 i = 0; i < size; i++)
    self->places[states[i]] = i;

  PonderOutcome outcome = ponder_mdp_solve_equations (
      self->solver, &(PonderMdpComponent){ states, size, self->places });
  for (guint32 i = 0; i < size; i++)
    self->places[states[i]] = self->lowest[states[i]] = SOLVED;
  self->height = base;
  return outcome;
}

static PonderOutcome
walk_from (Walk *self, guint32 root)
{
  const PonderMdp *mdp = self->solver->mdp;
  PonderOutcome outcome = PONDER_SOLVED;

  for (enter (self, root); outcome == PONDER_SOLVED && self->n_calls > 0;)
    {
      Call *call = &self->calls[self->n_calls - 1];
      const PonderMdpOutcome *edge = &mdp->outcomes[call->outcome];

      if (call->outcome == mdp->actions[self->solver->policy[call->state]].end)
        {
          self->n_calls--;
          if (self->lowest[call->state] == call->height)
            outcome = solve_top (self, call->height - 1);
        }
      else if (edge->chance > 0 && self->lowest[edge->next] == 0)
        enter (self, edge->next);
      else
        {
          if (edge->chance > 0)
            self->lowest[call->state] = MIN (self->lowest[call->state], self->lowest[edge->next]);
          call->outcome++;
        }
    }
  return outcome;
}

PonderOutcome
ponder_mdp_evaluate (PonderMdpSolver *self)
{
  guint32 n_states = self->mdp->n_states;
  ponder_autofree guint32 *lowest = ponder_new (self->monitor, guint32, n_states);
  ponder_autofree guint32 *places = ponder_new (self->monitor, guint32, n_states);
  ponder_autofree guint32 *stack = ponder_new (self->monitor, guint32, n_states);
  ponder_autofree Call *calls = ponder_new (self->monitor, Call, n_states);
  Walk walk = { self, lowest, places, stack, .calls = calls };
  PonderOutcome outcome = PONDER_SOLVED;

  if (lowest == NULL || places == NULL || stack == NULL || calls == NULL)
    return PONDER_STOPPED;
  for (guint32 state = 0; state < n_states; state++)
    places[state] = SOLVED;
  self->evaluation_error = 0;
  for (guint32 state = 0; outcome == PONDER_SOLVED && state < n_states; state++)
    if (lowest[state] == 0)
      outcome = walk_from (&walk, state);
  return outcome;
}
