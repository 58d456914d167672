#include "common/problems/cube/cube.h"

/* The directions, as 1 + an axis with a sign, in which a face's columns and rows are counted. */
static const struct
{
  int across, down;
} frames[PONDER_CUBE_N_FACES] = {
  { 1, 3 }, { -3, -2 }, { 1, -2 }, { 1, -3 }, { 3, -2 }, { -1, -2 },
};

static gsize
bytes_for (int size)
{
  return sizeof (PonderCube) + (gsize) ponder_cube_n_facelets (size);
}

PonderCube *
ponder_cube_new (int size)
{
  PonderCube *self = g_malloc0 (bytes_for (size));

  self->size = size;
  g_strlcpy (self->letters, PONDER_CUBE_FACE_LETTERS, sizeof self->letters);
  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    memset (&self->facelets[ponder_cube_facelet (size, face, 0, 0)], face, (gsize) size * size);
  return self;
}

PonderCube *
ponder_cube_copy (const PonderCube *self)
{
  return g_memdup2 (self, bytes_for (self->size));
}

void
ponder_cube_free (PonderCube *self)
{
  g_free (self);
}

static void
set_along (PonderCubePoint *point, int direction, int distance)
{
  point->along[ABS (direction) - 1] = direction > 0 ? distance : -distance;
}

static int
get_along (PonderCubePoint point, int direction)
{
  return direction > 0 ? point.along[direction - 1] : -point.along[-direction - 1];
}

PonderCubePoint
ponder_cube_point (int size, int facelet)
{
  int face = facelet / (size * size);
  PonderCubePoint point = { 0 };

  point.along[ponder_cube_face_axis (face)] = face < PONDER_CUBE_DOWN ? size : -size;
  set_along (&point, frames[face].across, 2 * (facelet % size) + 1 - size);
  set_along (&point, frames[face].down, 2 * (facelet / size % size) + 1 - size);
  return point;
}

int
ponder_cube_facelet_at (int size, PonderCubePoint point)
{
  int axis = ABS (point.along[0]) == size ? 0 : ABS (point.along[1]) == size ? 1 : 2;
  int face = (int) ponder_cube_axis_face (axis) + (point.along[axis] > 0 ? 0 : 3);

  return ponder_cube_facelet (size, face, (get_along (point, frames[face].down) + size - 1) / 2,
                              (get_along (point, frames[face].across) + size - 1) / 2);
}

int
ponder_cube_layer (int size, int facelet, PonderCubeAxis axis)
{
  int layer = (size - ponder_cube_point (size, facelet).along[axis]) / 2;

  return MIN (layer, size - 1);
}

gboolean
ponder_cube_is_solved (const PonderCube *self)
{
  gsize area = (gsize) self->size * self->size;

  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    if (memcmp (&self->facelets[face * area], &self->facelets[face * area + 1], area - 1) != 0)
      return FALSE;
  return TRUE;
}

char *
ponder_cube_write (const PonderCube *self)
{
  int count = ponder_cube_n_facelets (self->size);
  char *text = g_malloc0 ((gsize) count + 1);

  for (int i = 0; i < count; i++)
    text[i] = self->letters[self->facelets[i]];
  return text;
}
