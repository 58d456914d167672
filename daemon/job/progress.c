/* The part of a job that shows its work: progress events, stored metrics, and the trace. */
#include "daemon/job/job-private.h"

#include "daemon/job/events.h"

#define PROGRESS_INTERVAL 0.05
#define MAX_VIEW_BYTES 65536

/* Where a view is costly, events come less often, so that they take a hundredth of the time. */
#define TIME_A_VIEW 100
#define LONGEST_INTERVAL 0.25

/* Between samples, a point is also stored each time the clock grows by this part of itself. */
#define STORED_GROWTH 256

static PonderWriter
begin_point (PonderJob *self, double elapsed)
{
  PonderWriter point = ponder_writer_new_object ();

  ponder_write_number (&point, "elapsed", elapsed);
  ponder_write_begin_object (&point, "metrics");
  for (guint i = 0; i < self->monitor.n_metrics; i++)
    ponder_write_number (&point, self->monitor.metrics[i].name, self->monitor.metrics[i].value);
  ponder_write_end (&point);
  return point;
}

void
ponder_job_store_metrics (PonderJob *self)
{
  if (self->metrics == NULL || !self->has_unstored)
    return;

  self->stored_at = ponder_monitor_elapsed (&self->monitor);
  self->has_unstored = FALSE;

  PonderWriter point = begin_point (self, self->stored_at);
  g_autofree char *line = ponder_writer_finish (&point);
  ponder_series_writer_add (self->metrics, line);
}

static void
add_view (PonderJob *self, PonderWriter *event)
{
  PonderWriter view = ponder_writer_new_object ();

  self->write_view (&view, self->view_data);
  g_autofree char *json = ponder_writer_finish (&view);
  g_return_if_fail (strlen (json) <= MAX_VIEW_BYTES);

  ponder_write_json (event, "view", json);
}

static void
send_progress (PonderJob *self, double elapsed)
{
  PonderWriter event = begin_point (self, elapsed);

  if (self->folder != NULL)
    {
      ponder_series_writer_flush (self->metrics);
      ponder_series_writer_flush (self->trace);
    }
  if (!isnan (self->monitor.fraction))
    ponder_write_rounded (&event, "fraction", CLAMP (self->monitor.fraction, 0, 1), 6);
  if (self->write_view != NULL)
    add_view (self, &event);
  ponder_event_send_written ("progress", &event);

  double cost = ponder_monitor_elapsed (&self->monitor) - elapsed;
  self->send_at = elapsed + CLAMP (TIME_A_VIEW * cost, PROGRESS_INTERVAL, LONGEST_INTERVAL);
}

void
ponder_job_report (PonderMonitor *monitor, gboolean is_sample, gpointer job)
{
  PonderJob *self = job;
  double elapsed = ponder_monitor_elapsed (monitor);

  self->has_unstored = monitor->n_metrics > 0;
  if (is_sample || elapsed - self->stored_at >= MAX (PROGRESS_INTERVAL, elapsed / STORED_GROWTH))
    ponder_job_store_metrics (self);
  if (elapsed >= MAX (self->send_at, PROGRESS_INTERVAL))
    send_progress (self, elapsed);
}

void
ponder_job_set_view (PonderJob *self, PonderViewFunc write, gpointer data)
{
  self->write_view = write;
  self->view_data = data;
}

gboolean
ponder_job_is_tracing (PonderJob *self)
{
  return self->wants_trace && (self->trace == NULL || !ponder_series_writer_is_full (self->trace));
}

PonderWriter *
ponder_job_begin_step (PonderJob *self, const char *kind)
{
  self->step = ponder_writer_new_object ();
  ponder_write_string (&self->step, "kind", kind);
  return &self->step;
}

void
ponder_job_end_step (PonderJob *self)
{
  g_autofree char *line = ponder_writer_finish (&self->step);

  if (self->trace != NULL)
    ponder_series_writer_add (self->trace, line);
  else
    ponder_event_send ("step", line);
}
