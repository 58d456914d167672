/* A maze with a search on it, in plain Cairo. */
#pragma once

#include "common/problems/maze/maze.h"
#include "gui/draw/viewport.h"
#include "gui/pages/maze/replay.h"

void ponder_maze_draw (cairo_t *cr, const PonderViewport *viewport, const PonderMaze *maze,
                       const PonderMazeReplay *replay);
