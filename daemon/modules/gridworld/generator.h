/* Random grid worlds. */
#pragma once

#include "common/problems/gridworld/grid.h"
#include "daemon/algorithms/monitor.h"

/* Each is a share of all cells. */
typedef struct
{
  double walls, goals, pits;
} PonderGridRecipe;

/* Fills a grid that is all open. There is a goal, and every open cell can reach a terminal. FALSE
 * if the monitor stopped it. */
gboolean ponder_grid_generate (PonderGrid *grid, PonderGridRecipe recipe, guint64 seed,
                               PonderMonitor *monitor);
