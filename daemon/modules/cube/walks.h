/* Sequences of the turns of places.h: random walks from solved, and turns as moves. */
#pragma once

#include "common/problems/cube/moves.h"
#include "daemon/modules/cube/places.h"

/* The faces, a bit for each, whose turn would merge with one made before. */
static inline guint
ponder_walk_bar (guint barred, guint turn)
{
  return 1U << turn / 3 | (barred & 1U << ponder_cube_opposite ((int) turn / 3));
}

/* The cube after `length` random turns, of which none merges with another, and which it writes. */
PonderPlaces ponder_walk (guint size, guint length, PonderRandom *random, guint8 *turns);

PonderCubeMove ponder_turn_to_move (guint size, guint turn);

/* Writes the turns that a move amounts to, and gives their number: two for the middle layer of a
 * 3×3×3, and none for a rotation. */
guint ponder_turns_from_move (guint size, PonderCubeMove move, guint8 turns[2]);
