/* The cube's search spaces, against the plain cube and against distances found breadth first. */
#include "common/base/files.h"
#include "daemon/modules/cube/ball.h"
#include "daemon/modules/cube/places.h"
#include "daemon/modules/cube/search.h"

static PonderMonitor monitor;

/* Turns that leave the DBL corner, or on a 3×3×3 the centres, at home. */
static PonderCube *
scramble (int size, int depth, gboolean takes_blocks, PonderRandom *random)
{
  PonderCube *cube = ponder_cube_new (size);

  for (int i = 0; i < depth; i++)
    {
      int first = (int) ponder_random_below (random, (guint32) size - 1);
      int last = first + (takes_blocks ? (int) ponder_random_below (random, size - 1 - first) : 0);
      int face = (int) ponder_random_below (random, size == 3 ? 6 : 3);
      int quarters = 1 + (int) ponder_random_below (random, 3);
      ponder_cube_turn (cube, size == 3
                                  ? ponder_cube_face_move (size, face, quarters)
                                  : ponder_cube_block_move (size, face, first, last, quarters));
    }
  return cube;
}

static void
test_places_follow_the_cube (void)
{
  PonderRandom random = ponder_random_new (1, 0);
  guint8 facelets[PONDER_CUBIE_FACELETS];

  for (int size = 2; size <= 3; size++)
    {
      g_autoptr (PonderCube) cube = ponder_cube_new (size);
      PonderPlaces places = ponder_places_solved (size);

      for (int i = 0; i < 200; i++)
        {
          int turn = (int) ponder_random_below (&random, ponder_places_turns (size));
          PonderPlaces turned = ponder_places_turn (places, size, turn);
          for (guint index = 0; index < ponder_places_symmetries (size); index++)
            {
              const PonderSymmetry *symmetry = &ponder_place_tables ()->symmetries[index];
              g_assert_true (ponder_places_equal (
                  ponder_places_image (turned, size, symmetry),
                  ponder_places_turn (ponder_places_image (places, size, symmetry), size,
                                      symmetry->turns[turn])));
            }

          places = turned;
          ponder_cube_turn (cube, ponder_cube_face_move (size, turn / 3, turn % 3 + 1));
          ponder_places_to_facelets (places, size, facelets);
          g_assert_cmpmem (facelets, 6 * size * size, cube->facelets, 6 * size * size);
          g_assert_true (
              ponder_places_equal (places, ponder_places_from_facelets (size, facelets)));
        }
    }
}

/* An estimate that is 0 at the goal, and that no move changes by more than 1, is never too high.
 * Gives the highest that a walk met. */
static guint32
check_consistency (int size, PonderCubeMetric metric, PonderCubeHeuristic heuristic, int n_steps)
{
  g_autoptr (PonderCubeSpace) space = ponder_cube_space_new (size, metric, heuristic, &monitor);
  const PonderStateSpace *states = &space->states;
  g_autofree guint64 *state = g_memdup2 (states->start, states->n_words * sizeof (guint64));
  g_autofree guint64 *children = g_new (guint64, (gsize) states->max_children * states->n_words);
  PonderRandom random = ponder_random_new (size, metric);
  guint32 highest = 0;

  g_assert_cmpuint (states->estimate (state, states->data), ==, 0);
  for (int step = 0; step < n_steps; step++)
    {
      guint32 estimate = states->estimate (state, states->data);
      guint n_children = states->successors (state, children, states->data);

      for (gsize i = 0; i < n_children; i++)
        g_assert_cmpint (abs ((int) (states->estimate (children + i * states->n_words, states->data)
                                     - estimate)),
                         <=, 1);
      highest = MAX (highest, estimate);
      ponder_state_copy (
          state, children + (gsize) ponder_random_below (&random, n_children) * states->n_words,
          states->n_words);
    }
  return highest;
}

static void
test_estimates_are_consistent (void)
{
  for (PonderCubeMetric metric = 0; metric <= PONDER_CUBE_METRIC_SLICE; metric++)
    {
      for (int size = 2; size <= 8; size++)
        {
          int n_steps = size <= 3 ? 2000 : 40;
          g_assert_cmpuint (check_consistency (size, metric, PONDER_CUBE_MANHATTAN, n_steps), >=,
                            2);
          if (size <= 4)
            g_assert_cmpuint (check_consistency (size, metric, PONDER_CUBE_PATTERN, n_steps), >=,
                              7);
        }
      for (int size = 9; size <= PONDER_CUBE_MAX_SIZE; size += g_test_thorough () ? 1 : 23)
        g_assert_cmpuint (check_consistency (size, metric, PONDER_CUBE_MANHATTAN, 2), ==, 1);
    }
}

static void
test_estimates_are_admissible (void)
{
  static const guint32 radii[] = { [2] = 6, [3] = 4, [4] = 2, [5] = 2 };

  for (int size = 2; size <= 5; size++)
    for (PonderCubeMetric metric = 0; metric <= PONDER_CUBE_METRIC_SLICE; metric++)
      for (PonderCubeHeuristic heuristic = 0; heuristic <= PONDER_CUBE_PATTERN; heuristic++)
        {
          g_autoptr (PonderCubeSpace) space =
              ponder_cube_space_new (size, metric, heuristic, &monitor);
          g_auto (PonderCubeBall) ball = { 0 };
          guint64 count;

          g_assert_true (ponder_cube_ball_init (&ball, space, &monitor));
          while (ball.radius < radii[size])
            g_assert_true (ponder_cube_ball_widen (&ball, FALSE, &monitor, &count));
          for (guint32 node = 0; node < ball.states.count; node++)
            {
              guint32 distance = ponder_state_set_note (&ball.states, node)->depth;
              guint32 estimate = space->states.estimate (ponder_state_set_get (&ball.states, node),
                                                         space->states.data);
              g_assert_cmpuint (estimate, <=, distance);
              if (size == 2 && heuristic == PONDER_CUBE_PATTERN)
                g_assert_cmpuint (estimate, ==, distance);
            }
        }
}

/* Gives the cost of a solution that has been replayed, or -1 where there is none. */
static int
solve (const PonderCubeSolver *solver, const PonderCube *cube, PonderCubeMetric metric,
       gboolean *optimal)
{
  PonderCubeSettings settings = { NULL, &monitor, cube->size, metric, PONDER_CUBE_ANY_LENGTH };
  g_autoptr (GArray) moves = ponder_cube_moves_new ();
  g_autoptr (PonderCube) copy = ponder_cube_copy (cube);
  PonderCubeSolution solution = { moves };
  gpointer data = solver->prepare (&settings, NULL);
  PonderOutcome outcome = solver->solve (data, cube, &solution);

  solver->free (data);
  *optimal = solution.optimal;
  ponder_cube_apply (copy, moves);
  g_assert_cmpint (ponder_cube_is_solved (copy), ==, outcome == PONDER_SOLVED);
  return outcome == PONDER_SOLVED ? ponder_cube_moves_cost (cube->size, moves, metric) : -1;
}

static void
test_searches_agree (void)
{
  PonderRandom random = ponder_random_new (2, 0);
  gboolean optimal;

  for (int size = 2; size <= 5; size++)
    for (PonderCubeMetric metric = 0; metric <= PONDER_CUBE_METRIC_SLICE; metric++)
      for (int round = 0; round < 3; round++)
        {
          int depth = (size <= 3 ? 2 : 1) + (metric == PONDER_CUBE_METRIC_FACE);
          g_autoptr (PonderCube) cube =
              scramble (size, depth, metric != PONDER_CUBE_METRIC_SLICE, &random);
          int fewest = solve (&ponder_cube_bfs_solver, cube, metric, &optimal);

          g_assert_true (optimal);
          g_assert_cmpint (solve (&ponder_cube_astar_solver, cube, metric, &optimal), ==, fewest);
          if (size != 3)
            g_assert_cmpint (solve (&ponder_cube_near_solver, cube, metric, &optimal), ==, fewest);
          g_assert_true (optimal);
        }
}

static void
test_few_moves_are_undone_at_any_size (void)
{
  PonderRandom random = ponder_random_new (3, 0);
  gboolean optimal;

  for (int size = 4; size <= PONDER_CUBE_MAX_SIZE; size++)
    {
      int depth = size <= 8 ? 4 : 3;
      g_autoptr (PonderCube) near = scramble (size, depth, TRUE, &random);
      g_autoptr (PonderCube) far = scramble (size, 10 * size, TRUE, &random);
      int cost = solve (&ponder_cube_near_solver, near, PONDER_CUBE_METRIC_FACE, &optimal);

      g_assert_true (optimal && cost >= 0 && cost <= depth);
      g_assert_cmpint (solve (&ponder_cube_near_solver, far, PONDER_CUBE_METRIC_FACE, &optimal), ==,
                       -1);
    }
}

int
main (int argc, char **argv)
{
  g_autofree char *cache = g_dir_make_tmp ("ponder-XXXXXX", NULL);

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  ponder_monitor_init (&monitor);
  g_test_add_func ("/cube-search/places-follow-the-cube", test_places_follow_the_cube);
  g_test_add_func ("/cube-search/estimates-are-consistent", test_estimates_are_consistent);
  g_test_add_func ("/cube-search/estimates-are-admissible", test_estimates_are_admissible);
  g_test_add_func ("/cube-search/searches-agree", test_searches_agree);
  g_test_add_func ("/cube-search/few-moves-are-undone", test_few_moves_are_undone_at_any_size);

  int status = g_test_run ();
  ponder_folder_remove (cache, NULL);
  return status;
}
