/* The window: a sidebar of pages, and the one that is chosen. */
#pragma once

#include <adwaita.h>

#define PONDER_TYPE_WINDOW (ponder_window_get_type ())
G_DECLARE_FINAL_TYPE (PonderWindow, ponder_window, PONDER, WINDOW, AdwApplicationWindow)

/* `page` may be NULL, for the one last used. `path` is a file to open there, or NULL. */
PonderWindow *ponder_window_new (GtkApplication *application, const char *page, const char *path);

void ponder_window_open_job (PonderWindow *self, gint64 id);
