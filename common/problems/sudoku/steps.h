/* The steps of a backtracking search of a sudoku, in words. */
#pragma once

#include "common/protocol/trace.h"

void ponder_sudoku_word_step (PonderStep step, GString *words);
void ponder_sudoku_show_step (PonderStep step, GString *lines);
