/* The buttons and keys of a picture that zooms. */
#pragma once

#include "gui/widgets/controls.h"

/* Gives a class the actions "view.zoom-in", "view.zoom-out" and "view.zoom-fit", on +, - and 0. */
void ponder_zoom_install (GtkWidgetClass *class, GtkWidgetActionActivateFunc activate);

/* `picture`, with a button for each of those in its corner. */
GtkWidget *ponder_zoom_overlay_new (GtkWidget *picture);
