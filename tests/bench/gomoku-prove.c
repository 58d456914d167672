/* Times the prover on an empty board: ROWS COLUMNS WIN. It prints the seconds, the value for X, and
 * the nodes. */
#include "daemon/modules/tictactoe/prover.h"

int
main (int argc, char **argv)
{
  int numbers[3];
  PonderMonitor monitor;
  PonderProof proof;

  g_return_val_if_fail (argc == 4, 2);

  for (int i = 0; i < 3; i++)
    numbers[i] = (int) g_ascii_strtoll (argv[i + 1], NULL, 10);

  PonderTictactoe board = ponder_tictactoe_new (numbers[0], numbers[1], numbers[2], FALSE);
  ponder_monitor_init (&monitor);
  if (ponder_tictactoe_prove (&board, &monitor, &proof) != PONDER_SOLVED)
    return 1;
  g_print ("%f %d %" G_GUINT64_FORMAT "\n", ponder_monitor_elapsed (&monitor), proof.value,
           proof.nodes);
  return 0;
}
