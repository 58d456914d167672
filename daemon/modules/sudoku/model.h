/* A puzzle as a constraint problem. Cell i's number is variable 2i, and its colour is variable
 * 2i + 1. Each value is one less than the number or the priority. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "daemon/algorithms/csp.h"

/* Indexed, with the clues given. NULL where memory has run out. */
PonderCsp *ponder_sudoku_csp_new (const PonderSudoku *puzzle, PonderMonitor *monitor);

/* Open variables are blank. */
static inline PonderSudokuEntry
ponder_sudoku_csp_entry (const PonderCsp *csp, int cell)
{
  const guint32 *values = csp->values + 2 * (gsize) cell;

  return (PonderSudokuEntry){ (guint16) (values[0] + 1), (guint16) (values[1] + 1) };
}

/* Over a cell's number and colour, and then a neighbour's. */
extern const PonderRelation ponder_relation_neighbours;
