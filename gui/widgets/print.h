/* Puts on paper the drawings that a widget holds, as they lie on screen, and none of its controls.
 * A label comes along if it has the CSS class "printed". */
#pragma once

#include "gui/draw/paper.h"
#include "gui/widgets/controls.h"

gboolean ponder_widget_has_drawing (GtkWidget *widget);
void ponder_widget_print (GtkWidget *widget, PonderPaper *paper);
