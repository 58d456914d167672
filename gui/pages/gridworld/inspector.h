/* The card that shows a cell's four Q-values, and the Bellman sum behind each. */
#pragma once

#include "gui/pages/gridworld/values.h"
#include "gui/widgets/controls.h"

/* Replaces the child of `holder`. */
void ponder_grid_inspect (AdwBin *holder, const PonderGrid *grid, const PonderGridValues *values,
                          PonderCell cell);
