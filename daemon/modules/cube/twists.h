/* The moves of a search, and the way back from them to moves that a person would make.
 *
 * A search holds part of the cube still, so that no two of its states differ only in which way is
 * up: the centres of a 3×3×3, and the DBL corner of any other size. Where a person would turn a
 * layer that holds that part, the search turns all the other layers the other way. */
#pragma once

#include "common/problems/cube/moves.h"

/* Up to this size, the face and quarter metrics try every block of layers. Above it there are so
 * many that only single layers are tried. */
#define PONDER_TWISTS_MAX_BLOCK_SIZE 6

typedef struct
{
  guint8 axis, quarters;
  guint32 layers; /* a bit for each, from R, U or F */
} PonderTwist;

static inline guint32
ponder_twist_block (int first, int last)
{
  return (G_MAXUINT32 >> (31 - last + first)) << first;
}

static inline gboolean
ponder_twist_is_block (guint32 layers)
{
  return layers != 0
         && layers == ponder_twist_block (__builtin_ctz (layers), 31 - __builtin_clz (layers));
}

/* The twists that cost 1. Each one's inverse and mirror images are among them. */
GArray *ponder_twists_list (int size, PonderCubeMetric metric);

/* Whether those are all that the metric has, so that a shortest path is a shortest solution. */
gboolean ponder_twists_are_complete (int size, PonderCubeMetric metric);

/* Writes, for each facelet, where the twist takes it. */
void ponder_twist_targets (int size, PonderTwist twist, guint16 *targets);

/* Appends a move for each twist, turning the fewer layers, and no rotation. A twist's layers, or
 * else all the others, must be one block. */
void ponder_twists_to_moves (int size, const PonderTwist *twists, guint count, GArray *moves);

/* Writes the cube's facelets with its colours renamed, so that the DBL corner is at home. */
void ponder_twists_recolour (const PonderCube *cube, guint8 *facelets);
