/* Times the searches for queens with nothing read or written: ALGORITHM SIZE SEED, or
 * count SIZE THREADS. It prints the seconds, and then the steps or the count. */
#include "daemon/modules/queens/count.h"
#include "daemon/modules/queens/repair.h"

int
main (int argc, char **argv)
{
  PonderMonitor monitor;
  guint64 figure;

  g_return_val_if_fail (argc == 4, 2);

  int size = (int) g_ascii_strtoll (argv[2], NULL, 10);
  guint last = (guint) g_ascii_strtoull (argv[3], NULL, 10);
  ponder_monitor_init (&monitor);
  if (g_str_equal (argv[1], "count"))
    ponder_queens_count (size, last, &monitor, &figure);
  else
    {
      PonderRepair repair = {
        g_str_equal (argv[1], "swap") ? PONDER_QUEENS_SWAP : PONDER_QUEENS_MIN_CONFLICTS,
        PONDER_QUEENS_GREEDY,
        .random = ponder_random_new (last, 0),
      };
      PonderOutcome outcome = ponder_queens_repair (&repair, size, &monitor);

      figure = repair.steps;
      ponder_queens_board_clear (&repair.board);
      g_return_val_if_fail (outcome == PONDER_SOLVED, 1);
    }
  g_print ("%f %" G_GUINT64_FORMAT "\n", ponder_monitor_elapsed (&monitor), figure);
  return 0;
}
