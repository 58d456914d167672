/* The tools Turn and Paint, and the six colours to paint with. */
#pragma once

#include "gui/pages/cube/view.h"

/* Gives the two tools' buttons. `holder` then shows `turning`, which it takes over, or the colours.
 */
GtkWidget *ponder_cube_brushes_new (PonderCubeView *view, AdwBin *holder, GtkWidget *turning);
