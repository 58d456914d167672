/* A labelled whole number, for a page's bar of tools. */
#pragma once

#include "gui/widgets/controls.h"

/* Gives a box with the label and `*spin`. */
GtkWidget *ponder_labelled_spin_new (const char *name, int minimum, int maximum,
                                     GtkSpinButton **spin);
