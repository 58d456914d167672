/* A button that asks for a number of rows and columns, starting from a board's. */
#pragma once

#include "gui/widgets/board.h"

typedef void (*PonderResizeFunc) (int rows, int columns, gpointer data);

GtkWidget *ponder_size_button_new (PonderBoard *board, int max_side, PonderResizeFunc resize,
                                   gpointer data);
