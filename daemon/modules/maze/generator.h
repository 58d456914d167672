/* Mazes made by chance. Each function takes a matrix that is all open, and leaves it unfinished if
 * the monitor stops. */
#pragma once

#include "common/base/random.h"
#include "common/problems/maze/maze.h"
#include "daemon/algorithms/monitor.h"

/* Its open cells form a tree. `scratch` has room for a number a cell. */
void ponder_maze_make_perfect (PonderMaze *maze, guint32 *scratch, PonderRandom *random,
                               PonderMonitor *monitor);

/* Its open cells are connected. */
void ponder_maze_make_rooms (PonderMaze *maze, PonderRandom *random, PonderMonitor *monitor);

void ponder_maze_make_random (PonderMaze *maze, double density, PonderRandom *random,
                              PonderMonitor *monitor);
