/* The values, under a policy, of states that all lead to one another. */
#pragma once

#include "daemon/algorithms/mdp-solver.h"

typedef struct
{
  const guint32 *states; /* rising */
  guint32 size;
  const guint32 *places; /* of each state among these, and at least `size` for any other */
} PonderMdpComponent;

/* The other states that they lead to must have their values. */
PonderOutcome ponder_mdp_solve_equations (PonderMdpSolver *self,
                                          const PonderMdpComponent *component);
