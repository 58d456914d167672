/* Answers a list of scenarios, on several threads. */
#pragma once

#include "common/problems/maze/method.h"
#include "common/problems/maze/scenario.h"
#include "daemon/algorithms/monitor.h"

typedef struct
{
  gboolean is_answered;
  double cost; /* NAN for no path */
  guint64 expanded;
} PonderMazeAnswer;

/* Fills one of `answers`, which start as zeros, for each scenario. Streams `queries` and
 * `expanded`. If the monitor stops, some are left unanswered. */
void ponder_maze_answer_all (const PonderMaze *maze, const PonderMazeMethod *method,
                             GArray *scenarios, PonderMazeAnswer *answers, guint n_threads,
                             PonderMonitor *monitor);
