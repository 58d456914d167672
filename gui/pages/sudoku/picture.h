/* Drawing a colourful sudoku. */
#pragma once

#include "gui/draw/viewport.h"
#include "gui/pages/sudoku/scene.h"

/* `selected` may be PONDER_NO_CELL. */
void ponder_sudoku_draw (cairo_t *cr, const PonderViewport *viewport,
                         const PonderSudokuScene *scene, PonderCell selected);
