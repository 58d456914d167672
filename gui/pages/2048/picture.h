/* The board, with the score and the four moves beside it. */
#pragma once

#include "gui/draw/palette.h"
#include "gui/pages/2048/scene.h"

typedef struct
{
  double x, y, side;           /* of the board */
  double panel_x, panel_width; /* of what stands beside it */
  double moves_y, move_height; /* of the rows of moves */
} Ponder2048Layout;

Ponder2048Layout ponder_2048_lay_out (double width, double height);

/* What lies at a point: PONDER_2048_NO_CELL or PONDER_2048_N_MOVES where none does. */
guint ponder_2048_cell_at (const Ponder2048Layout *layout, double x, double y);
Ponder2048Move ponder_2048_move_at (const Ponder2048Layout *layout, double x, double y);

PonderColour ponder_2048_tile_colour (const PonderPalette *palette, guint rank);

/* `progress` runs from 0, as the tiles begin to slide, to 1. `cursor` is a cell, or none. */
void ponder_2048_draw (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
                       const Ponder2048Layout *layout, double progress, guint cursor);

/* The share of `progress` that the slide takes. The rest is the new tile's. */
#define PONDER_2048_SLIDE_SHARE 0.55
