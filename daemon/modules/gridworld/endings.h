/* Where episodes can end, and where they need not: what a discount of 1 turns on.
 *
 * Both functions work on a set of actions for each cell, a bit for each, and are FALSE if the
 * monitor stopped them. */
#pragma once

#include "common/problems/gridworld/rules.h"
#include "daemon/algorithms/monitor.h"

#define PONDER_GRID_ALL_ACTIONS 0x0f
#define PONDER_GRID_CAN_END 0x10

/* Sets each cell's actions to those with which the agent can keep clear of every terminal for
 * ever. A cell that has any is a haven. */
gboolean ponder_grid_find_havens (const PonderGrid *grid, const PonderGridRules *rules,
                                  guint8 *actions, PonderMonitor *monitor);

/* Marks with PONDER_GRID_CAN_END the terminals, and the cells from which the given actions can lead
 * to one, or to a cell that was marked before. Each of those keeps only one action, which can bring
 * the agent nearer. */
gboolean ponder_grid_find_exits (const PonderGrid *grid, const PonderGridRules *rules,
                                 guint8 *actions, PonderMonitor *monitor);
