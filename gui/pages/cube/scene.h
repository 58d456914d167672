/* All that a picture of a cube shows. */
#pragma once

#include "common/problems/cube/moves.h"
#include "gui/draw/palette.h"

#define PONDER_CUBE_NO_FACELET (-1)
#define PONDER_CUBE_PLASTIC 0x07070a
#define PONDER_CUBE_USUAL_YAW 0.62
#define PONDER_CUBE_USUAL_PITCH 0.54

typedef struct
{
  const PonderCube *cube;
  double yaw, pitch; /* of the eye, in radians: to the right of the front, and above it */

  /* The layers of `turning` stand `angle` radians on from where `cube` has them. */
  PonderCubeMove turning;
  double angle;

  PonderCubeMove next;  /* shown by arrows, unless its quarters are 0 */
  const GArray *faulty; /* facelets to mark, or NULL */
  int cursor;           /* a facelet, or PONDER_CUBE_NO_FACELET */
} PonderCubeScene;

/* A cube's colours are the same in a light and a dark window. */
static inline PonderColour
ponder_cube_colour (int colour)
{
  static const PonderColour colours[] = {
    0xfafafa, 0xd92b34, 0x1fae58, 0xffdd2b, 0xff8b1f, 0x2368d8
  };

  return colours[colour];
}
