/* The local searches against a recount of the board, and the count against the published one. */
#include "common/problems/queens/queens.h"
#include "daemon/modules/queens/count.h"
#include "daemon/modules/queens/repair.h"

static int
count_attacks (const PonderQueensBoard *board, PonderCell square)
{
  int count = 0;

  for (int other = 0; other < board->size; other++)
    count += other != square.column
             && ponder_queens_attack (square, (PonderCell){ board->rows[other], other });
  return count;
}

static void
check_step (const PonderRepair *repair, const PonderRepairStep *step)
{
  const PonderQueensBoard *board = &repair->board;
  gint64 ends = 0;

  if (step->event == PONDER_REPAIR_WEIGHING)
    return;
  for (int column = 0; column < board->size; column++)
    {
      int attacks = count_attacks (board, (PonderCell){ board->rows[column], column });

      ends += attacks;
      if (step->event == PONDER_REPAIR_MOVED && attacks > 0)
        g_assert_true (board->is_suspect[column]);
      if (repair->algorithm == PONDER_QUEENS_SWAP)
        g_assert_cmpint (board->on_row[column], ==, 1);
    }
  g_assert_cmpint (2 * board->conflicts, ==, ends);
  if (step->event != PONDER_REPAIR_MOVED)
    return;

  g_assert_cmpint (count_attacks (board, (PonderCell){ step->from, step->column }), >, 0);
  for (int row = 0; row < board->size; row++)
    g_assert_cmpint (count_attacks (board, (PonderCell){ row, step->column }), >=, step->after);
}

static void
test_steps (void)
{
  static const int sizes[] = { 1, 4, 5, 6, 7, 9, 20, 63, 200 };
  PonderMonitor monitor;

  ponder_monitor_init (&monitor);
  for (guint i = 0; i < 8 * G_N_ELEMENTS (sizes); i++)
    {
      PonderRepair repair = { i % 2, i / 2 % 2, .random = ponder_random_new (i, 0),
                              .observe = check_step };

      g_assert_cmpint (ponder_queens_repair (&repair, sizes[i / 8], &monitor), ==, PONDER_SOLVED);
      g_assert_cmpint (repair.board.conflicts, ==, 0);
      ponder_queens_board_clear (&repair.board);
    }
}

static void
test_counts (void)
{
  /* OEIS A000170. */
  static const guint64 known[] = {
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596
  };
  PonderMonitor monitor;
  guint64 count;

  ponder_monitor_init (&monitor);
  for (guint i = 0; i < G_N_ELEMENTS (known); i++)
    {
      g_assert_true (ponder_queens_count ((int) i + 1, 1 + i % 3, &monitor, &count));
      g_assert_cmpuint (count, ==, known[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queens/steps", test_steps);
  g_test_add_func ("/queens/counts", test_counts);
  return g_test_run ();
}
