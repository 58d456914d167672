/* The run functions of `ponder tictactoe`, and what they share. */
#pragma once

#include "common/problems/tictactoe/board.h"
#include "daemon/job/result.h"

/* Reads the job's board, and settles --size and --win. */
gboolean ponder_tictactoe_open (PonderJob *job, PonderTictactoe *board, GError **error);

/* Warns of a textbook search with no depth that could not end in hours. */
void ponder_tictactoe_warn_if_endless (PonderJob *job, const PonderTictactoe *board, int depth);

/* As the array `key`, and as a line of the text that begins with `label`, unless there are none. */
void ponder_tictactoe_report_cells (PonderResult *result, const char *key, const char *label,
                                    const PonderCell *cells, int n_cells);

gboolean ponder_tictactoe_run_move (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_tictactoe_run_match (PonderJob *job, PonderResult *result, GError **error);
