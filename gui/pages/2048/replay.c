#include "gui/pages/2048/replay.h"

#include <math.h>

#include "common/problems/2048/format.h"

static Ponder2048Move
move_of (PonderStep step)
{
  return ponder_2048_move_from_name (ponder_step_string (step, "move"));
}

static gboolean
tile_of (PonderStep step, Ponder2048Tile *tile)
{
  return ponder_2048_tile_from (ponder_step_cell (step, "cell"), ponder_step_integer (step, "tile"),
                                tile);
}

static double
or_lost (double value)
{
  return isnan (value) ? -INFINITY : value;
}

static void
take_turn (Ponder2048Scene *scene, PonderStep step)
{
  guint count;
  const double *values = ponder_step_numbers (step, "values", &count);

  ponder_2048_from_step (&scene->before, ponder_trace_step (step.trace, step.index - 1));
  scene->move = scene->chosen = move_of (step);
  scene->values_are_past = TRUE;
  for (guint i = 0; i < MIN (count, PONDER_2048_N_MOVES); i++)
    scene->values[i] = or_lost (values[i]);
}

/* The trace of a search is short, so it is read from its start. */
static void
follow_search (Ponder2048Scene *scene, PonderStep last)
{
  Ponder2048Scene bare = *scene;
  guint gained = 0;
  Ponder2048Tile tile;

  for (guint i = 0; i <= last.index; i++)
    {
      PonderStep step = ponder_trace_step (last.trace, i);
      Ponder2048Move move = move_of (step);
      if (ponder_step_is (step, "tile") && tile_of (step, &tile))
        scene->tile_values[tile.cell][tile.rank - 1] = or_lost (ponder_step_number (step, "value"));
      else if (ponder_step_is (step, "value") && move != PONDER_2048_N_MOVES)
        scene->values[move] = or_lost (ponder_step_number (step, "value"));
      else if (move != PONDER_2048_N_MOVES)
        {
          memcpy (scene->tile_values, bare.tile_values, sizeof bare.tile_values);
          scene->chosen = move;
          scene->move = i == last.index ? move : PONDER_2048_N_MOVES;
          gained = (guint) ponder_step_integer (step, "gained");
        }
    }
  ponder_2048_from_step (&scene->before, ponder_trace_step (last.trace, 0));
  scene->values_are_past = scene->chosen != PONDER_2048_N_MOVES;
  scene->score += gained;
}

Ponder2048Scene
ponder_2048_scene_at (PonderStep step, guint score)
{
  Ponder2048Board board = { 0 };
  Ponder2048Tile tile;

  ponder_2048_from_step (&board, step);

  Ponder2048Scene scene =
      ponder_2048_scene_new (&board, score + (guint) ponder_step_integer (step, "score"));
  scene.n_moves = (guint) ponder_step_integer (step, "moves");
  if (tile_of (step, &tile))
    scene.new_cell = tile.cell;
  if (ponder_step_is (step, "turn") && step.index > 0)
    take_turn (&scene, step);
  else if (isnan (ponder_step_number (step, "score")))
    follow_search (&scene, step);
  return scene;
}
