/* Which facelets make up which pieces, at any size. */
#pragma once

#include "common/problems/cube/cube.h"

#define PONDER_CUBE_ORBIT 24

/* The 24 places among which turns can carry a facelet. Each rotation of the cube takes the first to
 * one of them, and they are in the same order of rotations for every orbit and size. */
typedef struct
{
  guint16 at[PONDER_CUBE_ORBIT];
} PonderCubeOrbit;

/* The orbit of the facelet at `row` and `column` of the up face. */
PonderCubeOrbit ponder_cube_orbit (int size, int row, int column);

/* The other facelet of an edge piece. */
int ponder_cube_partner (int size, int facelet);

/* Where a facelet of the 3×3×3 lies on a cube of another size. On one of even size, only those of
 * corners lie anywhere. */
int ponder_cube_embed (int size, int facelet);
