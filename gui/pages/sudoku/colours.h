/* How a puzzle's colours look. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "gui/draw/palette.h"

/* Fills `looks` from index 1 up. If every name is a colour's, or its initial, those are used.
 * Otherwise they run through the spectrum, from red for the highest priority. */
void ponder_sudoku_find_looks (const PonderSudoku *puzzle,
                               PonderColour looks[PONDER_SUDOKU_MAX_COLOURS + 1]);

/* A rounded patch of a colour, with its name where that can be read. */
void ponder_sudoku_draw_chip (cairo_t *cr, double x, double y, double width, double height,
                              PonderColour look, const char *name);
