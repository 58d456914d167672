/* What every solver of cubes looks like: it is prepared once for a job and a size, and then solves
 * one cube after another. */
#pragma once

#include "common/problems/cube/moves.h"
#include "daemon/job/job.h"

#define PONDER_CUBE_ANY_LENGTH G_MAXINT

typedef struct
{
  PonderJob *job; /* for a solver's own options, and the trace. NULL where there is none */
  PonderMonitor *monitor;
  int size;
  PonderCubeMetric metric;
  int max_length;       /* in that metric, or PONDER_CUBE_ANY_LENGTH */
  double think_seconds; /* to spend on each cube, in search of shorter solutions */
  guint threads;
} PonderCubeSettings;

typedef struct
{
  GArray *moves;     /* empty at first */
  gboolean optimal;  /* it is proved that the metric has no shorter solution */
  guint64 expanded;  /* set whatever the outcome */
  const char *model; /* the file of a network that was asked, or NULL */
} PonderCubeSolution;

typedef struct
{
  /* Gives the solver's own data. `settings` outlives it. NULL with a usage error refuses a size or
   * a metric, and NULL with no error means that the monitor stopped. */
  gpointer (*prepare) (const PonderCubeSettings *settings, GError **error);

  /* The cube is a possible one, and may be solved already. Its colours are named after faces: those
   * of its centres if its size is odd, and otherwise so that the down-left-back corner is at home.
   * The moves may leave it solved any way up.
   *
   * PONDER_IMPOSSIBLE proves that nothing is within `max_length`. A solver that is stopped with a
   * solution in hand gives PONDER_SOLVED. */
  PonderOutcome (*solve) (gpointer data, const PonderCube *cube, PonderCubeSolution *solution);

  void (*free) (gpointer data);
} PonderCubeSolver;

extern const PonderCubeSolver ponder_cube_auto_solver;
extern const PonderCubeSolver ponder_cube_bfs_solver;
extern const PonderCubeSolver ponder_cube_astar_solver;
extern const PonderCubeSolver ponder_cube_idastar_solver;
extern const PonderCubeSolver ponder_cube_two_phase_solver;
extern const PonderCubeSolver ponder_cube_reduction_solver;
extern const PonderCubeSolver ponder_cube_network_solver;

/* A shortest solution of any 2×2×2. Above size 3, a short search that gives up at once. */
extern const PonderCubeSolver ponder_cube_near_solver;
