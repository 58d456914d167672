/* How an agent moves on a grid, and what its moves are worth. */
#pragma once

#include "common/base/random.h"
#include "common/problems/gridworld/grid.h"
#include "common/protocol/json.h"

/* Values that differ by no more than this part of themselves are tied. */
#define PONDER_GRID_ROUNDING 1e-12

/* An action can end in four ways: ahead, right, left and back, in this order. */
#define PONDER_GRID_N_SLIPS 4

typedef struct
{
  double discount, living_reward;
  double noise[PONDER_GRID_N_SLIPS];
} PonderGridRules;

/* From the checked and settled parameters of a job. */
PonderGridRules ponder_grid_rules_from_params (JsonObject *params);

/* The defaults that depend on the kind of grid, as typed. */
const char *ponder_grid_default_noise (const PonderGrid *self);
const char *ponder_grid_default_living_reward (const PonderGrid *self);

/* Where an agent heads that meant to go `intended`. */
static inline PonderHeading
ponder_grid_slip (PonderHeading intended, guint slip)
{
  static const guint right_turns[PONDER_GRID_N_SLIPS] = { 0, 1, 3, 2 };

  return (intended + right_turns[slip]) % PONDER_N_HEADINGS;
}

/* Where a move ends: a wall or the edge leaves the agent in place. */
static inline PonderCell
ponder_grid_move (const PonderGrid *self, PonderCell from, PonderHeading heading)
{
  PonderCell to = ponder_cell_step (from, heading);

  return ponder_grid_kind (self, to) != PONDER_GRID_WALL ? to : from;
}

/* What a move into a cell pays, besides the living reward. */
static inline double
ponder_grid_entry_reward (const PonderGrid *self, gsize at)
{
  return self->is_lake ? self->rewards[at] : 0;
}

/* What a terminal is worth for good, and any other cell before the first sweep. */
static inline double
ponder_grid_first_value (const PonderGrid *self, gsize at)
{
  return self->is_lake ? 0 : self->rewards[at];
}

/* What a move from an open cell pays. */
static inline double
ponder_grid_pay (const PonderGrid *self, const PonderGridRules *rules, gsize at)
{
  return isnan (ponder_grid_own_pay (self, at)) ? rules->living_reward : self->pays[at];
}

/* Whether walking in circles may cost nothing. */
static inline gboolean
ponder_grid_may_idle (const PonderGrid *self, const PonderGridRules *rules)
{
  return rules->living_reward == 0 || self->pays != NULL;
}

/* For each action, Q = pay + discount × Σ P·V + Σ P·entry reward. */
void ponder_grid_q_values (const PonderGrid *self, const PonderGridRules *rules,
                           const double *values, PonderCell cell, double q[PONDER_N_HEADINGS]);

static inline double
ponder_grid_best_value (const double q[PONDER_N_HEADINGS])
{
  return MAX (MAX (q[0], q[1]), MAX (q[2], q[3]));
}

/* A bit for each action that is tied with the best. */
guint ponder_grid_best_actions (const double q[PONDER_N_HEADINGS]);

/* Of those, the first of N, E, S and W. */
PonderHeading ponder_grid_best_action (const double q[PONDER_N_HEADINGS]);

/* An agent in the course of an episode. */
typedef struct
{
  PonderCell cell;
  PonderHeading heading; /* that its last move really took */
  gint64 moves;
  double total;  /* the discounted return so far, with the value of a terminal that it reached */
  double weight; /* the discount to the power of `moves` */
} PonderGridAgent;

/* An agent at `start`, which must be no wall. */
PonderGridAgent ponder_grid_agent_new (const PonderGrid *grid, PonderCell start);

/* Takes an action from an open cell. FALSE once it has reached a terminal. */
gboolean ponder_grid_agent_act (PonderGridAgent *self, const PonderGrid *grid,
                                const PonderGridRules *rules, PonderHeading action,
                                PonderRandom *random);
