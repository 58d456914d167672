/* The search that leaves nothing out. It finds the shortest win and the longest loss, and on a
 * small board it proves the draw. */
#pragma once

#include "daemon/modules/tictactoe/engine/search.h"

/* Looks ever further ahead, up to `horizon` plies, in a game that is still open. If that tells the
 * position's value before the budget is spent, it sets `value`, counted from ply 0, and is TRUE.
 * `move` is tried first, and is changed only for one that is better. */
gboolean gomoku_solve_exactly (GomokuSearch *search, int horizon, int *move, int *value);
