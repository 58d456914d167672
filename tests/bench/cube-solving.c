/* Times a solver of the 3×3×3 with no reading or writing:
 *
 *   cube-solving two-phase|idastar MAX_LENGTH THREADS <CUBES
 *   cube-solving random COUNT SEED
 *
 * CUBES has facelets, a cube a line, and `random` writes such lines. The first line of output is
 * the seconds taken to prepare, and each other is a cube's length, expansions and seconds. */
#include <stdio.h>

#include "common/problems/cube/cubie.h"
#include "daemon/modules/cube/solver.h"

static void
print_random (gint64 count, gint64 seed)
{
  PonderRandom random = ponder_random_new (seed, 0);
  g_autoptr (PonderCube) cube = ponder_cube_new (3);

  for (gint64 i = 0; i < count; i++)
    {
      PonderCubie pieces = ponder_cubie_random (&random);

      ponder_cubie_to_facelets (&pieces, cube->facelets);
      g_autofree char *line = ponder_cube_write (cube);
      printf ("%s\n", line);
    }
}

static void
time_cube (const PonderCubeSolver *solver, gpointer data, const char *line, PonderMonitor *monitor)
{
  g_autoptr (PonderCube) cube = ponder_cube_new (3);
  g_autoptr (GArray) moves = ponder_cube_moves_new ();
  PonderCubeSolution solution = { moves };

  for (int i = 0; i < PONDER_CUBIE_FACELETS; i++)
    cube->facelets[i] = strchr (cube->letters, line[i]) - cube->letters;

  double began = ponder_monitor_elapsed (monitor);
  solver->solve (data, cube, &solution);
  printf ("%u %" G_GUINT64_FORMAT " %f\n", moves->len, solution.expanded,
          ponder_monitor_elapsed (monitor) - began);
  ponder_cube_apply (cube, moves);
  g_assert_true (ponder_cube_is_solved (cube));
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 4);

  gint64 first = g_ascii_strtoll (argv[2], NULL, 10), second = g_ascii_strtoll (argv[3], NULL, 10);
  if (g_str_equal (argv[1], "random"))
    {
      print_random (first, second);
      return 0;
    }

  const PonderCubeSolver *solver = g_str_equal (argv[1], "idastar") ? &ponder_cube_idastar_solver
                                                                    : &ponder_cube_two_phase_solver;
  PonderMonitor monitor;
  PonderCubeSettings settings = {
    .monitor = &monitor, .size = 3, .max_length = (int) first, .threads = second
  };
  char line[100];

  ponder_monitor_init (&monitor);
  gpointer data = solver->prepare (&settings, NULL);
  printf ("%f\n", ponder_monitor_elapsed (&monitor));
  while (fgets (line, sizeof line, stdin) != NULL)
    time_cube (solver, data, line, &monitor);
  solver->free (data);
  return 0;
}
