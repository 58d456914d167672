#include "daemon/modules/cube/scramble.h"

#include "common/problems/cube/check.h"
#include "common/problems/cube/cubie.h"
#include "common/problems/cube/pieces.h"
#include "daemon/modules/cube/solver.h"

/* A random move reaches a given piece about once in `size` times. */
#define MOVES_A_PIECE 30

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

/* A 2×2×2 is the corners of a 3×3×3. */
static PonderCube *
random_state (int size, PonderRandom *random)
{
  g_autoptr (PonderCube) cube = ponder_cube_new (size);
  PonderCubie cubie = ponder_cubie_random (random);
  guint8 facelets[PONDER_CUBIE_FACELETS];

  ponder_cubie_to_facelets (&cubie, facelets);
  for (int i = 0; i < PONDER_CUBIE_FACELETS; i++)
    if (size == 3 || (i % 3 != 1 && i / 3 % 3 != 1))
      cube->facelets[ponder_cube_embed (size, i)] = facelets[i];
  return ponder_cube_normalise (cube);
}

GArray *
ponder_cube_mix (int size, PonderCubeMetric metric, PonderRandom *random, PonderMonitor *monitor)
{
  if (size > 3)
    return ponder_cube_random_moves (size, metric, MOVES_A_PIECE * size, random);

  PonderCubeSettings settings = {
    .monitor = monitor, .size = size, .max_length = PONDER_CUBE_ANY_LENGTH, .threads = 1
  };
  const PonderCubeSolver *solver = &ponder_cube_reduction_solver;
  gpointer data = solver->prepare (&settings, NULL);
  if (data == NULL)
    return NULL;

  g_autoptr (PonderCube) cube = random_state (size, random);
  g_autoptr (GArray) moves = ponder_cube_moves_new ();
  PonderOutcome outcome = solver->solve (data, cube, &(PonderCubeSolution){ moves });

  solver->free (data);
  ponder_cube_moves_invert (moves);
  return outcome == PONDER_SOLVED ? g_steal_pointer (&moves) : NULL;
}
