/* Ways to hold a 3×3×3 differently, or to see it in a mirror, and then rename its colours after
 * the centres. The image of a cube is solved by the image of its solution. */
#pragma once

#include "common/problems/cube/cubie.h"

/* The first 8 keep every axis, and the first 16 keep that of U and D. Number 0 changes nothing. */
#define PONDER_CUBIE_SYMMETRIES 32

typedef struct
{
  PonderCubie places; /* where each place goes, and to which of its sides the first side goes */
  gboolean mirrors;
  guint8 images[PONDER_CUBIE_TURNS];    /* of each turn */
  guint8 originals[PONDER_CUBIE_TURNS]; /* of each image */
} PonderCubieSymmetry;

const PonderCubieSymmetry *ponder_cubie_symmetry (guint number);

/* The number of a rotation that stands the cube on `axis`, which is `face % 3`. */
static inline guint
ponder_cubie_stand_on (guint axis)
{
  return axis == 0 ? 0 : 8 + 8 * axis;
}

PonderCubie ponder_cubie_image (const PonderCubie *cube, guint symmetry);
