/* Watkins's Q-learning, with ε-greedy exploration. */
#pragma once

#include "daemon/modules/gridworld/solver.h"

#define PONDER_CURVE_POINTS 20

typedef struct
{
  gint64 episode;
  double mean_return; /* since the point before */
  double distance;
} PonderCurvePoint;

typedef struct
{
  double exploration;
  double rate;      /* or NAN for one that falls */
  PonderCell start; /* an open cell, or PONDER_NO_CELL to draw one for each episode */
  gint64 max_moves, traced_episodes;
  guint64 seed;

  gint64 moves;
  PonderCurvePoint curve[PONDER_CURVE_POINTS]; /* at even intervals */
  guint n_points;
} PonderLearning;

/* Learns from the solver's `max_iterations` episodes. It plans first, but only to measure how far
 * it is from V*, and so it fails as ponder_grid_plan() does. Streams `episode`, `mean_return` and
 * `distance`. */
PonderOutcome ponder_q_learning_run (PonderGridSolver *solver, PonderLearning *learning);
