#include "gui/pages/2048/scene.h"

#include <math.h>

#include "common/problems/2048/format.h"

Ponder2048Scene
ponder_2048_scene_new (const Ponder2048Board *board, guint score)
{
  Ponder2048Scene self = { .board = *board,
                           .score = score,
                           .before = *board,
                           .move = PONDER_2048_N_MOVES,
                           .new_cell = PONDER_2048_NO_CELL,
                           .values = { NAN, NAN, NAN, NAN },
                           .chosen = PONDER_2048_N_MOVES };

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    self.tile_values[cell][0] = self.tile_values[cell][1] = NAN;
  return self;
}

void
ponder_2048_scene_slide (Ponder2048Scene *self, Ponder2048Move move)
{
  Ponder2048Slide slide = ponder_2048_slide (&self->board, move);

  *self = ponder_2048_scene_new (&self->board, self->score + slide.score);
  self->board = slide.board;
  self->move = move;
}

void
ponder_2048_scene_put (Ponder2048Scene *self, Ponder2048Tile tile)
{
  Ponder2048Scene placed = ponder_2048_scene_new (&self->board, self->score);

  placed.before = self->before;
  placed.move = self->move;
  placed.board.ranks[tile.cell] = tile.rank;
  placed.new_cell = tile.cell;
  *self = placed;
}

gboolean
ponder_2048_tile_from (PonderCell cell, gint64 value, Ponder2048Tile *tile)
{
  *tile = (Ponder2048Tile){ (guint8) (cell.row * PONDER_2048_SIDE + cell.column),
                            (guint8) (value / 2) };
  return ponder_cell_is_inside (cell, PONDER_2048_SIDE, PONDER_2048_SIDE)
         && (value == 2 || value == 4);
}

gboolean
ponder_2048_tile_from_json (JsonObject *object, Ponder2048Tile *tile)
{
  return ponder_2048_tile_from (ponder_json_cell (object, "cell"),
                                ponder_json_integer (object, "tile", 0), tile);
}

void
ponder_2048_scene_take_values (Ponder2048Scene *self, JsonObject *result)
{
  JsonObject *of_moves = ponder_json_object (result, "values");
  JsonArray *of_tiles = ponder_json_array (result, "values");
  Ponder2048Tile tile;

  self->chosen = ponder_2048_move_from_name (ponder_json_string (result, "move", NULL));
  for (Ponder2048Move move = 0; of_moves != NULL && move < PONDER_2048_N_MOVES; move++)
    if (json_object_has_member (of_moves, ponder_2048_move_name (move)))
      self->values[move] = ponder_json_number (of_moves, ponder_2048_move_name (move), -INFINITY);
  for (guint i = 0; i < ponder_json_length (of_tiles); i++)
    {
      JsonObject *item = ponder_node_object (json_array_get_element (of_tiles, i));
      if (ponder_2048_tile_from_json (item, &tile))
        self->tile_values[tile.cell][tile.rank - 1] = ponder_json_number (item, "value", -INFINITY);
    }
}
