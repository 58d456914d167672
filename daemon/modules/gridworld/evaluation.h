/* The exact values of a policy, by solving its linear equations. */
#pragma once

#include "common/problems/gridworld/rules.h"
#include "daemon/algorithms/monitor.h"

/* Whether the grid is small or narrow enough for that to take only milliseconds. */
gboolean ponder_grid_can_evaluate (const PonderGrid *grid);

/* Sets the open cells' values. With no discount, cells from which the policy never ends get 0,
 * which is right if there is no living reward. FALSE if memory ran out. */
gboolean ponder_grid_evaluate (const PonderGrid *grid, const PonderGridRules *rules,
                               const guint8 *policy, double *values, PonderMonitor *monitor);
