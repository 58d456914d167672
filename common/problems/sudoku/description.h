/* The actions of `ponder sudoku`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --algorithm. */
typedef enum
{
  PONDER_SUDOKU_AUTO,
  PONDER_SUDOKU_BACKTRACKING,
  PONDER_SUDOKU_SAT,
} PonderSudokuAlgorithm;

/* Backtracking has a view: `entries`, the number and the priority of each cell, with 0 for none. */
extern const PonderModule ponder_sudoku_module;
