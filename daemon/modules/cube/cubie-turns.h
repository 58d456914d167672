/* Sets of a 3×3×3's face turns, as a bit for each, and sequences of them. */
#pragma once

#include "common/problems/cube/cubie.h"
#include "daemon/modules/cube/solver.h"

/* Each octal digit is a face, with U the last. */
#define PONDER_TURNS_ALL 0777777u
#define PONDER_TURNS_CLOCKWISE 0111111u
#define PONDER_TURNS_SIDE_QUARTERS 0550550u

/* No cube needs more face turns than this (Rokicki, Kociemba, Davidson and Dethridge, 2010). */
#define PONDER_GODS_NUMBER 20

static inline guint32
ponder_turns_of_face (guint face)
{
  return 07u << 3 * face;
}

static inline guint32
ponder_turns_of_axis (guint axis)
{
  return 07007u << 3 * axis;
}

/* The turns worth making after `turn`. Opposite faces commute, so U may precede D but not follow.
 */
static inline guint32
ponder_turns_after (guint turn)
{
  guint32 face = ponder_turns_of_face (turn / 3);

  return PONDER_TURNS_ALL & ~(face | face >> 9);
}

/* Phase 1 ends with a move that phase 2 lacks, or it would have ended sooner. For the same reason
 * that move does not follow a half turn on its own axis. */
static inline guint32
ponder_turns_ending_phase_1_after (guint turn)
{
  return PONDER_TURNS_SIDE_QUARTERS & ~(turn % 3 == 1 ? ponder_turns_of_axis (turn / 3 % 3) : 0);
}

/* Removes the first turn from a set that is not empty. */
static inline guint
ponder_turns_take (guint32 *turns)
{
  guint turn = __builtin_ctz (*turns);

  *turns &= *turns - 1;
  return turn;
}

#define PONDER_MAX_TURNS 23

typedef struct
{
  guint8 length;
  guint8 turns[PONDER_MAX_TURNS];
} PonderTurnList;

/* Adds a turn, or merges it with one of the same face that it can be moved next to. */
void ponder_turn_list_add (PonderTurnList *self, guint turn);

/* Its length in face turns, or else in quarter turns. */
int ponder_turn_list_cost (const PonderTurnList *self, gboolean in_quarters);

/* Appends it to a solution's moves. */
void ponder_turn_list_write (const PonderTurnList *self, GArray *moves);

/* For a solver's `prepare`: refuses any size but 3, in the name of `algorithm`. */
gboolean ponder_cubie_check_size (const PonderCubeSettings *settings, const char *algorithm,
                                  GError **error);
