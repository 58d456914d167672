/* A grid world as a heat map, with its values, its policy and an agent, in plain Cairo. */
#pragma once

#include "gui/draw/viewport.h"
#include "gui/pages/gridworld/values.h"

/* `chosen`, which may be PONDER_NO_CELL, is outlined. */
void ponder_grid_draw (cairo_t *cr, const PonderViewport *viewport, const PonderGrid *grid,
                       const PonderGridValues *values, const PonderGridTrail *trail,
                       PonderCell chosen);
