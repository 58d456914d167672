/* bench-gridworld FILE SWEEPS THREADS LANES: prints the seconds that so many sweeps take under the
 * default rules, and the sum of the values after them. */
#include <stdio.h>

#include "common/base/files.h"
#include "daemon/algorithms/memory.h"
#include "daemon/modules/gridworld/sweep.h"

static void
measure (const PonderGrid *grid, gint64 sweeps, guint n_threads, int lanes)
{
  static const PonderGridRules rules = { 0.9, -0.01, { 0.6, 0.15, 0.1, 0.15 } };
  PonderMonitor monitor;
  ponder_monitor_init (&monitor);

  gsize n_cells = ponder_grid_size (grid);
  ponder_autofree double *even = ponder_new (&monitor, double, n_cells);
  ponder_autofree double *odd = ponder_new (&monitor, double, n_cells);
  g_autoptr (PonderSweeper) sweeper = ponder_sweeper_new (grid, &rules, n_threads, &monitor);
  double *values[] = { even, odd }, sum = 0;

  memcpy (even, grid->rewards, n_cells * sizeof (double));
  ponder_sweeper_limit_lanes (sweeper, lanes);

  gint64 began = g_get_monotonic_time ();
  for (gint64 sweep = 0; sweep < sweeps; sweep++)
    ponder_sweeper_sweep (sweeper, values[sweep % 2], NULL, values[1 - sweep % 2]);

  double seconds = (double) (g_get_monotonic_time () - began) / G_USEC_PER_SEC;
  for (gsize at = 0; at < n_cells; at++)
    sum += values[sweeps % 2][at];
  printf ("%f %.17g\n", seconds, sum);
}

int
main (int argc, char **argv)
{
  gint64 sweeps, n_threads, lanes;

  if (argc != 5 || !ponder_parse_integer (argv[2], -1, &sweeps)
      || !ponder_parse_integer (argv[3], -1, &n_threads)
      || !ponder_parse_integer (argv[4], -1, &lanes))
    g_error ("usage: bench-gridworld FILE SWEEPS THREADS LANES");

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = ponder_file_read (argv[1], 1024 * PONDER_MIB, &error);
  g_autoptr (PonderReader) reader =
      contents != NULL ? ponder_reader_new (argv[1], contents, NULL, &error) : NULL;
  g_autoptr (PonderGrid) grid = reader != NULL ? ponder_grid_read (reader, &error) : NULL;

  if (grid == NULL)
    g_error ("%s", error->message);
  measure (grid, sweeps, (guint) n_threads, (int) lanes);
  return 0;
}
