/* The tuned sweep against its plain twin, and the exact evaluation against the Bellman equation. */
#include "daemon/algorithms/lockstep.h"
#include "daemon/modules/gridworld/evaluation.h"
#include "daemon/modules/gridworld/sweep.h"

static const PonderGridRules rules = { 0.93, -0.07, { 0.5, 0.3, 0.15, 0.05 } };

static PonderGrid *
make_grid (int rows, int columns, gboolean is_lake, PonderRandom *random)
{
  PonderGrid *grid = ponder_grid_new (rows, columns);

  grid->is_lake = is_lake;
  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    {
      guint drawn = ponder_random_below (random, 100);
      grid->kinds[at] = drawn < 10   ? PONDER_GRID_TERMINAL
                        : drawn < 30 ? PONDER_GRID_WALL
                                     : PONDER_GRID_OPEN;
      if (drawn < (is_lake ? 1 : 10))
        grid->rewards[at] = is_lake ? 1 : 200 * ponder_random_unit (random) - 100;
    }
  return grid;
}

static guint8 *
make_policy (const PonderGrid *grid, PonderRandom *random)
{
  guint8 *policy = g_new (guint8, ponder_grid_size (grid));

  for (gsize at = 0; at < ponder_grid_size (grid); at++)
    policy[at] = (guint8) ponder_random_below (random, PONDER_N_HEADINGS);
  return policy;
}

static void
compare_sweeps (const PonderGrid *grid, guint n_threads, PonderRandom *random)
{
  PonderMonitor monitor;
  ponder_monitor_init (&monitor);

  gsize n_cells = ponder_grid_size (grid), bytes = n_cells * sizeof (double);
  g_autoptr (PonderSweeper) tuned = ponder_sweeper_new (grid, &rules, n_threads, &monitor);
  g_autoptr (PonderSweeper) plain = ponder_sweeper_new (grid, &rules, 1, &monitor);
  g_autofree guint8 *policy = make_policy (grid, random);
  g_autofree double *values = g_malloc (bytes), *expected = g_malloc (bytes),
                    *got = g_malloc (bytes);

  ponder_sweeper_limit_lanes (plain, 1);
  for (int round = 0; round < 4; round++)
    {
      const guint8 *followed = round % 2 == 0 ? NULL : policy;

      ponder_sweeper_limit_lanes (tuned, round < 2 ? 4 : 8);
      for (gsize at = 0; at < n_cells; at++)
        values[at] = 20 * ponder_random_unit (random) - 10;
      g_assert_cmpfloat (ponder_sweeper_sweep (tuned, values, followed, got), ==,
                         ponder_sweeper_sweep (plain, values, followed, expected));
      g_assert_cmpmem (got, bytes, expected, bytes);
    }

  ponder_monitor_stop (&monitor, PONDER_STOP_CANCELLED);
  g_assert_true (isnan (ponder_sweeper_sweep (tuned, values, NULL, got)));
}

static void
test_vectors (void)
{
  PonderRandom random = ponder_random_new (1, 0);

  for (int rows = 1; rows <= 6; rows++)
    for (int columns = 1; columns <= 19; columns++)
      for (gboolean is_lake = FALSE; is_lake <= TRUE; is_lake++)
        {
          g_autoptr (PonderGrid) grid = make_grid (rows, columns, is_lake, &random);
          compare_sweeps (grid, 1, &random);
        }
}

static void
test_threads (void)
{
  PonderRandom random = ponder_random_new (2, 0);
  g_autoptr (PonderGrid) square = make_grid (401, 403, FALSE, &random);
  g_autoptr (PonderGrid) wide = make_grid (21, PONDER_GRID_MAX_SIDE, FALSE, &random);

  compare_sweeps (square, 5, &random);
  compare_sweeps (wide, 2, &random);
}

static void
count_item (guint item, gpointer counts)
{
  ((guint *) counts)[item]++;
}

static void
test_lockstep (void)
{
  guint counts[7] = { 0 };
  g_autoptr (PonderLockstep) threads =
      ponder_lockstep_new (4, G_N_ELEMENTS (counts), count_item, counts);

  for (guint round = 1; round <= 5000; round++)
    {
      /* Long enough for the threads to fall asleep. */
      if (round % 1000 == 0)
        g_usleep (20000);
      ponder_lockstep_run (threads);
      for (gsize item = 0; item < G_N_ELEMENTS (counts); item++)
        g_assert_cmpuint (counts[item], ==, round);
    }
}

static void
test_evaluation (void)
{
  PonderRandom random = ponder_random_new (3, 0);
  PonderMonitor monitor;

  ponder_monitor_init (&monitor);
  for (int trial = 0; trial < 60; trial++)
    {
      g_autoptr (PonderGrid) grid = make_grid (1 + trial % 13, 1 + trial % 11, trial % 2, &random);
      g_autoptr (PonderSweeper) sweeper = ponder_sweeper_new (grid, &rules, 1, &monitor);
      g_autofree guint8 *policy = make_policy (grid, &random);
      g_autofree double *values = g_new (double, ponder_grid_size (grid));
      g_autofree double *next = g_new (double, ponder_grid_size (grid));

      for (gsize at = 0; at < ponder_grid_size (grid); at++)
        values[at] = ponder_grid_first_value (grid, at);
      g_assert_true (ponder_grid_evaluate (grid, &rules, policy, values, &monitor));
      g_assert_cmpfloat (ponder_sweeper_sweep (sweeper, values, policy, next), <, 1e-12);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gridworld/vectors-match-the-plain-sweep", test_vectors);
  g_test_add_func ("/gridworld/threads-match-the-plain-sweep", test_threads);
  g_test_add_func ("/gridworld/lockstep-does-each-item-once-a-round", test_lockstep);
  g_test_add_func ("/gridworld/exact-values-are-a-fixed-point", test_evaluation);
  return g_test_run ();
}
