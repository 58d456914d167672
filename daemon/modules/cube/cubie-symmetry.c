#include "daemon/modules/cube/cubie-symmetry.h"

/* A symmetry's number is 8 times its row here, which says where each axis goes, and then a bit for
 * each axis whose faces change places. */
static const guint8 axis_images[][3] = { { 0, 1, 2 }, { 0, 2, 1 }, { 2, 0, 1 }, { 1, 2, 0 } };

static guint
carry_face (guint number, guint face)
{
  guint axis = face % 3;

  return axis_images[number / 8][axis] + 3 * ((face / 3) ^ (number >> axis & 1));
}

/* The side of a place that lies on `face`, or `n_sides`. */
static guint
find_side (const guint8 *place, guint n_sides, guint face)
{
  guint side = 0;

  while (side < n_sides && place[side] / 9 != face)
    side++;
  return side;
}

/* Carries the corners or the edges, whose facelets are `n_sides` at a time in `places`. */
static void
carry_places (guint number, const guint8 *places, gsize n_places, guint n_sides, guint8 *targets,
              guint8 *first_sides)
{
  for (gsize from = 0; from < n_places; from++)
    for (gsize to = 0; to < n_places; to++)
      {
        const guint8 *source = places + from * n_sides, *target = places + to * n_sides;
        guint n_shared = 0;

        for (guint side = 0; side < n_sides; side++)
          n_shared += find_side (target, n_sides, carry_face (number, source[side] / 9)) < n_sides;
        if (n_shared == n_sides)
          {
            targets[from] = to;
            first_sides[from] = find_side (target, n_sides, carry_face (number, source[0] / 9));
          }
      }
}

static void
describe (PonderCubieSymmetry *self, guint number)
{
  /* Each reversed axis is a mirror, and so is an exchange of two. */
  self->mirrors = (__builtin_popcount (number % 8) + (number / 8 == 1)) % 2;
  carry_places (number, (const guint8 *) ponder_cubie_corner_facelets, PONDER_CUBIE_CORNERS, 3,
                self->places.corners, self->places.twists);
  carry_places (number, (const guint8 *) ponder_cubie_edge_facelets, PONDER_CUBIE_EDGES, 2,
                self->places.edges, self->places.flips);
  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    {
      guint image = 3 * carry_face (number, turn / 3) + turn % 3;

      self->images[turn] = self->mirrors ? ponder_cubie_undo_turn (image) : image;
      self->originals[self->images[turn]] = turn;
    }
}

static gpointer
describe_all (gpointer symmetries)
{
  for (guint number = 0; number < PONDER_CUBIE_SYMMETRIES; number++)
    describe ((PonderCubieSymmetry *) symmetries + number, number);
  return symmetries;
}

const PonderCubieSymmetry *
ponder_cubie_symmetry (guint number)
{
  static PonderCubieSymmetry symmetries[PONDER_CUBIE_SYMMETRIES];
  static GOnce once = G_ONCE_INIT;

  g_once (&once, describe_all, symmetries);
  return &symmetries[number];
}

PonderCubie
ponder_cubie_image (const PonderCubie *cube, guint symmetry)
{
  const PonderCubieSymmetry *self = ponder_cubie_symmetry (symmetry);
  const PonderCubie *places = &self->places;
  PonderCubie image = { 0 };

  for (guint place = 0; place < PONDER_CUBIE_CORNERS; place++)
    {
      guint piece = cube->corners[place], to = places->corners[place];
      guint twist = self->mirrors ? 3 - cube->twists[place] : cube->twists[place];

      image.corners[to] = places->corners[piece];
      image.twists[to] = (twist + places->twists[place] + 3 - places->twists[piece]) % 3;
    }
  for (guint place = 0; place < PONDER_CUBIE_EDGES; place++)
    {
      guint piece = cube->edges[place], to = places->edges[place];

      image.edges[to] = places->edges[piece];
      image.flips[to] = cube->flips[place] ^ places->flips[place] ^ places->flips[piece];
    }
  return image;
}
