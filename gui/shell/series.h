/* Fetching a job's metrics and trace, on a thread and a connection of their own. */
#pragma once

#include <gio/gio.h>

#include "common/protocol/action.h"
#include "common/protocol/client.h"

typedef struct
{
  GArray *samples; /* a double for each metric, sample after sample */
  PonderTrace *trace;
  gboolean is_whole; /* the daemon was there to the end */
} PonderSeries;

/* The members of `series` may be stolen. */
typedef void (*PonderSeriesFunc) (PonderSeries *series, gpointer data);

/* `fetched` is called in the main loop, unless `cancellable` was cancelled first. */
void ponder_series_fetch (gint64 id, const PonderFigure *metrics, gboolean with_trace,
                          GCancellable *cancellable, PonderSeriesFunc fetched, gpointer data);

/* The same here and now, with the trace, into a series that is set up empty. */
gboolean ponder_series_read (PonderSeries *series, PonderClient *client, gint64 id,
                             const PonderFigure *metrics, GError **error);

/* Adds the `metrics` of a progress event, or of a stored point. */
void ponder_samples_add (GArray *samples, const PonderFigure *metrics, JsonObject *point);
