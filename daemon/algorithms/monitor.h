/* How an algorithm learns that it must stop, and says how far it has come.
 *
 *   if (ponder_monitor_due (monitor))
 *     {
 *       ponder_monitor_metric (monitor, "expanded", expanded);
 *       if (!ponder_monitor_report (monitor, NAN))
 *         return PONDER_STOPPED;
 *     }
 *
 * One thread does that. Any other may call only the functions marked "from any thread". */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdatomic.h>

#define PONDER_MAX_METRICS 16

typedef enum
{
  PONDER_SOLVED,
  PONDER_IMPOSSIBLE, /* proved to have no answer */
  PONDER_GAVE_UP,    /* found none within the algorithm's own bounds */
  PONDER_STOPPED,    /* by the monitor */
} PonderOutcome;

typedef enum
{
  PONDER_STOP_NONE,
  PONDER_STOP_CANCELLED,
  PONDER_STOP_TIME,
  PONDER_STOP_MEMORY,
} PonderStop;

typedef struct
{
  const char *name;
  double value;
} PonderMetric;

typedef struct _PonderMonitor PonderMonitor;

struct _PonderMonitor
{
  /* Private, and far from `stop`: other threads poll that while one writes these. */
  guint64 ticks;
  _Atomic guint64 next_due;
  guint64 next_sample;

  /* Called by each report, or NULL. `is_sample` marks the reports that follow the count of ticks
   * and not the clock: they are dense at first, so that even a short run has a curve. */
  void (*reported) (PonderMonitor *self, gboolean is_sample, gpointer data);
  gpointer data;

  PonderMetric metrics[PONDER_MAX_METRICS];
  guint n_metrics;
  double fraction;
  gsize memory_limit;

  /* Owned by whoever keeps the clock, in microseconds. The clock reads the time since `origin`,
   * but never past `ceiling`, so that it does not leap when a paused process goes on. */
  _Atomic gint64 origin, ceiling;

  /*< private >*/
  _Atomic gsize memory_used;
  _Atomic int stop;
};

/* A monitor with no limits and no listener, whose clock starts now. */
void ponder_monitor_init (PonderMonitor *self);

/* Counts one unit of work. Call it at least every few milliseconds. */
static inline gboolean
ponder_monitor_due (PonderMonitor *self)
{
  return G_UNLIKELY (++self->ticks >= atomic_load_explicit (&self->next_due, memory_order_relaxed));
}

/* `name` is a constant, and one of the action's metrics. */
void ponder_monitor_metric (PonderMonitor *self, const char *name, double value);

/* Publishes the metrics, and says whether to go on. `fraction` is the share done, or NAN. */
gboolean ponder_monitor_report (PonderMonitor *self, double fraction);

/* Makes the next tick due. From any thread. */
void ponder_monitor_wake (PonderMonitor *self);

/* The first cause given stands. From any thread. */
void ponder_monitor_stop (PonderMonitor *self, PonderStop cause);

/* From any thread. */
static inline PonderStop
ponder_monitor_stopped (PonderMonitor *self)
{
  return (PonderStop) atomic_load_explicit (&self->stop, memory_order_relaxed);
}

/* The seconds that the job has run, less its pauses, over all its runs. From any thread. */
double ponder_monitor_elapsed (PonderMonitor *self);
