/* A square board with one queen in each column. */
#pragma once

#include "common/base/cell.h"
#include "common/base/reader.h"

#define PONDER_QUEENS_MAX_SIZE 100000000
#define PONDER_QUEENS_MAX_WRITTEN 8192 /* as a matrix */
#define PONDER_QUEENS_MAX_BACKTRACKED 2000
#define PONDER_QUEENS_MAX_BRED 500
#define PONDER_QUEENS_MAX_COUNTED 27

typedef struct
{
  int size;
  int *rows; /* of each column's queen, or NULL for a board with no queens yet */
} PonderQueens;

/* With no queens. */
PonderQueens *ponder_queens_new (int size);
void ponder_queens_free (PonderQueens *self);

/* A matrix of 0 and 1, or the line "size N" for a board with no queens. With `one_a_row`, two
 * queens in a row are refused. */
PonderQueens *ponder_queens_read (PonderReader *reader, gboolean one_a_row, GError **error);
char *ponder_queens_write (const PonderQueens *self);

/* For queens of different columns. */
static inline gboolean
ponder_queens_attack (PonderCell first, PonderCell second)
{
  return first.row == second.row
         || ABS (first.row - second.row) == ABS (first.column - second.column);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderQueens, ponder_queens_free)
