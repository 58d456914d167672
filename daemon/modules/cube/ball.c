#include "daemon/modules/cube/ball.h"

#include "daemon/modules/cube/places.h"

gboolean
ponder_cube_ball_init (PonderCubeBall *self, const PonderCubeSpace *space, PonderMonitor *monitor)
{
  *self = (PonderCubeBall){ space };
  return ponder_state_set_init (&self->states, space->states.n_words, monitor)
         && ponder_state_set_add (&self->states, space->states.start) != PONDER_NO_STATE;
}

void
ponder_cube_ball_clear (PonderCubeBall *self)
{
  ponder_state_set_clear (&self->states);
}

/* The state that stands for `state`, which is that or lies in `room`. */
static const guint64 *
represent (const PonderCubeBall *self, const guint64 *state, PonderPlaces *room, guint *n_cubes)
{
  guint size = (guint) self->space->size;

  *n_cubes = 1;
  if (size > 3)
    return state;
  *room = ponder_places_least_image (ponder_places_from_state (state, size), size, n_cubes);
  return room->words;
}

static gboolean
report (const PonderCubeBall *self, PonderMonitor *monitor)
{
  ponder_monitor_metric (monitor, "expanded", self->n_expanded);
  ponder_monitor_metric (monitor, "created",
                         1 + (double) self->n_expanded * self->space->twists->len);
  ponder_monitor_metric (monitor, "frontier", self->states.count - self->n_expanded);
  ponder_monitor_metric (monitor, "bound", self->radius);
  return ponder_monitor_report (monitor, NAN);
}

gboolean
ponder_cube_ball_widen (PonderCubeBall *self, gboolean reports, PonderMonitor *monitor,
                        guint64 *count)
{
  const PonderStateSpace *space = &self->space->states;
  g_autofree guint64 *children = g_new (guint64, (gsize) space->max_children * space->n_words);
  g_autofree guint *n_cubes = g_new (guint, space->max_children);

  *count = 0;
  self->radius++;
  for (guint32 end = self->states.count; self->n_expanded < end; self->n_expanded++)
    {
      if (reports ? ponder_monitor_due (monitor) && !report (self, monitor)
                  : ponder_monitor_stopped (monitor) != PONDER_STOP_NONE)
        return FALSE;

      guint n_children = space->successors (ponder_state_set_get (&self->states, self->n_expanded),
                                            children, space->data);
      for (gsize i = 0; i < n_children; i++)
        {
          PonderPlaces room;
          guint64 *child = children + i * space->n_words;
          ponder_state_copy (child, represent (self, child, &room, &n_cubes[i]), space->n_words);
          ponder_state_set_prefetch (&self->states, child, 1);
        }
      for (gsize i = 0; i < n_children; i++)
        {
          guint32 n_known = self->states.count;
          guint32 node = ponder_state_set_add (&self->states, children + i * space->n_words);
          if (node == PONDER_NO_STATE)
            return FALSE;
          if (node < n_known)
            continue;
          ponder_state_set_note (&self->states, node)->depth = self->radius;
          *count += n_cubes[i];
        }
    }
  return TRUE;
}

guint32
ponder_cube_ball_distance (const PonderCubeBall *self, const guint64 *state)
{
  PonderPlaces room;
  guint n_cubes;
  guint32 node = ponder_state_set_find (&self->states, represent (self, state, &room, &n_cubes));

  return node != PONDER_NO_STATE ? ponder_state_set_note (&self->states, node)->depth
                                 : PONDER_DEAD_END;
}
