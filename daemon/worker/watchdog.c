#include "daemon/worker/watchdog.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/base/files.h"
#include "daemon/job/events.h"
#include "daemon/job/job-private.h"

#define TICK (10 * G_TIME_SPAN_MILLISECOND)

/* How far the clock may run past the last tick. */
#define SLACK (3 * TICK)

/* For what no solver counts: the input's text, the answer's, and each thread's stack and heap. */
#define HEADROOM (256 * PONDER_MIB)
#define HEADROOM_A_THREAD (160 * PONDER_MIB)

static double time_limit;

PonderState
ponder_state_for_stop (PonderStop cause)
{
  static const PonderState states[] = { [PONDER_STOP_NONE] = PONDER_STATE_DONE,
                                        [PONDER_STOP_CANCELLED] = PONDER_STATE_CANCELLED,
                                        [PONDER_STOP_TIME] = PONDER_STATE_OUT_OF_TIME,
                                        [PONDER_STOP_MEMORY] = PONDER_STATE_OUT_OF_MEMORY };

  return states[cause];
}

static sigset_t
signals (gboolean with_cancel)
{
  sigset_t set;

  sigemptyset (&set);
  sigaddset (&set, SIGCONT);
  if (with_cancel)
    {
      sigaddset (&set, SIGTERM);
      sigaddset (&set, SIGINT);
    }
  return set;
}

void
ponder_watchdog_block_signals (void)
{
  sigset_t set = signals (TRUE);

  pthread_sigmask (SIG_BLOCK, &set, NULL);
}

/* The signal that came within `microseconds`, or -1. */
static int
take_signal (gboolean with_cancel, gint64 microseconds)
{
  sigset_t set = signals (with_cancel);

  return sigtimedwait (&set, NULL, &(struct timespec){ .tv_nsec = microseconds * 1000 });
}

static gboolean
is_cancel (int signal)
{
  return signal == SIGTERM || signal == SIGINT;
}

static gpointer
watch (gpointer data)
{
  PonderJob *job = data;
  PonderMonitor *monitor = &job->monitor;
  gint64 last = g_get_monotonic_time (), run_time = 0;
  gboolean told = FALSE;

  for (;;)
    {
      int signal = take_signal (TRUE, TICK);
      gint64 now = g_get_monotonic_time ();
      gint64 earlier_runs = job->earlier_runs, paused = 0;

      /* SIGCONT ends a pause, which took up the time since the last tick. What the clock may have
       * shown of that time still counts, so that it never runs backwards. */
      if (signal == SIGCONT || take_signal (FALSE, 0) == SIGCONT)
        {
          now = g_get_monotonic_time ();
          paused = MAX (0, now - last - SLACK);
        }
      run_time += now - last - paused;
      last = now;
      monitor->origin += paused - earlier_runs;
      monitor->ceiling = now - monitor->origin + SLACK;
      job->earlier_runs -= earlier_runs;

      if (is_cancel (signal))
        ponder_monitor_stop (monitor, PONDER_STOP_CANCELLED);
      if ((double) run_time >= time_limit * G_USEC_PER_SEC)
        ponder_monitor_stop (monitor, PONDER_STOP_TIME);
      if (ponder_monitor_stopped (monitor) && !told)
        {
          ponder_event_send_string ("stopping", ponder_state_name (ponder_state_for_stop (
                                                    ponder_monitor_stopped (monitor))));
          told = TRUE;
        }
      ponder_monitor_wake (monitor);
    }
  return NULL;
}

/* GLib's allocators end the program with a fatal message, which this turns into an outcome. */
static void
on_fatal_message (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  static const char event[] = "{\"end\":{\"state\":\"out_of_memory\"}}\n";

  if (strstr (message, "failed to allocate") != NULL
      && write (STDOUT_FILENO, event, sizeof event - 1) > 0)
    _exit (PONDER_EXIT_STOPPED);
  g_log_default_handler (domain, level, message, data);
}

static void
limit_memory (PonderJob *job)
{
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_fatal_message, NULL);

  /* A sanitizer reserves terabytes. */
#ifndef __SANITIZE_ADDRESS__
  struct rlimit limit;
  if (getrlimit (RLIMIT_DATA, &limit) == 0)
    {
      limit.rlim_cur = MIN (limit.rlim_cur, job->monitor.memory_limit + HEADROOM
                                                + ponder_job_threads (job) * HEADROOM_A_THREAD);
      setrlimit (RLIMIT_DATA, &limit);
    }
#endif
}

void
ponder_watchdog_start (PonderJob *job)
{
  time_limit =
      ponder_job_has (job, "time_limit") ? ponder_job_number (job, "time_limit") : INFINITY;
  job->monitor.ceiling = SLACK;

  /* A cancel that came as the worker started holds from the action's first step. */
  if (is_cancel (take_signal (TRUE, 0)))
    ponder_monitor_stop (&job->monitor, PONDER_STOP_CANCELLED);
  g_thread_unref (g_thread_new ("watchdog", watch, job));
  limit_memory (job);
}
