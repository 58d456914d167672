#include "daemon/modules/cube/relay.h"

static void
shift (PonderMonitor *monitor, double expanded, double length)
{
  for (PonderMetric *metric = monitor->metrics; metric < monitor->metrics + monitor->n_metrics;
       metric++)
    metric->value += g_str_equal (metric->name, "expanded") ? expanded
                     : g_str_equal (metric->name, "length") ? length
                                                            : 0;
}

static void
pass_on (PonderMonitor *monitor, gboolean is_sample, gpointer data)
{
  PonderCubeRelay *self = data;

  shift (monitor, self->expanded, self->length);
  if (self->reported != NULL)
    self->reported (monitor, is_sample, self->data);
  shift (monitor, -self->expanded, -self->length);
}

void
ponder_cube_relay_begin (PonderCubeRelay *self, PonderMonitor *monitor, guint64 expanded,
                         guint length)
{
  *self = (PonderCubeRelay){ monitor, monitor->reported, monitor->data, (double) expanded, length };
  shift (monitor, 0, -self->length);
  ponder_monitor_metric (monitor, "expanded", 0);
  monitor->reported = pass_on;
  monitor->data = self;
}

void
ponder_cube_relay_end (PonderCubeRelay *self, guint64 expanded)
{
  shift (self->monitor, 0, self->length);
  ponder_monitor_metric (self->monitor, "expanded", self->expanded + (double) expanded);
  self->monitor->reported = self->reported;
  self->monitor->data = self->data;
}
