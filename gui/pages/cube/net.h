/* The cube unfolded, with each colour's letter. Plain Cairo. */
#pragma once

#include "common/base/cell.h"
#include "gui/pages/cube/scene.h"

void ponder_cube_draw_net (cairo_t *cr, const PonderPalette *palette, const PonderCubeScene *scene,
                           cairo_rectangle_t area);

/* Both give PONDER_CUBE_NO_FACELET off the net. */
int ponder_cube_net_pick (int size, cairo_rectangle_t area, double x, double y);
int ponder_cube_net_step (int size, int facelet, PonderHeading heading);
