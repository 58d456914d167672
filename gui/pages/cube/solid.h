/* The cube in perspective, and what lies under the pointer. Plain Cairo. */
#pragma once

#include "gui/pages/cube/scene.h"

void ponder_cube_draw_solid (cairo_t *cr, const PonderCubeScene *scene, cairo_rectangle_t area);

/* PONDER_CUBE_NO_FACELET off the cube. */
int ponder_cube_solid_pick (const PonderCubeScene *scene, cairo_rectangle_t area, double x,
                            double y);

/* The layer that dragging `facelet` by `dx`, `dy` takes hold of. */
PonderCubeMove ponder_cube_solid_grip (const PonderCubeScene *scene, cairo_rectangle_t area,
                                       int facelet, double dx, double dy);

/* The angle by which such a drag turns a layer about `axis`. */
double ponder_cube_solid_angle (const PonderCubeScene *scene, cairo_rectangle_t area, int facelet,
                                PonderCubeAxis axis, double dx, double dy);
