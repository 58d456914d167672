/* All that the picture of 2048 shows. */
#pragma once

#include "common/problems/2048/board.h"
#include "common/protocol/json.h"

#define PONDER_2048_NO_CELL PONDER_2048_CELLS

typedef struct
{
  Ponder2048Board board;
  guint score;
  guint n_moves; /* 0 where it is not known */

  /* How the board came about: by `move` from `before`, and by a new tile. Either may be none. */
  Ponder2048Board before;
  Ponder2048Move move;
  guint new_cell;

  /* What a search made of each move, and of each new 2 and 4: NAN for none, and -INFINITY for a
   * certain loss. */
  double values[PONDER_2048_N_MOVES];
  double tile_values[PONDER_2048_CELLS][2];
  Ponder2048Move chosen;
  gboolean values_are_past; /* they are of `before` */
} Ponder2048Scene;

/* A board that holds still, with no values. */
Ponder2048Scene ponder_2048_scene_new (const Ponder2048Board *board, guint score);

/* Makes a move on the scene's board, or puts a tile there. The values go. */
void ponder_2048_scene_slide (Ponder2048Scene *self, Ponder2048Move move);
void ponder_2048_scene_put (Ponder2048Scene *self, Ponder2048Tile tile);

/* Takes the values from a result of `move` or of `place`. */
void ponder_2048_scene_take_values (Ponder2048Scene *self, JsonObject *result);

/* The members `cell` and `tile`. FALSE where they are no new tile. */
gboolean ponder_2048_tile_from (PonderCell cell, gint64 value, Ponder2048Tile *tile);
gboolean ponder_2048_tile_from_json (JsonObject *object, Ponder2048Tile *tile);
