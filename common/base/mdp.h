/* A Markov decision process, in flat arrays.
 *
 * An action here is one state's: `fast` in two states is two actions of one name. Actions are
 * listed by state, and outcomes by action. A state with no action is terminal, and worth 0. The
 * solvers need no names, no `total`, and no outcome's `reward` or `line`. */
#pragma once

#include "common/base/name-table.h"

#define PONDER_MDP_NO_ACTION G_MAXUINT32

/* Numbers that agree to this share of their size count as equal. */
#define PONDER_MDP_ROUNDING 1e-12

/* In the order of the choices of --algorithm. */
typedef enum
{
  PONDER_MDP_VALUE_ITERATION,
  PONDER_MDP_POLICY_ITERATION,
} PonderMdpAlgorithm;

typedef struct
{
  guint32 state, name;
  guint32 first, end; /* its outcomes */
  double reward;      /* the expected one */
  double total;       /* of its chances, as typed */
} PonderMdpAction;

typedef struct
{
  guint32 next, action;
  double chance, reward;
  gssize line; /* the offset of its statement in the text */
} PonderMdpOutcome;

typedef struct
{
  PonderNameTable *states, *action_names;
  guint32 n_states, n_actions, n_outcomes;
  guint32 *first_action; /* state s has the actions from `first_action[s]` up to that of s + 1 */
  PonderMdpAction *actions;
  PonderMdpOutcome *outcomes;
} PonderMdp;

/* For one that has its names, and whose arrays came from g_new(). */
void ponder_mdp_free (PonderMdp *self);

static inline gboolean
ponder_mdp_is_terminal (const PonderMdp *self, guint32 state)
{
  return self->first_action[state] == self->first_action[state + 1];
}

static inline const char *
ponder_mdp_action_name (const PonderMdp *self, guint32 action)
{
  return ponder_name_table_get (self->action_names, self->actions[action].name);
}

/* Looks one step ahead. */
static inline double
ponder_mdp_q (const PonderMdp *self, guint32 action, const double *values, double discount)
{
  double ahead = 0;

  for (guint32 i = self->actions[action].first; i < self->actions[action].end; i++)
    ahead += self->outcomes[i].chance * values[self->outcomes[i].next];
  return self->actions[action].reward + discount * ahead;
}

/* Whether `q` is as good as `best`, rounding aside. */
gboolean ponder_mdp_ties (double q, double best);

/* The first of a state's best actions, given `q` for all actions. PONDER_MDP_NO_ACTION at an end.
 */
guint32 ponder_mdp_best_action (const PonderMdp *self, guint32 state, const double *q);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderMdp, ponder_mdp_free)
