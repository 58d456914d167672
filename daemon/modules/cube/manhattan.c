#include "daemon/modules/cube/manhattan.h"

#define N_ROTATIONS 24

typedef struct
{
  /* Two stickers tell a corner or an edge, and which way round it is. A centre has one, twice. */
  guint16 facelets[2];
  guint8 distances[PONDER_CUBE_N_FACES][PONDER_CUBE_N_FACES]; /* by their colours */
} Slot;

typedef struct
{
  guint end; /* of its slots, which follow those of the orbit before */
  guint reach;
} Orbit;

struct _PonderManhattan
{
  GArray *slots, *orbits;
};

/* The layers that hold a facelet's piece. */
typedef struct
{
  int layers[3];
} Position;

typedef struct
{
  int size, n_facelets;
  Position *positions;
  guint16 *rotations; /* for each, where it takes each facelet */
  gboolean *is_listed;
} Geometry;

static guint
distance_between (const Geometry *geometry, int facelet, int other)
{
  guint sum = 0;

  for (int axis = 0; axis < 3; axis++)
    sum += (guint) abs (geometry->positions[facelet].layers[axis]
                        - geometry->positions[other].layers[axis]);
  return sum;
}

/* Quarter turns about X and Y reach every rotation, and each takes facelet 0 somewhere else. */
static guint16 *
list_rotations (int size)
{
  gsize n_facelets = (gsize) ponder_cube_n_facelets (size);
  guint16 *rotations = g_new0 (guint16, N_ROTATIONS * n_facelets);
  g_autofree guint16 *targets = g_new (guint16, n_facelets);
  g_autofree gboolean *is_met = g_new0 (gboolean, n_facelets);

  for (gsize facelet = 0; facelet < n_facelets; facelet++)
    rotations[facelet] = (guint16) facelet;
  is_met[0] = TRUE;
  for (gsize next = 0, n_met = 1; n_met < N_ROTATIONS; next++)
    {
      const guint16 *before = rotations + next / 2 * n_facelets;
      ponder_cube_move_targets (size, (PonderCubeMove){ next % 2, 0, (guint8) (size - 1), 1 },
                                targets);
      if (is_met[targets[before[0]]])
        continue;

      is_met[targets[before[0]]] = TRUE;
      for (gsize facelet = 0; facelet < n_facelets; facelet++)
        rotations[n_met * n_facelets + facelet] = targets[before[facelet]];
      n_met++;
    }
  return rotations;
}

static Slot
describe_slot (Geometry *geometry, guint16 facelet)
{
  Slot slot = { { facelet, facelet } };
  int area = geometry->size * geometry->size;

  for (int other = 0; other < geometry->n_facelets; other++)
    if (memcmp (&geometry->positions[facelet], &geometry->positions[other], sizeof (Position)) == 0)
      {
        geometry->is_listed[other] = TRUE;
        slot.facelets[1] = other != facelet ? (guint16) other : slot.facelets[1];
      }

  memset (slot.distances, G_MAXUINT8, sizeof slot.distances);
  for (gsize rotation = 0; rotation < N_ROTATIONS; rotation++)
    {
      const guint16 *homes = geometry->rotations + rotation * geometry->n_facelets;
      guint8 *least = &slot.distances[homes[facelet] / area][homes[slot.facelets[1]] / area];
      guint distance = distance_between (geometry, facelet, homes[facelet]);
      *least = (guint8) MIN (*least, distance);
    }
  return slot;
}

static void
add_orbit (PonderManhattan *self, Geometry *geometry, int facelet)
{
  for (gsize rotation = 0; rotation < N_ROTATIONS; rotation++)
    {
      guint16 member = geometry->rotations[rotation * geometry->n_facelets + facelet];
      if (!geometry->is_listed[member])
        {
          Slot slot = describe_slot (geometry, member);
          g_array_append_val (self->slots, slot);
        }
    }

  Orbit orbit = { self->slots->len };
  g_array_append_val (self->orbits, orbit);
}

static void
widen_reach (PonderManhattan *self, const Geometry *geometry, const guint16 *targets)
{
  for (guint i = 0, next = 0; i < self->orbits->len; i++)
    {
      Orbit *orbit = &g_array_index (self->orbits, Orbit, i);
      guint sum = 0;

      for (; next < orbit->end; next++)
        {
          guint16 facelet = g_array_index (self->slots, Slot, next).facelets[0];
          sum += distance_between (geometry, facelet, targets[facelet]);
        }
      orbit->reach = MAX (orbit->reach, sum);
    }
}

PonderManhattan *
ponder_manhattan_new (int size, const GArray *twists)
{
  PonderManhattan *self = g_new (PonderManhattan, 1);
  int n_facelets = ponder_cube_n_facelets (size);
  g_autofree Position *positions = g_new0 (Position, n_facelets);
  g_autofree guint16 *rotations = list_rotations (size);
  g_autofree gboolean *is_listed = g_new0 (gboolean, n_facelets);
  g_autofree guint16 *targets = g_new (guint16, n_facelets);
  Geometry geometry = { size, n_facelets, positions, rotations, is_listed };

  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  self->orbits = g_array_new (FALSE, FALSE, sizeof (Orbit));
  for (int facelet = 0; facelet < n_facelets; facelet++)
    for (guint axis = 0; axis < 3; axis++)
      positions[facelet].layers[axis] = ponder_cube_layer (size, facelet, axis);
  for (int facelet = 0; facelet < n_facelets; facelet++)
    if (!is_listed[facelet])
      add_orbit (self, &geometry, facelet);

  for (guint i = 0; i < twists->len; i++)
    {
      ponder_twist_targets (size, g_array_index (twists, PonderTwist, i), targets);
      widen_reach (self, &geometry, targets);
    }
  return self;
}

void
ponder_manhattan_free (PonderManhattan *self)
{
  g_array_unref (self->slots);
  g_array_unref (self->orbits);
  g_free (self);
}

guint32
ponder_manhattan_estimate (const PonderManhattan *self, const guint8 *facelets)
{
  guint32 most = 0;

  for (guint i = 0, next = 0; i < self->orbits->len; i++)
    {
      Orbit orbit = g_array_index (self->orbits, Orbit, i);
      guint sum = 0;

      for (; next < orbit.end; next++)
        {
          const Slot *slot = &g_array_index (self->slots, Slot, next);
          sum += slot->distances[facelets[slot->facelets[0]]][facelets[slot->facelets[1]]];
        }
      most = MAX (most, (sum + orbit.reach - 1) / orbit.reach);
    }
  return most;
}
