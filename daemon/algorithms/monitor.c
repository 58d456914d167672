#include "daemon/algorithms/monitor.h"

/* Samples each time the count of ticks grows by this part of itself: a billion ticks make about
 * a thousand. */
#define SAMPLE_GROWTH 64

void
ponder_monitor_init (PonderMonitor *self)
{
  *self = (PonderMonitor){ .fraction = NAN,
                           .memory_limit = G_MAXSIZE,
                           .origin = g_get_monotonic_time (),
                           .ceiling = G_MAXINT64 };
}

void
ponder_monitor_metric (PonderMonitor *self, const char *name, double value)
{
  guint index = 0;

  while (index < self->n_metrics && !g_str_equal (self->metrics[index].name, name))
    index++;
  g_return_if_fail (index < PONDER_MAX_METRICS);

  self->metrics[index] = (PonderMetric){ name, value };
  self->n_metrics = MAX (self->n_metrics, index + 1);
}

gboolean
ponder_monitor_report (PonderMonitor *self, double fraction)
{
  gboolean is_sample = self->ticks >= self->next_sample;

  if (is_sample)
    self->next_sample = self->ticks + 1 + self->ticks / SAMPLE_GROWTH;
  self->next_due = self->next_sample;
  self->fraction = fraction;
  if (self->reported != NULL)
    self->reported (self, is_sample, self->data);
  if (self->stop == PONDER_STOP_NONE)
    return TRUE;

  /* Loops around the one that asked will ask in turn. */
  ponder_monitor_wake (self);
  return FALSE;
}

void
ponder_monitor_wake (PonderMonitor *self)
{
  self->next_due = 0;
}

void
ponder_monitor_stop (PonderMonitor *self, PonderStop cause)
{
  int none = PONDER_STOP_NONE;

  atomic_compare_exchange_strong (&self->stop, &none, (int) cause);
  ponder_monitor_wake (self);
}

double
ponder_monitor_elapsed (PonderMonitor *self)
{
  gint64 ceiling = self->ceiling;
  gint64 elapsed = g_get_monotonic_time () - self->origin;

  return (double) MIN (elapsed, ceiling) / G_USEC_PER_SEC;
}
