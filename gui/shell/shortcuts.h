/* The keys that work on every page, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

/* Sends each key's action to the page in the sleeve that `holder` shows, unless the focused widget
 * has a use for it. */
void ponder_shortcuts_install (GtkWidget *window, GtkWidget *holder);

void ponder_shortcuts_show (GtkWindow *parent);
