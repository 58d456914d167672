/* Turns of a cube's layers, and the three ways to count them. A sequence is a GArray of moves. */
#pragma once

#include "common/problems/cube/cube.h"

/* The layers from `first` to `last`, counted from 0 at R, U or F, turn as that face does. So L is
 * the last layer of X with 3 quarters, and all the layers together are a rotation. */
typedef struct
{
  guint8 axis;
  guint8 first, last;
  guint8 quarters; /* 1, 2 or 3 */
} PonderCubeMove;

/* Rotations are free in each. */
typedef enum
{
  PONDER_CUBE_METRIC_FACE,    /* any turn of a face, and above size 3 of any block of layers */
  PONDER_CUBE_METRIC_QUARTER, /* the same, but a half turn counts twice */
  PONDER_CUBE_METRIC_SLICE,   /* a quarter turn of any one layer */
} PonderCubeMetric;

/* The layers from `first` to `last` under `face`, from 0, turned clockwise as seen from there. */
PonderCubeMove ponder_cube_block_move (int size, int face, int first, int last, int quarters);

static inline PonderCubeMove
ponder_cube_face_move (int size, int face, int quarters)
{
  return ponder_cube_block_move (size, face, 0, 0, quarters);
}

static inline PonderCubeMove
ponder_cube_move_inverse (PonderCubeMove move)
{
  move.quarters = 4 - move.quarters;
  return move;
}

static inline gboolean
ponder_cube_move_is_rotation (int size, PonderCubeMove move)
{
  return move.first == 0 && move.last == size - 1;
}

/* The face that a move is named after: the nearer one, and for the middle layer L, D or F. */
PonderCubeFace ponder_cube_move_face (int size, PonderCubeMove move);

int ponder_cube_move_cost (int size, PonderCubeMove move, PonderCubeMetric metric);

/* Writes, for each facelet, where the move takes it. */
void ponder_cube_move_targets (int size, PonderCubeMove move, guint16 *targets);

void ponder_cube_turn (PonderCube *self, PonderCubeMove move);
void ponder_cube_apply (PonderCube *self, const GArray *moves);

GArray *ponder_cube_moves_new (void);

static inline PonderCubeMove
ponder_cube_moves_get (const GArray *moves, guint index)
{
  return g_array_index (moves, PonderCubeMove, index);
}

int ponder_cube_moves_cost (int size, const GArray *moves, PonderCubeMetric metric);

/* Makes them the moves that undo them. */
void ponder_cube_moves_invert (GArray *moves);

/* Cancels and merges neighbouring moves about one axis. With `joins`, neighbouring layers that turn
 * alike become one block. */
void ponder_cube_moves_tidy (int size, GArray *moves, gboolean joins);
