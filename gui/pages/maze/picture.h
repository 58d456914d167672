/* A maze with a search on it, in plain Cairo. */
#pragma once

#include "common/problems/maze/maze.h"
#include "gui/draw/viewport.h"
#include "gui/pages/maze/replay.h"

void ponder_maze_draw (cairo_t *cr, const PonderViewport *viewport, const PonderMaze *maze,
                       const PonderMazeReplay *replay);

/* What the marks mean, in a line that starts at `x` and is centred on `y`. */
void ponder_maze_draw_key (cairo_t *cr, const PonderPalette *palette, double x, double y);
