/* What the run functions of `ponder sudoku` share. */
#pragma once

#include "common/problems/sudoku/sudoku.h"
#include "daemon/job/result.h"

PonderSudoku *ponder_sudoku_open (PonderJob *job, GError **error);

/* An array of rows of cells, such as "12r". */
void ponder_sudoku_write_grid (PonderWriter *fields, const char *key, const PonderSudoku *grid);

gboolean ponder_sudoku_run_check (PonderJob *job, PonderResult *result, GError **error);
