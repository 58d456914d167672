/* Draws a diagram. */
#pragma once

#include "gui/draw/diagram-view.h"

/* Only what can be seen is drawn. `chosen` gets a halo. */
void ponder_diagram_draw (cairo_t *cr, const PonderDiagram *diagram, const PonderDiagramView *view,
                          const PonderPalette *palette, PonderDiagramPart chosen);
