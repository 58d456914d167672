#include "common/problems/cube/random-moves.h"

#include "common/problems/cube/description.h"
#include "common/problems/cube/file.h"

static PonderCubeMove
random_move (int size, PonderCubeMetric metric, PonderRandom *random)
{
  guint8 axis = (guint8) ponder_random_below (random, 3);
  gboolean skips_middle = size == 3 && metric != PONDER_CUBE_METRIC_SLICE;

  /* On a 2×2×2, turning one layer is turning the other and holding the cube another way. */
  guint8 layer = size == 2      ? 0
                 : skips_middle ? 2 * ponder_random_below (random, 2)
                                : ponder_random_below (random, (guint32) size);
  guint8 quarters = metric == PONDER_CUBE_METRIC_FACE ? 1 + ponder_random_below (random, 3)
                                                      : 1 + 2 * ponder_random_below (random, 2);
  return (PonderCubeMove){ axis, layer, layer, quarters };
}

/* The axis must change, but for the two faces of a 3×3×3, which no one move turns together. */
static gboolean
may_follow (int size, PonderCubeMetric metric, const GArray *moves, PonderCubeMove move)
{
  guint count = moves->len;

  if (count == 0 || ponder_cube_moves_get (moves, count - 1).axis != move.axis)
    return TRUE;
  return size == 3 && metric != PONDER_CUBE_METRIC_SLICE
         && ponder_cube_moves_get (moves, count - 1).first != move.first
         && (count == 1 || ponder_cube_moves_get (moves, count - 2).axis != move.axis);
}

GArray *
ponder_cube_random_moves (int size, PonderCubeMetric metric, int depth, PonderRandom *random)
{
  GArray *moves = ponder_cube_moves_new ();

  while (moves->len < (guint) depth)
    {
      PonderCubeMove move = random_move (size, metric, random);

      if (may_follow (size, metric, moves, move))
        g_array_append_val (moves, move);
    }
  return moves;
}

PonderCube *
ponder_cube_scramble_by_params (JsonObject *params)
{
  const PonderOption *metrics = ponder_action_find_option (ponder_cube_module.actions, "metric");
  const PonderChoice *metric =
      ponder_option_find_choice (metrics, ponder_json_string (params, "metric", metrics->fallback));
  gint64 size = ponder_json_integer (params, "size", PONDER_CUBE_DEFAULT_SIZE);
  PonderRandom random = ponder_random_new ((guint64) ponder_json_integer (params, "seed", 1), 0);
  PonderCube *cube = ponder_cube_new ((int) size);
  g_autoptr (GArray) moves =
      ponder_cube_random_moves (cube->size, (PonderCubeMetric) (metric - metrics->choices),
                                (int) ponder_json_integer (params, "random_moves", 0), &random);

  ponder_cube_apply (cube, moves);
  return cube;
}
