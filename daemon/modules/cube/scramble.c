#include "daemon/modules/cube/scramble.h"

#include "common/problems/cube/check.h"
#include "common/problems/cube/cubie.h"
#include "common/problems/cube/pieces.h"
#include "daemon/modules/cube/solver.h"

/* A random move reaches a given piece about once in `size` times. */
#define MOVES_A_PIECE 30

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
