/* A button that asks for a number of rows and columns, starting from a board's. */
#pragma once

#include "gui/widgets/board.h"

typedef void (*PonderResizeFunc) (int rows, int columns, gpointer data);

GtkWidget *ponder_size_button_new (PonderBoard *board, int max_side, PonderResizeFunc resize,
                                   gpointer data);

/* What that button opens, with `more` (or NULL) above a button called `verb`. */
GtkWidget *ponder_size_popover_new (PonderBoard *board, int max_side, GtkWidget *more,
                                    const char *verb, PonderResizeFunc resize, gpointer data);
