/* Proves who wins a position under best play. docs/gomoku.md gives the method. */
#pragma once

#include "common/problems/tictactoe/board.h"
#include "daemon/algorithms/monitor.h"

typedef struct
{
  int value;       /* for the side to move: 1 for a win, 0 for a draw, -1 for a loss */
  PonderCell move; /* one that keeps that value, though perhaps not by the shortest way */
  guint64 nodes;
} PonderProof;

/* Takes a game that is still open, and gives the monitor the metric "nodes". The outcome is
 * PONDER_SOLVED; PONDER_STOPPED; or PONDER_GAVE_UP, where the board is too large to search in full
 * and no forced win was found. `nodes` is set in each case. */
PonderOutcome ponder_tictactoe_prove (const PonderTictactoe *board, PonderMonitor *monitor,
                                      PonderProof *proof);
