/* The cube in three dimensions, beside its net. Plain Cairo. */
#pragma once

#include "gui/pages/cube/scene.h"

typedef struct
{
  cairo_rectangle_t solid, net;
} PonderCubeLayout;

/* Side by side, or one above the other where that shows them larger. */
PonderCubeLayout ponder_cube_lay_out (double width, double height);

void ponder_cube_draw (cairo_t *cr, const PonderPalette *palette, const PonderCubeScene *scene,
                       double width, double height);

/* A cross, centred on the origin of a square of side 1, that reads on any colour. */
void ponder_cube_draw_fault (cairo_t *cr);

/* Adds to `facelets` those that are not of their face's colour. */
void ponder_cube_find_strays (const PonderCube *cube, GArray *facelets);

/* "Up", "Right" and so on, translated. */
const char *ponder_cube_face_title (int face);
