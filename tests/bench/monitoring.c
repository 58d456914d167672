/* What monitoring costs. `monitoring REQUEST FOLDER` prints the seconds that the action takes as a
 * worker runs it. With no folder, the monitor is never due and nothing watches. With no request, it
 * prints the seconds of one ponder_monitor_due(), which both of those pay. */
#include <stdio.h>

#include "daemon/job/job-private.h"
#include "daemon/worker/runners.h"
#include "daemon/worker/watchdog.h"

#define N_TICKS 1000000000

static void
time_ticks (PonderMonitor *monitor)
{
  ponder_monitor_init (monitor);
  for (guint i = 0; i < N_TICKS; i++)
    if (ponder_monitor_due (monitor))
      ponder_monitor_report (monitor, NAN);
  (void) printf ("%g\n", ponder_monitor_elapsed (monitor) / N_TICKS);
}

int
main (int argc, char **argv)
{
  static PonderJob job;
  static PonderResult result;

  if (argc < 2)
    {
      time_ticks (&job.monitor);
      return 0;
    }

  g_autoptr (JsonObject) message = ponder_json_parse_object (argv[1], -1, NULL);
  g_autoptr (PonderRequest) request = ponder_request_new_from_json (message, NULL);
  if (request == NULL)
    return 1;

  ponder_watchdog_block_signals ();
  ponder_job_init (&job, request, argv[2]);
  ponder_result_init (&result, &job);
  if (argv[2] != NULL)
    ponder_watchdog_start (&job);
  else
    {
      job.monitor.reported = NULL;
      job.monitor.next_due = job.monitor.next_sample = G_MAXUINT64;
    }

  gint64 began = g_get_monotonic_time ();
  gboolean succeeded = ponder_runner_find (request) (&job, &result, NULL);
  (void) printf ("%g\n", (double) (g_get_monotonic_time () - began) / G_USEC_PER_SEC);
  return succeeded ? 0 : 1;
}
