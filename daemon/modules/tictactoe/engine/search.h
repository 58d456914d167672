/* The selective search: alpha-beta with a null window, reductions and pruning.
 *
 * It guesses freely among estimates, but a win or a loss that it returns is certain: no node claims
 * a loss before it has tried every move that could hold. */
#pragma once

#include "daemon/modules/tictactoe/engine.h"
#include "daemon/modules/tictactoe/engine/budget.h"
#include "daemon/modules/tictactoe/engine/fours.h"
#include "daemon/modules/tictactoe/engine/moves.h"
#include "daemon/modules/tictactoe/engine/table.h"

/* The deepest ply at which a search branches. */
#define GOMOKU_SEARCH_MAX_PLY (GOMOKU_MAX_PLY - GOMOKU_FOURS_MAX_PLY - 2)

typedef struct
{
  GomokuPosition position;
  GomokuTable table;
  GomokuHistory history;
  GomokuBudget budget;

  /* At ply 0, the last move to beat alpha, and its value. These hold even once the budget is spent.
   */
  int root_move, root_value;
} GomokuSearch;

/* The value for the side to move, `depth` plies deep, which may be 0. A win or a loss is counted
 * from ply 0. Outside the window, the value is a bound. */
int gomoku_search (GomokuSearch *self, int alpha, int beta, int depth);

/* A fair move in an open game, found at once: a win, a block, or the table's, or the likeliest. */
int gomoku_search_guess (GomokuSearch *self);

static inline gboolean
gomoku_is_win (int value)
{
  return value > PONDER_ENGINE_MAX_ESTIMATE;
}

static inline gboolean
gomoku_is_loss (int value)
{
  return value < -PONDER_ENGINE_MAX_ESTIMATE;
}

static inline gboolean
gomoku_is_decided (int value)
{
  return gomoku_is_win (value) || gomoku_is_loss (value);
}

/* The same value with its win or loss `plies` later. */
static inline int
gomoku_postpone (int value, int plies)
{
  return gomoku_is_win (value) ? value - plies : gomoku_is_loss (value) ? value + plies : value;
}
