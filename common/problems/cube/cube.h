/* An N×N×N cube, as the colours of its facelets.
 *
 * The faces come in the order URFDLB. Each is read row by row as it lies in the usual net, where U
 * has B above it and D has F above it. */
#pragma once

#include "common/base/error.h"

#define PONDER_CUBE_MIN_SIZE 2
#define PONDER_CUBE_MAX_SIZE 32
#define PONDER_CUBE_MAX_FACELETS (6 * PONDER_CUBE_MAX_SIZE * PONDER_CUBE_MAX_SIZE)
#define PONDER_CUBE_FACE_LETTERS "URFDLB"

/* Opposite faces are three apart. */
typedef enum
{
  PONDER_CUBE_UP,
  PONDER_CUBE_RIGHT,
  PONDER_CUBE_FRONT,
  PONDER_CUBE_DOWN,
  PONDER_CUBE_LEFT,
  PONDER_CUBE_BACK,
  PONDER_CUBE_N_FACES,
} PonderCubeFace;

/* They point right, up and to the front. */
typedef enum
{
  PONDER_CUBE_X,
  PONDER_CUBE_Y,
  PONDER_CUBE_Z,
} PonderCubeAxis;

typedef struct
{
  int size;
  char letters[PONDER_CUBE_N_FACES + 1]; /* how each colour is written */
  guint8 facelets[];                     /* colours, from 0 to 5 */
} PonderCube;

/* The middle of a facelet, from the middle of the cube, in halves of a piece's width. So it is
 * ±size along its face's axis, and 1 - size, 3 - size, … size - 1 along the other two. */
typedef struct
{
  int along[3];
} PonderCubePoint;

/* Solved, with each face in the colour of its own number. */
PonderCube *ponder_cube_new (int size);
PonderCube *ponder_cube_copy (const PonderCube *self);
void ponder_cube_free (PonderCube *self);

static inline int
ponder_cube_n_facelets (int size)
{
  return PONDER_CUBE_N_FACES * size * size;
}

static inline int
ponder_cube_facelet (int size, int face, int row, int column)
{
  return (face * size + row) * size + column;
}

static inline PonderCubeFace
ponder_cube_opposite (int face)
{
  return (PonderCubeFace) ((face + 3) % PONDER_CUBE_N_FACES);
}

static inline PonderCubeAxis
ponder_cube_face_axis (int face)
{
  return face % 3 == PONDER_CUBE_UP      ? PONDER_CUBE_Y
         : face % 3 == PONDER_CUBE_RIGHT ? PONDER_CUBE_X
                                         : PONDER_CUBE_Z;
}

/* R, U or F. */
static inline PonderCubeFace
ponder_cube_axis_face (int axis)
{
  return axis == PONDER_CUBE_X   ? PONDER_CUBE_RIGHT
         : axis == PONDER_CUBE_Y ? PONDER_CUBE_UP
                                 : PONDER_CUBE_FRONT;
}

PonderCubePoint ponder_cube_point (int size, int facelet);
int ponder_cube_facelet_at (int size, PonderCubePoint point);

/* The layer that holds a facelet, from 0 at R, U or F. */
int ponder_cube_layer (int size, int facelet, PonderCubeAxis axis);

/* Whether each face is of one colour. */
gboolean ponder_cube_is_solved (const PonderCube *self);

/* A letter for each facelet. */
char *ponder_cube_write (const PonderCube *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderCube, ponder_cube_free)
