/* A puzzle as a constraint problem. Cell i's number is variable 2i, and its colour is variable
 * 2i + 1; with no colours, its number is variable i. Each value is one less than the number or the
 * priority. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "daemon/algorithms/csp.h"

/* Indexed, with the clues given. NULL where memory has run out. */
PonderCsp *ponder_sudoku_csp_new (const PonderSudoku *puzzle, PonderMonitor *monitor);

/* How many variables a cell has. */
static inline guint32
ponder_sudoku_n_parts (const PonderSudoku *puzzle)
{
  return ponder_sudoku_is_ordinary (puzzle) ? 1 : 2;
}

/* Open variables are blank. */
static inline PonderSudokuEntry
ponder_sudoku_csp_entry (const PonderSudoku *puzzle, const PonderCsp *csp, int cell)
{
  const guint32 *values = csp->values + ponder_sudoku_n_parts (puzzle) * (gsize) cell;

  return (PonderSudokuEntry){ (guint16) (values[0] + 1),
                              ponder_sudoku_is_ordinary (puzzle) ? 0 : (guint16) (values[1] + 1) };
}

/* Over a cell's number and colour, and then a neighbour's. */
extern const PonderRelation ponder_relation_neighbours;
