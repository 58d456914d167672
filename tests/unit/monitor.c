#include "daemon/algorithms/memory.h"
#include "daemon/algorithms/parallel.h"

#define N_ITEMS 5000

static void
test_reports_thin_out (void)
{
  PonderMonitor monitor;
  guint n_reports = 0;

  ponder_monitor_init (&monitor);
  for (guint tick = 1; tick <= 1000000; tick++)
    {
      if (ponder_monitor_due (&monitor))
        n_reports += (guint) ponder_monitor_report (&monitor, NAN);
      g_assert_true (tick > 64 || n_reports == tick);
    }
  g_assert_cmpuint (n_reports, <, 800);

  ponder_monitor_stop (&monitor, PONDER_STOP_TIME);
  ponder_monitor_stop (&monitor, PONDER_STOP_CANCELLED);
  for (int i = 0; i < 2; i++)
    g_assert_true (ponder_monitor_due (&monitor) && !ponder_monitor_report (&monitor, NAN));
  g_assert_cmpint (ponder_monitor_stopped (&monitor), ==, PONDER_STOP_TIME);
}

static void
test_blocks_grow_up_to_the_limit (void)
{
  PonderMonitor monitor;
  guint32 *block = NULL;
  guint32 count = 1;

  ponder_monitor_init (&monitor);
  monitor.memory_limit = (gsize) 20 << 20;
  for (guint32 *grown; (grown = ponder_memory_grow (&monitor, block, count, sizeof *block)) != NULL;
       count *= 2)
    {
      block = grown;
      g_assert_cmpuint ((guintptr) block % 64, ==, 0);
      g_assert_cmpuint (block[count - 1], ==, 0);
      block[count - 1] = count;
    }
  g_assert_cmpuint (count, ==, 8 << 20);
  g_assert_cmpint (ponder_monitor_stopped (&monitor), ==, PONDER_STOP_MEMORY);
  for (count /= 2; count > 0; count /= 2)
    g_assert_cmpuint (block[count - 1], ==, count);

  ponder_memory_free (block);
  g_assert_cmpuint (ponder_memory_left (&monitor), ==, monitor.memory_limit);
  g_assert_null (ponder_memory_new (&monitor, G_MAXSIZE / 2, 4));
}

typedef struct
{
  PonderMonitor monitor;
  gsize stop_at;
  guint8 visits[N_ITEMS];
} Tally;

static void
visit (gsize item, guint thread, gpointer data)
{
  Tally *tally = data;

  g_assert_cmpuint (thread, <, 3);
  tally->visits[item]++;
  if (item >= tally->stop_at)
    ponder_monitor_stop (&tally->monitor, PONDER_STOP_CANCELLED);
}

static void
test_parallel (void)
{
  for (gsize stop_at = N_ITEMS; stop_at >= N_ITEMS / 2; stop_at /= 2)
    {
      Tally tally = { .stop_at = stop_at };

      ponder_monitor_init (&tally.monitor);
      g_assert_cmpint (
          ponder_parallel_run (&(PonderTasks){ N_ITEMS, visit, NULL, &tally }, 3, &tally.monitor),
          ==, stop_at == N_ITEMS);
      for (gsize item = 0; item < N_ITEMS; item++)
        if (item < stop_at || item >= stop_at + 3)
          g_assert_cmpuint (tally.visits[item], ==, item < stop_at);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/monitor/reports-thin-out", test_reports_thin_out);
  g_test_add_func ("/monitor/blocks-grow-up-to-the-limit", test_blocks_grow_up_to_the_limit);
  g_test_add_func ("/monitor/parallel", test_parallel);
  return g_test_run ();
}
