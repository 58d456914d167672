#include "daemon/modules/cube/walks.h"

#include "daemon/modules/cube/twists.h"

PonderPlaces
ponder_walk (guint size, guint length, PonderRandom *random, guint8 *turns)
{
  PonderPlaces cube = ponder_places_solved (size);

  for (guint made = 0, barred = 0; made < length;)
    {
      guint turn = ponder_random_below (random, ponder_places_turns (size));
      if ((barred >> turn / 3 & 1) != 0)
        continue;
      barred = ponder_walk_bar (barred, turn);
      cube = ponder_places_turn (cube, size, turn);
      turns[made++] = (guint8) turn;
    }
  return cube;
}

PonderCubeMove
ponder_turn_to_move (guint size, guint turn)
{
  return ponder_cube_face_move ((int) size, (int) turn / 3, (int) turn % 3 + 1);
}

guint
ponder_turns_from_move (guint size, PonderCubeMove move, guint8 turns[2])
{
  guint32 layers = ponder_twist_block (move.first, move.last);
  guint turn = 3 * ponder_cube_axis_face (move.axis) + move.quarters - 1, count = 0;

  /* On both sizes, layer 1 is the one that is held still. */
  if ((layers & 2) != 0)
    {
      layers ^= ponder_twist_block (0, (int) size - 1);
      turn = ponder_cubie_undo_turn (turn);
    }
  if ((layers & 1) != 0)
    turns[count++] = (guint8) turn;
  if ((layers & 4) != 0)
    turns[count++] = (guint8) ponder_cubie_undo_turn (turn + PONDER_CUBIE_TURNS / 2);
  return count;
}
