/* Ordinary sudokus as text: 81 characters on a line, or nine rows of nine, with 0 or "." for a
 * blank. A file may hold many, one after another. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/sudoku/sudoku.h"

#define PONDER_SUDOKU_MAX_PUZZLES 200000

gboolean ponder_sudoku_text_is_ordinary (PonderReader *reader);

/* The first puzzle, which has the rest as `others`. */
PonderSudoku *ponder_sudoku_read_ordinary (PonderReader *reader, GError **error);

/* Nine rows, or with others a line for each. */
void ponder_sudoku_write_ordinary (const PonderSudoku *self, GString *text);

/* The 81 characters, and a line end. */
void ponder_sudoku_append_line (const PonderSudoku *self, GString *text);

/* How many the file held: 1 for a colourful sudoku. */
guint ponder_sudoku_n_puzzles (const PonderSudoku *self);

/* A copy of one of those, from 0, with no others. */
PonderSudoku *ponder_sudoku_get_puzzle (const PonderSudoku *self, guint index);
