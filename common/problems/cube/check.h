/* Whether turns can solve a cube, and if not, why. */
#pragma once

#include "common/problems/cube/cube.h"

/* An input error gives the cause, and `faulty`, an array of int that may be NULL, gains the
 * facelets to look at. Where any of several pieces could be to blame, they are the likeliest one's.
 */
gboolean ponder_cube_check (const PonderCube *self, GArray *faulty, GError **error);

/* A possible cube with its colours named after faces: those of its centres if its size is odd, and
 * otherwise so that the down-left-back corner is at home. */
PonderCube *ponder_cube_normalise (const PonderCube *self);
