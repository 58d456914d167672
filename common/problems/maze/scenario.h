/* Moving AI's scenario files: journeys on one map, each with its published length. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/maze/maze.h"

typedef struct
{
  PonderCell start, goal;
  double length;
} PonderMazeScenario;

/* An array of PonderMazeScenario, all of which fit `maze`. */
GArray *ponder_maze_read_scenarios (PonderReader *reader, const PonderMaze *maze, GError **error);

/* Whether `cost`, which is NAN for no path, is the published one to the digits that files give. */
gboolean ponder_maze_scenario_agrees (const PonderMazeScenario *self, double cost);
