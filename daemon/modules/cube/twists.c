#include "daemon/modules/cube/twists.h"

#include "daemon/modules/cube/places.h"

gboolean
ponder_twists_are_complete (int size, PonderCubeMetric metric)
{
  return size <= PONDER_TWISTS_MAX_BLOCK_SIZE || metric == PONDER_CUBE_METRIC_SLICE;
}

static gboolean
is_tried (int size, PonderCubeMetric metric, int first, int last)
{
  gboolean takes_blocks =
      metric != PONDER_CUBE_METRIC_SLICE && size <= PONDER_TWISTS_MAX_BLOCK_SIZE;

  if (size == 3)
    return first == last && (first != 1 || metric == PONDER_CUBE_METRIC_SLICE);

  /* The block of all layers but the last stands for that one. */
  return last < size - 1 && (takes_blocks || first == last || last - first == size - 2);
}

GArray *
ponder_twists_list (int size, PonderCubeMetric metric)
{
  GArray *twists = g_array_new (FALSE, FALSE, sizeof (PonderTwist));
  guint8 stride = metric == PONDER_CUBE_METRIC_FACE ? 1 : 2;

  for (guint8 axis = 0; axis < 3; axis++)
    for (int first = 0; first < size; first++)
      for (int last = first; last < size; last++)
        for (guint8 quarters = 1; quarters < 4 && is_tried (size, metric, first, last);
             quarters += stride)
          {
            PonderTwist twist = { axis, quarters, ponder_twist_block (first, last) };
            if (size == 3 && first == 1)
              twist.layers ^= ponder_twist_block (0, 2);
            g_array_append_val (twists, twist);
          }
  return twists;
}

void
ponder_twist_targets (int size, PonderTwist twist, guint16 *targets)
{
  ponder_cube_move_targets (
      size, (PonderCubeMove){ twist.axis, 0, (guint8) (size - 1), twist.quarters }, targets);
  for (int facelet = 0; facelet < ponder_cube_n_facelets (size); facelet++)
    if ((twist.layers >> ponder_cube_layer (size, facelet, twist.axis) & 1) == 0)
      targets[facelet] = (guint16) facelet;
}

/* `held` gives, for each face as the search sees it, the face of the cube in the hand. */
static void
rotate_view (int held[PONDER_CUBE_N_FACES], PonderTwist twist)
{
  guint16 targets[PONDER_CUBE_N_FACES * 4];
  int before[PONDER_CUBE_N_FACES];

  memcpy (before, held, sizeof before);
  ponder_cube_move_targets (2, (PonderCubeMove){ twist.axis, 0, 1, twist.quarters }, targets);
  for (gsize face = 0; face < PONDER_CUBE_N_FACES; face++)
    held[targets[4 * face] / 4] = before[face];
}

void
ponder_twists_to_moves (int size, const PonderTwist *twists, guint count, GArray *moves)
{
  int held[PONDER_CUBE_N_FACES] = { 0, 1, 2, 3, 4, 5 };

  for (guint i = 0; i < count; i++)
    {
      guint32 layers = twists[i].layers, others = layers ^ ponder_twist_block (0, size - 1);
      int face = held[ponder_cube_axis_face (twists[i].axis)], quarters = twists[i].quarters;

      if (!ponder_twist_is_block (layers)
          || (ponder_twist_is_block (others) && 2 * __builtin_popcount (layers) > size))
        {
          layers = others;
          quarters = 4 - quarters;
          rotate_view (held, twists[i]);
        }

      PonderCubeMove move = ponder_cube_block_move (size, face, __builtin_ctz (layers),
                                                    31 - __builtin_clz (layers), quarters);
      g_array_append_val (moves, move);
    }
}

void
ponder_twists_recolour (const PonderCube *cube, guint8 *facelets)
{
  guint8 names[PONDER_CUBE_N_FACES] = { 0 };

  for (guint sticker = 0; sticker < 3; sticker++)
    {
      int facelet = (int) ponder_place_facelet (
          PONDER_CORNERS, 3 * PONDER_PLACES_FIXED_CORNER + sticker, (guint) cube->size);
      int face = facelet / (cube->size * cube->size);
      names[cube->facelets[facelet]] = (guint8) face;
      names[ponder_cube_opposite (cube->facelets[facelet])] = (guint8) ponder_cube_opposite (face);
    }
  for (int facelet = 0; facelet < ponder_cube_n_facelets (cube->size); facelet++)
    facelets[facelet] = names[cube->facelets[facelet]];
}
