#include "daemon/modules/cube/finish.h"

#include "daemon/modules/cube/ball.h"

struct _PonderFinish
{
  PonderCubeSpace *space;
  PonderCubeBall ball;
};

PonderFinish *
ponder_finish_new (guint size, PonderMonitor *monitor)
{
  g_autoptr (PonderFinish) self = g_new0 (PonderFinish, 1);
  guint64 count;

  self->space =
      ponder_cube_space_new ((int) size, PONDER_CUBE_METRIC_FACE, PONDER_CUBE_MANHATTAN, monitor);
  if (!ponder_cube_ball_init (&self->ball, self->space, monitor))
    return NULL;
  while (self->ball.radius < PONDER_FINISH_RADIUS)
    if (!ponder_cube_ball_widen (&self->ball, FALSE, monitor, &count))
      return NULL;
  return g_steal_pointer (&self);
}

void
ponder_finish_free (PonderFinish *self)
{
  ponder_cube_ball_clear (&self->ball);
  ponder_cube_space_free (self->space);
  g_free (self);
}

guint32
ponder_finish_distance (const PonderFinish *self, PonderPlaces cube)
{
  return ponder_cube_ball_distance (&self->ball, cube.words);
}

void
ponder_finish_solve (const PonderFinish *self, PonderPlaces cube, GByteArray *turns)
{
  guint size = (guint) self->space->size;

  for (guint32 distance = ponder_finish_distance (self, cube); distance > 0; distance--)
    {
      guint8 turn = 0;
      while (ponder_finish_distance (self, ponder_places_turn (cube, size, turn)) >= distance)
        turn++;
      cube = ponder_places_turn (cube, size, turn);
      g_byte_array_append (turns, &turn, 1);
    }
}
