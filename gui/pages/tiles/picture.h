/* Draws a sliding-tile puzzle. */
#pragma once

#include "common/problems/tiles/board.h"
#include "gui/draw/viewport.h"

typedef struct
{
  PonderTiles board, goal;
  guint8 marked; /* the tile that has just slid or is being dragged, or 0 */
} PonderTilesScene;

void ponder_tiles_draw (cairo_t *cr, const PonderViewport *viewport, const PonderTilesScene *scene);
