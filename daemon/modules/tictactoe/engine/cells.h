/* The engine's cells, which are numbered 32 to a row on every board, and sets of them. */
#pragma once

#include "common/problems/tictactoe/board.h"

#define GOMOKU_SIDE PONDER_TICTACTOE_MAX_SIDE
#define GOMOKU_N_CELLS PONDER_TICTACTOE_MAX_CELLS
#define GOMOKU_NO_CELL (-1)

typedef struct
{
  guint32 rows[GOMOKU_SIDE];
} GomokuCells;

static inline int
gomoku_row (int cell)
{
  return (int) ((guint) cell / GOMOKU_SIDE);
}

static inline int
gomoku_column (int cell)
{
  return (int) ((guint) cell % GOMOKU_SIDE);
}

static inline PonderCell
gomoku_cell_place (int cell)
{
  return (PonderCell){ gomoku_row (cell), gomoku_column (cell) };
}

static inline gboolean
gomoku_cells_contain (const GomokuCells *self, int cell)
{
  return (self->rows[gomoku_row (cell)] >> gomoku_column (cell) & 1) != 0;
}

static inline void
gomoku_cells_add (GomokuCells *self, int cell)
{
  self->rows[gomoku_row (cell)] |= 1U << gomoku_column (cell);
}

static inline void
gomoku_cells_toggle (GomokuCells *self, int cell)
{
  self->rows[gomoku_row (cell)] ^= 1U << gomoku_column (cell);
}

static inline void
gomoku_cells_unite (GomokuCells *self, const GomokuCells *other)
{
  for (int row = 0; row < GOMOKU_SIDE; row++)
    self->rows[row] |= other->rows[row];
}

static inline void
gomoku_cells_intersect (GomokuCells *self, const GomokuCells *other)
{
  for (int row = 0; row < GOMOKU_SIDE; row++)
    self->rows[row] &= other->rows[row];
}

/* Lists the cells of the first `n_rows` in row order, and counts them. */
static inline int
gomoku_cells_list (const GomokuCells *self, int n_rows, gint16 *cells)
{
  int count = 0;

  for (int row = 0; row < n_rows; row++)
    for (guint32 bits = self->rows[row]; bits != 0; bits &= bits - 1)
      cells[count++] = (gint16) (row * GOMOKU_SIDE + __builtin_ctz (bits));
  return count;
}
