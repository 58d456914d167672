#include "common/problems/cube/moves.h"

/* An outer layer has a ring of four strips, and a face. */
#define MOST_CYCLES (PONDER_CUBE_MAX_SIZE + PONDER_CUBE_MAX_SIZE * PONDER_CUBE_MAX_SIZE / 4)

/* A quarter turn takes each of these facelets to the next. */
typedef struct
{
  int at[4];
} Cycle;

PonderCubeMove
ponder_cube_block_move (int size, int face, int first, int last, int quarters)
{
  guint8 axis = ponder_cube_face_axis (face);

  if (face < PONDER_CUBE_DOWN)
    return (PonderCubeMove){ axis, first, last, quarters };
  return (PonderCubeMove){ axis, size - 1 - last, size - 1 - first, 4 - quarters };
}

PonderCubeFace
ponder_cube_move_face (int size, PonderCubeMove move)
{
  gboolean is_middle = move.first == move.last && 2 * move.first + 1 == size;
  gboolean is_far = move.first + move.last >= size || (is_middle && move.axis != PONDER_CUBE_Z);
  PonderCubeFace face = ponder_cube_axis_face (move.axis);

  return is_far ? ponder_cube_opposite (face) : face;
}

int
ponder_cube_move_cost (int size, PonderCubeMove move, PonderCubeMetric metric)
{
  int cost = move.quarters == 2 && metric != PONDER_CUBE_METRIC_FACE ? 2 : 1;

  if (ponder_cube_move_is_rotation (size, move))
    return 0;
  if (metric == PONDER_CUBE_METRIC_SLICE)
    return cost * (move.last - move.first + 1);

  /* The middle of a 3×3×3 is turned by turning the faces on both sides. */
  return size == 3 && move.first == 1 && move.last == 1 ? 2 * cost : cost;
}

static Cycle
ring_cycle (int size, int axis, int layer, int place)
{
  int far = size - 1 - layer, back = size - 1 - place;

#define AT(face, row, column) ponder_cube_facelet (size, PONDER_CUBE_##face, row, column)
  if (axis == PONDER_CUBE_X)
    return (Cycle){ { AT (FRONT, place, far), AT (UP, place, far), AT (BACK, back, layer),
                      AT (DOWN, place, far) } };
  if (axis == PONDER_CUBE_Y)
    return (Cycle){ { AT (FRONT, layer, place), AT (LEFT, layer, place), AT (BACK, layer, place),
                      AT (RIGHT, layer, place) } };
  return (Cycle){ { AT (UP, far, place), AT (RIGHT, place, layer), AT (DOWN, layer, back),
                    AT (LEFT, back, far) } };
#undef AT
}

static int
list_cycles (int size, int axis, int layer, Cycle *cycles)
{
  int count = 0, end = size - 1;

  for (int place = 0; place < size; place++)
    cycles[count++] = ring_cycle (size, axis, layer, place);
  if (layer > 0 && layer < end)
    return count;

  /* The far face turns anticlockwise, as seen from its own side. */
  int face = (int) ponder_cube_axis_face (axis) + (layer == 0 ? 0 : 3), next = layer == 0 ? 1 : 3;
  for (int row = 0; row < size / 2; row++)
    for (int column = 0; column < (size + 1) / 2; column++)
      {
        int *at = cycles[count++].at;

        at[0] = ponder_cube_facelet (size, face, row, column);
        at[next] = ponder_cube_facelet (size, face, column, end - row);
        at[2] = ponder_cube_facelet (size, face, end - row, end - column);
        at[4 - next] = ponder_cube_facelet (size, face, end - column, row);
      }
  return count;
}

void
ponder_cube_move_targets (int size, PonderCubeMove move, guint16 *targets)
{
  Cycle cycles[MOST_CYCLES];

  for (int i = 0; i < ponder_cube_n_facelets (size); i++)
    targets[i] = (guint16) i;
  for (int layer = move.first; layer <= move.last; layer++)
    for (int i = list_cycles (size, move.axis, layer, cycles) - 1; i >= 0; i--)
      for (int side = 0; side < 4; side++)
        targets[cycles[i].at[side]] = (guint16) cycles[i].at[(side + move.quarters) % 4];
}

void
ponder_cube_turn (PonderCube *self, PonderCubeMove move)
{
  Cycle cycles[MOST_CYCLES];

  for (int layer = move.first; layer <= move.last; layer++)
    for (int i = list_cycles (self->size, move.axis, layer, cycles) - 1; i >= 0; i--)
      {
        guint8 colours[4];

        for (int side = 0; side < 4; side++)
          colours[(side + move.quarters) % 4] = self->facelets[cycles[i].at[side]];
        for (int side = 0; side < 4; side++)
          self->facelets[cycles[i].at[side]] = colours[side];
      }
}

void
ponder_cube_apply (PonderCube *self, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    ponder_cube_turn (self, ponder_cube_moves_get (moves, i));
}

GArray *
ponder_cube_moves_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PonderCubeMove));
}

int
ponder_cube_moves_cost (int size, const GArray *moves, PonderCubeMetric metric)
{
  int cost = 0;

  for (guint i = 0; i < moves->len; i++)
    cost += ponder_cube_move_cost (size, ponder_cube_moves_get (moves, i), metric);
  return cost;
}

void
ponder_cube_moves_invert (GArray *moves)
{
  for (guint i = 0; 2 * i < moves->len; i++)
    {
      guint other = moves->len - 1 - i;
      PonderCubeMove move = ponder_cube_moves_get (moves, i);

      g_array_index (moves, PonderCubeMove, i) =
          ponder_cube_move_inverse (ponder_cube_moves_get (moves, other));
      g_array_index (moves, PonderCubeMove, other) = ponder_cube_move_inverse (move);
    }
}

/* Replaces the moves about `move`'s axis at the end of `moves` with their sum and its. */
static void
append_merged (int size, GArray *moves, PonderCubeMove move, gboolean joins)
{
  guint8 quarters[PONDER_CUBE_MAX_SIZE] = { 0 }, axis = move.axis;

  for (g_array_append_val (moves, move); moves->len > 0; g_array_set_size (moves, moves->len - 1))
    {
      move = ponder_cube_moves_get (moves, moves->len - 1);
      if (move.axis != axis)
        break;
      for (int layer = move.first; layer <= move.last; layer++)
        quarters[layer] = (quarters[layer] + move.quarters) % 4;
    }
  for (int first = 0; first < size; first = move.last + 1)
    {
      move = (PonderCubeMove){ axis, first, first, quarters[first] };
      while (joins && move.last + 1 < size && quarters[move.last + 1] == move.quarters)
        move.last++;
      if (move.quarters > 0)
        g_array_append_val (moves, move);
    }
}

void
ponder_cube_moves_tidy (int size, GArray *moves, gboolean joins)
{
  g_autoptr (GArray) given = g_array_copy (moves);

  g_array_set_size (moves, 0);
  for (guint i = 0; i < given->len; i++)
    append_merged (size, moves, ponder_cube_moves_get (given, i), joins);
}
