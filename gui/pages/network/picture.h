/* The Networks page's picture, in plain Cairo: the network, and beside it what it has learnt. */
#pragma once

#include "gui/draw/plot.h"
#include "gui/draw/shapes.h"
#include "gui/pages/network/scene.h"

void ponder_network_draw (cairo_t *cr, const PonderPalette *palette,
                          const PonderNetworkScene *scene, double width, double height);

/* The values, across and up, at a pixel of a picture of that size. FALSE off the data's plot. */
gboolean ponder_network_locate (const PonderNetworkScene *scene, double width, double height,
                                PonderPoint pixel, PonderPoint *values);

/* Its parts. The surface's box is the plot alone, and its axes and legend lie around that. */
void ponder_network_draw_diagram (cairo_t *cr, const PonderPalette *palette,
                                  const PonderNetworkScene *scene, cairo_rectangle_t box);
void ponder_network_draw_surface (cairo_t *cr, const PonderPalette *palette,
                                  const PonderNetworkScene *scene, cairo_rectangle_t box);
