/* Episodes under a policy, and the statistics of their returns. */
#pragma once

#include "daemon/modules/gridworld/solver.h"

typedef struct
{
  gint64 episodes, unfinished; /* the latter reached no terminal */
  double moves;
  double mean, squares; /* of the returns, and of their deviations from the mean */
} PonderTally;

typedef struct
{
  PonderCell start; /* no wall */
  gint64 episodes, traced_episodes;
  gint64 max_moves; /* or 0 for no limit */
  guint64 seed;
  PonderTally tally;
} PonderSimulation;

/* Follows the solver's policy. The number of threads does not change the tally. Streams `episode`
 * and `mean_return`. PONDER_IMPOSSIBLE means that an episode's return was infinite. */
PonderOutcome ponder_simulation_run (PonderSimulation *self, const PonderGridSolver *solver);

/* Of the mean. NAN for fewer than two episodes. */
double ponder_tally_standard_error (const PonderTally *self);
