/* The rules of a grid world in the page's form: their sliders and their defaults. */
#pragma once

#include "common/problems/gridworld/grid.h"
#include "gui/shell/page.h"

extern const PonderSlider ponder_grid_sliders[];

/* Shows the living reward and the noise of `params`, which may be NULL, or else the defaults for
 * this kind of grid. */
void ponder_grid_options_show (PonderPage *page, const PonderGrid *grid, JsonObject *params);
