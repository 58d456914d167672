/* Drawing a board of queens: pieces where there is room, and otherwise a dot plot. */
#pragma once

#include "gui/draw/viewport.h"
#include "gui/pages/queens/scene.h"

void ponder_queens_draw (cairo_t *cr, const PonderViewport *viewport,
                         const PonderQueensScene *scene);
