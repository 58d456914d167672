#include "daemon/algorithms/parallel.h"

#define REPORT_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const PonderTasks *tasks;
  PonderMonitor *monitor;
  GAsyncQueue *finished; /* each thread puts itself here as it ends */
  _Atomic gsize next_item, n_done;
  _Atomic guint next_thread;
} Crew;

static gpointer
work (gpointer data)
{
  Crew *crew = data;
  guint thread = crew->next_thread++;

  for (gsize item; !ponder_monitor_stopped (crew->monitor)
                   && (item = crew->next_item++) < crew->tasks->n_items;)
    {
      crew->tasks->work (item, thread, crew->tasks->data);
      crew->n_done++;
    }
  g_async_queue_push (crew->finished, g_thread_self ());
  return NULL;
}

gboolean
ponder_parallel_run (const PonderTasks *tasks, guint n_threads, PonderMonitor *monitor)
{
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  Crew crew = { .tasks = tasks, .monitor = monitor, .finished = finished };
  guint n_running = 0;

  while (n_running < MIN (n_threads, tasks->n_items)
         && g_thread_try_new ("solver", work, &crew, NULL) != NULL)
    n_running++;
  if (n_running == 0 && tasks->n_items > 0)
    ponder_monitor_stop (monitor, PONDER_STOP_MEMORY);

  while (n_running > 0)
    {
      GThread *thread = g_async_queue_timeout_pop (finished, REPORT_INTERVAL);
      if (thread != NULL)
        {
          g_thread_join (thread);
          n_running--;
        }
      if (tasks->measure != NULL)
        tasks->measure (monitor, tasks->data);
      ponder_monitor_report (monitor, (double) crew.n_done / (double) tasks->n_items);
    }
  return !ponder_monitor_stopped (monitor);
}
