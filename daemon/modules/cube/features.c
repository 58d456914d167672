#include "daemon/modules/cube/features.h"

#include "daemon/algorithms/ties.h"

/* A distance is learnt as (moves - MIDDLE) / UNIT, which is about as large as the other outputs. */
#define DISTANCE_MIDDLE 8
#define DISTANCE_UNIT 4
#define DISTANCE_WEIGHT 0.3F

typedef struct
{
  /* A corner sticker and the next one clockwise make a side. This is the sticker beside that next.
   */
  guint8 neighbours[PONDER_PIECE_KINDS][PONDER_PLACES];

  /* Where a sticker goes in the rotation that takes a given corner sticker to sticker 0. */
  guint8 seen_from[PONDER_PIECE_KINDS][PONDER_PLACES][PONDER_PLACES];
} Sides;

static const Sides *
get_sides (void)
{
  static Sides sides;
  static gsize is_filled;

  if (g_once_init_enter (&is_filled))
    {
      const PonderPlaceTables *tables = ponder_place_tables ();
      const guint8 *faces = tables->face[PONDER_CORNERS];

      for (guint kind = 0; kind < PONDER_PIECE_KINDS; kind++)
        for (guint place = 0; place < PONDER_PLACES; place++)
          {
            sides.neighbours[kind][place] =
                tables->sticker_with[kind][faces[ponder_place_spin (PONDER_CORNERS, place, 1)]]
                                    [faces[place]];
            for (guint index = 0; index < PONDER_PLACES_SYMMETRIES; index++)
              {
                const PonderSymmetry *symmetry = &tables->symmetries[index];
                if (!symmetry->is_mirror && symmetry->stickers[PONDER_CORNERS][place] == 0)
                  memcpy (sides.seen_from[kind][place], symmetry->stickers[kind], PONDER_PLACES);
              }
          }
      g_once_init_leave (&is_filled, 1);
    }
  return &sides;
}

static guint
count_pieces (guint size)
{
  return PONDER_CUBIE_CORNERS + (size == 3 ? PONDER_CUBIE_EDGES : 0);
}

static PonderPieceKind
neighbour_kind (guint size)
{
  return size == 3 ? PONDER_EDGES : PONDER_CORNERS;
}

guint
ponder_cube_features_count (guint size)
{
  return count_pieces (size) + PONDER_PLACES;
}

void
ponder_cube_features_write (PonderPlaces cube, guint size, guint16 *ones)
{
  const Sides *sides = get_sides ();
  PonderPieceKind beside = neighbour_kind (size);
  guint8 shown[PONDER_PIECE_KINDS][PONDER_PLACES] = { 0 }; /* the sticker that lies on each place */
  guint group = 0;

  for (guint kind = 0; kind < ponder_places_kinds (size); kind++)
    for (guint piece = 0; piece < ponder_pieces_of (kind); piece++, group++)
      {
        guint place = ponder_place_of (cube.words[kind], piece);
        ones[group] = (guint16) (group * PONDER_PLACES + place);
        for (guint steps = 0; steps < ponder_stickers_of (kind); steps++)
          shown[kind][ponder_place_spin (kind, place, steps)] =
              (guint8) (piece * ponder_stickers_of (kind) + steps);
      }
  for (guint side = 0; side < PONDER_PLACES; side++, group++)
    ones[group] = (guint16) (group * PONDER_PLACES
                             + sides->seen_from[beside][shown[PONDER_CORNERS][side]]
                                               [shown[beside][sides->neighbours[beside][side]]]);
}

/* Where a symmetry takes each input. A mirror reads a side, and so its neighbour, the other way. */
static void
map_inputs (const PonderSymmetry *symmetry, guint size, guint16 *images)
{
  const guint8 *corners = symmetry->stickers[PONDER_CORNERS];
  PonderPieceKind beside = neighbour_kind (size);
  guint steps = symmetry->is_mirror ? 1 : 0;

  for (guint kind = 0; kind < ponder_places_kinds (size); kind++)
    for (guint piece = 0; piece < ponder_pieces_of (kind); piece++)
      for (guint place = 0; place < PONDER_PLACES; place++)
        *images++ = (guint16) (kind * PONDER_CUBIE_CORNERS * PONDER_PLACES
                               + symmetry->images[kind][piece][place]);
  for (guint side = 0; side < PONDER_PLACES; side++)
    for (guint seen = 0; seen < PONDER_PLACES; seen++)
      {
        guint group =
            count_pieces (size) + corners[ponder_place_spin (PONDER_CORNERS, side, steps)];
        guint neighbour = symmetry->stickers[beside][ponder_place_spin (beside, seen, steps)];
        *images++ = (guint16) (group * PONDER_PLACES
                               + get_sides ()->seen_from[beside][corners[steps]][neighbour]);
      }
}

PonderNetworkShape
ponder_cube_network_shape (guint size)
{
  return (PonderNetworkShape){
    .n_inputs = ponder_cube_features_count (size) * PONDER_PLACES,
    .activation = PONDER_ACTIVATION_RELU,
    .n_heads = 2,
    .heads = { { PONDER_HEAD_SOFTMAX, ponder_places_turns (size), 1 },
               { PONDER_HEAD_SQUARED, 1, DISTANCE_WEIGHT } },
  };
}

static guint
multiply (const PonderSymmetry *symmetries, guint first, guint second)
{
  guint8 faces[PONDER_CUBE_N_FACES];
  guint product = 0;

  for (guint face = 0; face < PONDER_CUBE_N_FACES; face++)
    faces[face] = symmetries[second].faces[symmetries[first].faces[face]];
  while (memcmp (symmetries[product].faces, faces, sizeof faces) != 0)
    product++;
  return product;
}

/* The symmetries, a bit for each, that those in `members` generate. */
static guint64
close_group (const PonderSymmetry *symmetries, guint64 members)
{
  for (guint64 before = 0; before != members;)
    {
      before = members;
      for (guint64 firsts = before; firsts != 0; firsts &= firsts - 1)
        for (guint64 seconds = before; seconds != 0; seconds &= seconds - 1)
          members |= G_GUINT64_CONSTANT (1)
                     << multiply (symmetries, __builtin_ctzll (firsts), __builtin_ctzll (seconds));
    }
  return members;
}

static gboolean
divides_layers (const PonderNetworkShape *shape, guint order)
{
  for (guint i = 0; i < shape->n_hidden; i++)
    if (shape->hidden[i] % order != 0)
      return FALSE;
  return TRUE;
}

/* Takes in each symmetry that leaves the group's order a divisor of the widths, and gives the
 * order. */
static guint
choose_group (const PonderNetworkShape *shape, guint size, guint8 *members)
{
  const PonderSymmetry *symmetries = ponder_place_tables ()->symmetries;
  guint64 group = 1;
  guint order = 0;

  for (guint index = 1; index < ponder_places_symmetries (size); index++)
    if ((group >> index & 1) == 0)
      {
        guint64 larger = close_group (symmetries, group | G_GUINT64_CONSTANT (1) << index);
        group = divides_layers (shape, (guint) __builtin_popcountll (larger)) ? larger : group;
      }
  for (; group != 0; group &= group - 1)
    members[order++] = (guint8) __builtin_ctzll (group);
  return order;
}

guint
ponder_cube_network_tie (PonderNetwork *network, guint size, PonderMonitor *monitor)
{
  const PonderSymmetry *symmetries = ponder_place_tables ()->symmetries;
  guint8 members[PONDER_PLACES_SYMMETRIES];
  gsize order = choose_group (&network->shape, size, members);
  gsize n_inputs = network->shape.n_inputs, n_turns = ponder_places_turns (size);
  g_autofree guint16 *products = g_new (guint16, order * order);
  g_autofree guint16 *inputs = g_new (guint16, order * n_inputs);
  g_autofree guint16 *outputs = g_new (guint16, order * (n_turns + 1));

  for (gsize i = 0; i < order; i++)
    {
      const PonderSymmetry *symmetry = &symmetries[members[i]];
      map_inputs (symmetry, size, inputs + i * n_inputs);
      for (gsize output = 0; output <= n_turns; output++)
        outputs[i * (n_turns + 1) + output] =
            (guint16) (output < n_turns ? symmetry->turns[output] : output);
      for (gsize other = 0; other < order; other++)
        {
          const guint8 *product =
              memchr (members, (int) multiply (symmetries, members[other], members[i]), order);
          products[i * order + other] = (guint16) (product - members);
        }
    }

  PonderGroupAction group = { (guint) order, products, inputs, outputs };
  return order == 1 || ponder_network_tie (network, &group, monitor) ? (guint) order : 0;
}

gboolean
ponder_cube_samples_init (PonderSamples *self, guint size, gsize count, PonderMonitor *monitor)
{
  *self = (PonderSamples){ .n_ones = ponder_cube_features_count (size),
                           .n_targets = 2,
                           .count = count };
  return ponder_samples_allocate (self, monitor);
}

void
ponder_cube_samples_set (PonderSamples *self, gsize index, guint size, PonderPlaces cube,
                         guint turn, guint distance)
{
  ponder_cube_features_write (cube, size, self->ones + index * self->n_ones);
  self->targets[2 * index] = (float) turn;
  self->targets[2 * index + 1] = ((float) distance - DISTANCE_MIDDLE) / DISTANCE_UNIT;
}

float
ponder_cube_outputs_distance (const float *outputs, guint size)
{
  return outputs[ponder_places_turns (size)] * DISTANCE_UNIT + DISTANCE_MIDDLE;
}
