/* A row of widgets that goes on in a new line where it runs out of room. */
#pragma once

#include <gtk/gtk.h>

/* Lays out the children of `box` so, in place of its own layout. */
void ponder_wrap_children (GtkWidget *box);
