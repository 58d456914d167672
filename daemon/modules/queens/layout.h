/* The boards that a local search starts from. Each function fills a board that is new or reset, and
 * is FALSE if the monitor stopped it. */
#pragma once

#include "daemon/modules/queens/board.h"

gboolean ponder_queens_lay_given (PonderQueensBoard *board, const int *rows,
                                  PonderMonitor *monitor);

gboolean ponder_queens_lay_random (PonderQueensBoard *board, gboolean one_a_row,
                                   PonderRandom *random, PonderMonitor *monitor);

/* One queen a row, each on free diagonals if any row that is left has them. Only the last handful
 * fail to find one, however large the board. Those are the suspects, without their attackers. */
gboolean ponder_queens_lay_greedy (PonderQueensBoard *board, PonderRandom *random,
                                   PonderMonitor *monitor);
