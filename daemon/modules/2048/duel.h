/* 2048 as a game of two sides for the generic alpha-beta: the player is Max, and the placer Min.
 * Each search is of `depth` moves of the player, and ends on the last of them. The judge is a
 * heuristic. */
#pragma once

#include "daemon/modules/2048/searcher.h"

/* A loss is worth this, and one more for each ply that it is put off. No heuristic goes so low. */
#define PONDER_2048_LOST (-1e15)

static inline gboolean
ponder_2048_is_lost (double value)
{
  return value < PONDER_2048_LOST / 2;
}

/* The best move, and its value. The board must have a move. */
Ponder2048Move ponder_2048_duel_move (Ponder2048Searcher *searcher, Ponder2048Packed board,
                                      guint depth, double *value);

/* The same move, and the exact value of every legal one, which takes longer. */
Ponder2048Move ponder_2048_duel_rate_moves (Ponder2048Searcher *searcher, Ponder2048Packed board,
                                            guint depth, double values[PONDER_2048_N_MOVES]);

/* The worst tile for the player, of that rank unless it is 0. The board must have room. */
Ponder2048Tile ponder_2048_duel_place (Ponder2048Searcher *searcher, Ponder2048Packed board,
                                       guint depth, guint rank);

/* The same tile, and the exact value of every one that it could place, by cell and by rank less 1.
 */
Ponder2048Tile ponder_2048_duel_rate_tiles (Ponder2048Searcher *searcher, Ponder2048Packed board,
                                            guint depth, guint rank,
                                            double values[PONDER_2048_CELLS][2]);
