/* A puzzle as text: a line "M N", the M colours from the highest priority down, and N rows of cells
 * such as "1#", "*b" and "12r". Or an ordinary sudoku: see ordinary.h. */
#pragma once

#include "common/base/reader.h"
#include "common/problems/sudoku/sudoku.h"

PonderSudoku *ponder_sudoku_read (PonderReader *reader, GError **error);
char *ponder_sudoku_write (const PonderSudoku *self);

/* Only the rows, in columns. */
void ponder_sudoku_append_grid (const PonderSudoku *self, GString *text);

/* Such as "12r". */
char *ponder_sudoku_write_entry (const PonderSudoku *self, PonderSudokuEntry entry);

/* Reads a number, a colour's name, or one after the other, into those parts of `entry`. */
gboolean ponder_sudoku_parse_entry (const PonderSudoku *self, const char *word,
                                    PonderSudokuEntry *entry);
