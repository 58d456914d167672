#include "daemon/modules/cube/place-moves.h"

static guint
follow (PonderTwist twist, PonderPieceKind kind, guint place)
{
  const PonderPlaceTables *tables = ponder_place_tables ();
  guint turn = 3 * ponder_cube_axis_face (twist.axis) + twist.quarters - 1;

  if ((twist.layers & 1) != 0)
    place = tables->after[turn][kind][place];
  if ((twist.layers & 4) != 0)
    place = tables->after[ponder_cubie_undo_turn (turn + PONDER_CUBIE_TURNS / 2)][kind][place];
  return place;
}

void
ponder_place_moves_init (PonderPlaceMoves *self, int size, PonderCubeMetric metric)
{
  g_autoptr (GArray) twists = ponder_twists_list (size, metric);

  *self = (PonderPlaceMoves){ twists->len };
  for (guint kind = 0; kind < PONDER_PIECE_KINDS; kind++)
    for (guint place = 0; place < PONDER_PLACES; place++)
      for (guint i = 0; i < twists->len; i++)
        self->after[kind][place][i] = follow (g_array_index (twists, PonderTwist, i), kind, place);
}
