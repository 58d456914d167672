/* What the window remembers from one start to the next: its size, which is a setting; and its
 * page and each page's live job, which belong with the jobs. */
#pragma once

#include <gtk/gtk.h>

/* Gives the window the size that it last had, and keeps note of it. */
void ponder_remember_size (GtkWindow *window);

/* NULL where nothing is remembered. */
char *ponder_recall (const char *key);

/* NULL forgets. */
void ponder_remember (const char *key, const char *value);
