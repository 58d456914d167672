/* The inside of a job, for daemon/job/ and the worker. */
#pragma once

#include "daemon/job/job.h"
#include "daemon/job/series-writer.h"

struct _PonderJob
{
  PonderMonitor monitor;
  const PonderRequest *request;
  const char *folder;
  gboolean is_scratch; /* the folder goes with the job's client, so nothing in it need be synced */
  GPtrArray *readers;

  /* With no folder, metrics are not kept, and steps are sent as events. */
  PonderSeriesWriter *metrics, *trace;
  gboolean wants_trace;
  PonderWriter step;

  PonderViewFunc write_view;
  gpointer view_data;
  double send_at, stored_at;
  gboolean has_unstored;

  _Atomic gint64 earlier_runs; /* microseconds that a checkpoint has yet to add to the clock */
  double checkpoint_at;
};

/* Both arguments must outlive the job. `folder` may be NULL. */
void ponder_job_init (PonderJob *self, const PonderRequest *request, const char *folder);

/* Stores the last metrics and closes all files. Fails if any could not be written. */
gboolean ponder_job_finish (PonderJob *self, GError **error);

/* The monitor's listener: streams and stores the metrics. */
void ponder_job_report (PonderMonitor *monitor, gboolean is_sample, gpointer job);
void ponder_job_store_metrics (PonderJob *self);
