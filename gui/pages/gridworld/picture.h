/* A grid world as a heat map, with its values and its policy, in plain Cairo. */
#pragma once

#include "gui/draw/viewport.h"
#include "gui/pages/gridworld/values.h"

/* `chosen`, which may be PONDER_NO_CELL, is outlined. */
void ponder_grid_draw (cairo_t *cr, const PonderViewport *viewport, const PonderGrid *grid,
                       const PonderGridValues *values, PonderCell chosen);
