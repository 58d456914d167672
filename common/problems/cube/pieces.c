#include "common/problems/cube/pieces.h"

static PonderCubePoint
rotate (PonderCubePoint point, int axis)
{
  PonderCubePoint turned = point;

  turned.along[(axis + 1) % 3] = point.along[(axis + 2) % 3];
  turned.along[(axis + 2) % 3] = -point.along[(axis + 1) % 3];
  return turned;
}

PonderCubeOrbit
ponder_cube_orbit (int size, int row, int column)
{
  PonderCubePoint point =
      ponder_cube_point (size, ponder_cube_facelet (size, PONDER_CUBE_UP, row, column));
  PonderCubeOrbit orbit;

  for (int spin = 0; spin < 4; spin++)
    {
      /* Each tip brings the facelet to a face where it has not been: B, D, F, then L and R. */
      static const char *const tips[] = { "", "X", "X", "X", "Y", "YY" };
      PonderCubePoint tipped = point;

      for (int tip = 0; tip < PONDER_CUBE_N_FACES; tip++)
        {
          for (const char *axis = tips[tip]; *axis != '\0'; axis++)
            tipped = rotate (tipped, *axis - 'X');
          orbit.at[4 * tip + spin] = (guint16) ponder_cube_facelet_at (size, tipped);
        }
      point = rotate (point, PONDER_CUBE_Y);
    }
  return orbit;
}

int
ponder_cube_partner (int size, int facelet)
{
  PonderCubePoint point = ponder_cube_point (size, facelet);

  for (int axis = 0; axis < 3; axis++)
    {
      int *along = &point.along[axis], sign = *along > 0 ? 1 : -1;

      if (ABS (*along) >= size - 1)
        *along += ABS (*along) == size ? -sign : sign;
    }
  return ponder_cube_facelet_at (size, point);
}

int
ponder_cube_embed (int size, int facelet)
{
  return ponder_cube_facelet (size, facelet / 9, facelet / 3 % 3 * (size - 1) / 2,
                              facelet % 3 * (size - 1) / 2);
}
