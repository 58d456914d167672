/* Independent pieces of work, shared among threads. */
#pragma once

#include "daemon/algorithms/monitor.h"

typedef struct
{
  gsize n_items;

  /* Does one item, on the thread numbered `thread`, from 0. Items are handed out in order. A long
   * one polls ponder_monitor_stopped(). */
  void (*work) (gsize item, guint thread, gpointer data);

  /* Sets the metrics, on the caller's thread while the others work. May be NULL. */
  void (*measure) (PonderMonitor *monitor, gpointer data);
  gpointer data;
} PonderTasks;

/* Runs the tasks on up to `n_threads` new threads, while the caller's reports progress. FALSE if
 * the monitor stopped, and then some items may not have been begun. */
gboolean ponder_parallel_run (const PonderTasks *tasks, guint n_threads, PonderMonitor *monitor);
