#include "daemon/modules/cube/places.h"

guint
ponder_place_facelet (PonderPieceKind kind, guint place, guint size)
{
  guint facelet = kind == PONDER_CORNERS ? ponder_cubie_corner_facelets[place / 3][place % 3]
                                         : ponder_cubie_edge_facelets[place / 2][place % 2];
  guint row = facelet % 9 / 3 * (size - 1) / 2, column = facelet % 3 * (size - 1) / 2;

  return (facelet / 9 * size + row) * size + column;
}

static void
fill_turns (PonderPlaceTables *self)
{
  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    {
      PonderCubie cube = ponder_cubie_solved;
      ponder_cubie_turn (&cube, turn);
      for (guint place = 0; place < PONDER_PLACES; place++)
        {
          self->after[turn][PONDER_CORNERS][3 * cube.corners[place / 3] + place % 3] =
              (guint8) ponder_place_spin (PONDER_CORNERS, place, cube.twists[place / 3]);
          self->after[turn][PONDER_EDGES][2 * cube.edges[place / 2] + place % 2] =
              (guint8) ponder_place_spin (PONDER_EDGES, place, cube.flips[place / 2]);
        }
    }
}

static void
fill_faces (PonderPlaceTables *self, PonderPieceKind kind)
{
  for (guint place = 0; place < PONDER_PLACES; place++)
    {
      self->face[kind][place] = (guint8) (ponder_place_facelet (kind, place, 3) / 9);
      for (guint steps = 0; steps < ponder_stickers_of (kind); steps++)
        self->slot_faces[kind][ponder_place_spin (kind, place, steps)] |=
            1 << self->face[kind][place];
    }
  for (guint place = 0; place < PONDER_PLACES; place++)
    self->sticker_with[kind][self->face[kind][place]]
                      [self->face[kind][ponder_place_spin (kind, place, 1)]] = (guint8) place;
}

static void
fill_images (const PonderPlaceTables *self, PonderSymmetry *symmetry, PonderPieceKind kind)
{
  guint n_stickers = ponder_stickers_of (kind);
  guint8 *stickers = symmetry->stickers[kind];

  for (guint place = 0; place < PONDER_PLACES; place++)
    {
      guint next = ponder_place_spin (kind, place, symmetry->is_mirror ? n_stickers - 1 : 1);
      stickers[place] = self->sticker_with[kind][symmetry->faces[self->face[kind][place]]]
                                          [symmetry->faces[self->face[kind][next]]];
    }
  for (guint home = 0; home < PONDER_PLACES; home += n_stickers)
    for (guint place = 0; place < PONDER_PLACES; place++)
      symmetry->images[kind][home / n_stickers][place] =
          (guint16) (stickers[home] / n_stickers * PONDER_PLACES
                     + ponder_place_spin (kind, stickers[place],
                                          n_stickers - stickers[home] % n_stickers));
}

/* A symmetry is one of the six orders of the axes, and a choice of axes to reverse. */
static void
fill_symmetry (PonderPlaceTables *self, guint index)
{
  PonderSymmetry *symmetry = &self->symmetries[index];
  guint shift = index % 3, is_odd = index / 3 % 2, reversed = index / 6;

  symmetry->is_mirror = (is_odd + (guint) __builtin_popcount (reversed)) % 2 == 1;
  for (guint axis = 0; axis < 3; axis++)
    {
      guint face = ((is_odd ? 3 - axis : axis) + shift) % 3 + 3 * (reversed >> axis & 1);
      symmetry->faces[axis] = (guint8) face;
      symmetry->faces[axis + 3] = (guint8) ponder_cube_opposite ((int) face);
    }
  for (guint turn = 0; turn < PONDER_CUBIE_TURNS; turn++)
    {
      guint image = 3 * symmetry->faces[turn / 3] + turn % 3;
      symmetry->turns[turn] =
          (guint8) (symmetry->is_mirror ? ponder_cubie_undo_turn (image) : image);
    }
  fill_images (self, symmetry, PONDER_CORNERS);
  fill_images (self, symmetry, PONDER_EDGES);
}

const PonderPlaceTables *
ponder_place_tables (void)
{
  static PonderPlaceTables tables;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      fill_turns (&tables);
      fill_faces (&tables, PONDER_CORNERS);
      fill_faces (&tables, PONDER_EDGES);
      for (guint index = 0; index < PONDER_PLACES_SYMMETRIES; index++)
        fill_symmetry (&tables, index);
      g_once_init_leave (&is_filled, 1);
    }
  return &tables;
}

static inline guint64
put (guint piece, guint place)
{
  return (guint64) place << (PONDER_PLACE_BITS * piece);
}

PonderPlaces
ponder_places_solved (guint size)
{
  PonderPlaces self = { 0 };

  for (guint kind = 0; kind < ponder_places_kinds (size); kind++)
    for (guint piece = 0; piece < ponder_pieces_of (kind); piece++)
      self.words[kind] |= put (piece, piece * ponder_stickers_of (kind));
  return self;
}

PonderPlaces
ponder_places_from_state (const guint64 *state, guint size)
{
  return (PonderPlaces){ { state[PONDER_CORNERS], size == 2 ? 0 : state[PONDER_EDGES] } };
}

PonderPlaces
ponder_places_turn (PonderPlaces self, guint size, guint turn)
{
  const PonderPlaceTables *tables = ponder_place_tables ();
  PonderPlaces turned = { 0 };

  for (guint kind = 0; kind < ponder_places_kinds (size); kind++)
    for (guint piece = 0; piece < ponder_pieces_of (kind); piece++)
      turned.words[kind] |=
          put (piece, tables->after[turn][kind][ponder_place_of (self.words[kind], piece)]);
  return turned;
}

static inline guint64
image_of_word (guint64 word, PonderPieceKind kind, const PonderSymmetry *symmetry)
{
  guint64 image = 0;

  for (guint piece = 0; piece < ponder_pieces_of (kind); piece++)
    {
      guint both = symmetry->images[kind][piece][ponder_place_of (word, piece)];
      image |= put (both / PONDER_PLACES, both % PONDER_PLACES);
    }
  return image;
}

PonderPlaces
ponder_places_image (PonderPlaces self, guint size, const PonderSymmetry *symmetry)
{
  PonderPlaces image = { 0 };

  for (guint kind = 0; kind < ponder_places_kinds (size); kind++)
    image.words[kind] = image_of_word (self.words[kind], kind, symmetry);
  return image;
}

PonderPlaces
ponder_places_least_image (PonderPlaces self, guint size, guint *n_images)
{
  const PonderSymmetry *symmetries = ponder_place_tables ()->symmetries;
  PonderPlaces least = self;
  guint n_least = 1;

  for (guint index = 1; index < ponder_places_symmetries (size); index++)
    {
      guint64 corners = image_of_word (self.words[0], PONDER_CORNERS, &symmetries[index]);
      if (corners > least.words[0])
        continue;

      guint64 edges =
          size == 2 ? 0 : image_of_word (self.words[1], PONDER_EDGES, &symmetries[index]);
      if (corners < least.words[0] || edges < least.words[1])
        {
          least = (PonderPlaces){ { corners, edges } };
          n_least = 0;
        }
      n_least += edges == least.words[1];
    }
  *n_images = ponder_places_symmetries (size) / n_least;
  return least;
}

guint64
ponder_places_read_word (PonderPieceKind kind, guint size, const guint8 *facelets)
{
  const PonderPlaceTables *tables = ponder_place_tables ();
  guint n_stickers = ponder_stickers_of (kind);
  guint64 word = 0;

  for (guint slot = 0; slot < PONDER_PLACES; slot += n_stickers)
    {
      guint home = tables->sticker_with[kind][facelets[ponder_place_facelet (kind, slot, size)]]
                                       [facelets[ponder_place_facelet (kind, slot + 1, size)]];
      word |=
          put (home / n_stickers, ponder_place_spin (kind, slot, n_stickers - home % n_stickers));
    }
  return word;
}

PonderPlaces
ponder_places_from_facelets (guint size, const guint8 *facelets)
{
  PonderPlaces self = { 0 };

  for (guint kind = 0; kind < ponder_places_kinds (size); kind++)
    self.words[kind] = ponder_places_read_word (kind, size, facelets);
  return self;
}

void
ponder_places_to_facelets (PonderPlaces self, guint size, guint8 *facelets)
{
  const PonderPlaceTables *tables = ponder_place_tables ();

  for (guint face = 0; size == 3 && face < PONDER_CUBE_N_FACES; face++)
    facelets[9 * face + 4] = (guint8) face;
  for (guint kind = 0; kind < ponder_places_kinds (size); kind++)
    for (guint home = 0; home < PONDER_PLACES; home++)
      {
        guint n_stickers = ponder_stickers_of (kind);
        guint place =
            ponder_place_spin (kind, ponder_place_of (self.words[kind], home / n_stickers), home);
        facelets[ponder_place_facelet (kind, place, size)] = tables->face[kind][home];
      }
}
