/* One game of a match. */
#pragma once

#include "common/problems/tictactoe/players.h"
#include "daemon/modules/tictactoe/engine.h"

typedef struct
{
  PonderTictactoe start;
  PonderTictactoePlayer players[2]; /* X, then O */
  int opening;                      /* marks that are drawn by lot */
  double think_seconds;             /* of the engine, or 0 */
  guint64 seed;
  PonderMonitor *monitor;
} PonderMatch;

/* Plays the game with that number, from any thread, and fills `moves`. `engines` are that thread's,
 * one a side, and are made as they are needed. It gives the last board, which is still open if the
 * monitor stopped the game. */
PonderTictactoe ponder_match_play (const PonderMatch *self, gsize number, PonderEngine **engines,
                                   PonderCell *moves);
