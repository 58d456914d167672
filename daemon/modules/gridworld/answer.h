/* The parts of an answer, each as fields and as text. */
#pragma once

#include "daemon/job/result.h"
#include "daemon/modules/gridworld/q-learning.h"
#include "daemon/modules/gridworld/simulation.h"

/* `solved`, or why not. */
void ponder_grid_answer_outcome (PonderResult *result, const PonderGridSolver *solver,
                                 PonderOutcome outcome);

/* The rules that were used, and how far the solver came. */
void ponder_grid_answer_effort (PonderResult *result, const PonderGridSolver *solver);

void ponder_grid_answer_learning (PonderResult *result, const PonderGridSolver *solver,
                                  const PonderLearning *learning);
void ponder_grid_answer_simulation (PonderResult *result, const PonderGridSolver *solver,
                                    const PonderSimulation *simulation);

/* The values and the policy, of a solver that has them. Large values go in the output. */
void ponder_grid_answer_tables (PonderResult *result, const PonderGridSolver *solver);
