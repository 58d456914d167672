/* Wins by continuous fours, each of which leaves the other side one reply. What is found is
 * certain, but need not be the shortest, and some such wins are missed. */
#pragma once

#include "daemon/modules/tictactoe/engine/position.h"

/* The most plies that this plays on a position. */
#define GOMOKU_FOURS_MAX_PLY 40

/* The plies, at most `limit`, in which the side to move wins by starting with `move`; or else 0.
 * The moves tried are added to `nodes`. */
int gomoku_fours_attack (GomokuPosition *position, int limit, guint64 *nodes, int *move);

/* The plies, at most `limit` and counting a pass, in which the side to move would lose if it
 * passed; or else 0. It then loses as soon by any move but `defences`. Neither side has a five. */
int gomoku_fours_threat (GomokuPosition *position, int limit, guint64 *nodes,
                         GomokuCells *defences);
