/* A card with a button for each number and colour, and buttons that change the list of colours. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_SUDOKU_PICKER (ponder_sudoku_picker_get_type ())
G_DECLARE_FINAL_TYPE (PonderSudokuPicker, ponder_sudoku_picker, PONDER, SUDOKU_PICKER, GtkBox)

/* Its buttons activate these actions of an ancestor, each with an integer: "sudoku.number" and
 * "sudoku.colour", with 0 for none; and "sudoku.raise", "sudoku.lower" and "sudoku.remove", with
 * the colour. "sudoku.add" takes 0. */
void ponder_sudoku_picker_show (PonderSudokuPicker *self, const PonderSudoku *puzzle);

/* The list of colours with those last four, for a popover. The picker keeps it up to date. */
GtkWidget *ponder_sudoku_picker_get_list (PonderSudokuPicker *self);
