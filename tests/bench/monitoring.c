/* `monitoring REQUEST FOLDER` runs an action on one thread, as a worker does, and prints the share
 * of its processor time that monitoring took. On a noisy machine the difference between two runs
 * would drown that, so the parts are added up: the reports, the watchdog's thread, and each tick at
 * what one costs in a loop that does nothing else. */
#include <stdio.h>
#include <time.h>

#include "daemon/job/job-private.h"
#include "daemon/worker/runners.h"
#include "daemon/worker/watchdog.h"

#define N_TICKS 100000000

static double reporting;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec * 1e-9;
}

static double
time_a_tick (PonderMonitor *monitor)
{
  double began = read_clock (CLOCK_THREAD_CPUTIME_ID);

  ponder_monitor_init (monitor);
  for (guint i = 0; i < N_TICKS; i++)
    if (ponder_monitor_due (monitor))
      ponder_monitor_report (monitor, NAN);
  return (read_clock (CLOCK_THREAD_CPUTIME_ID) - began) / N_TICKS;
}

static void
time_report (PonderMonitor *monitor, gboolean is_sample, gpointer job)
{
  double began = read_clock (CLOCK_THREAD_CPUTIME_ID);

  ponder_job_report (monitor, is_sample, job);
  reporting += read_clock (CLOCK_THREAD_CPUTIME_ID) - began;
}

int
main (int argc, char **argv)
{
  static PonderJob job;
  static PonderResult result;
  g_autoptr (JsonObject) message = argc == 3 ? ponder_json_parse_object (argv[1], -1, NULL) : NULL;
  g_autoptr (PonderRequest) request = ponder_request_new_from_json (message, NULL);
  double tick = time_a_tick (&job.monitor);

  if (request == NULL)
    return 1;
  ponder_watchdog_block_signals ();
  ponder_job_init (&job, request, argv[2]);
  job.monitor.reported = time_report;
  ponder_result_init (&result, &job);
  ponder_watchdog_start (&job);

  double began = read_clock (CLOCK_THREAD_CPUTIME_ID);
  gboolean succeeded = ponder_runner_find (request) (&job, &result, NULL);
  double ended = read_clock (CLOCK_THREAD_CPUTIME_ID);
  double watching = read_clock (CLOCK_PROCESS_CPUTIME_ID) - ended;

  (void) printf ("%g\n",
                 (reporting + watching + tick * (double) job.monitor.ticks) / (ended - began));
  return succeeded ? 0 : 1;
}
