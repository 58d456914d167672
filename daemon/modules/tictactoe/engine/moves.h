/* Which moves to try, and in what order. */
#pragma once

#include "daemon/modules/tictactoe/engine/position.h"

/* What a search has learnt of the moves that refute. It starts as zeros. */
typedef struct
{
  gint16 credit[2][GOMOKU_N_CELLS];
  gint16 killers[GOMOKU_MAX_PLY][2]; /* cells plus one */
} GomokuHistory;

typedef struct
{
  int count;
  gint32 items[GOMOKU_N_CELLS]; /* each is its appeal times GOMOKU_N_CELLS, plus its cell */
} GomokuMoves;

/* The empty cells within two of a mark, or three along a line; with no marks, the centre. */
void gomoku_nearby_cells (const GomokuPosition *position, GomokuCells *cells);

/* How `cell` lies to the earlier move `other`: below GOMOKU_N_NEARNESSES, and 0 for far. */
int gomoku_nearness (int cell, int other);

/* `pressed` is whether the side to move is under threat. */
void gomoku_moves_init (GomokuMoves *self, const GomokuPosition *position,
                        const GomokuHistory *history, const GomokuCells *cells, gboolean pressed);

/* Takes out the most appealing, or gives GOMOKU_NO_CELL. `appeal` may be NULL. */
int gomoku_moves_next (GomokuMoves *self, int *appeal);

/* Notes that `cell` was best in a search `plies` deep, after the `n_failed` cells were not. */
void gomoku_history_reward (GomokuHistory *self, const GomokuPosition *position, int cell,
                            const gint16 *failed, int n_failed, int plies);
