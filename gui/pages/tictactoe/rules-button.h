/* A button that asks for the size and the rule of a new game. */
#pragma once

#include "common/problems/tictactoe/board.h"
#include "gui/widgets/board.h"

typedef void (*PonderNewGameFunc) (const PonderTictactoe *empty, gpointer data);

/* It starts from whatever `*current` is at the time, which `view` shows. */
GtkWidget *ponder_rules_button_new (PonderBoard *view, const PonderTictactoe *current,
                                    PonderNewGameFunc start, gpointer data);
