#include "gui/shell/series.h"

#include <math.h>

typedef struct
{
  PonderSeries series;
  gint64 id;
  const PonderFigure *metrics;
  gboolean with_trace;
  GCancellable *cancellable; /* the task's */
  PonderSeriesFunc fetched;
  gpointer data;
} Fetch;

void
ponder_samples_add (GArray *samples, const PonderFigure *metrics, JsonObject *point)
{
  for (const PonderFigure *metric = metrics; metric != NULL && metric->name != NULL; metric++)
    g_array_append_vals (
        samples,
        &(double){ ponder_json_number (ponder_json_object (point, "metrics"), metric->name, NAN) },
        1);
}

static gboolean
add_samples (JsonObject *page, gpointer data)
{
  Fetch *fetch = data;
  JsonArray *items = ponder_json_array (page, "items");

  for (guint i = 0; i < ponder_json_length (items); i++)
    ponder_samples_add (fetch->series.samples, fetch->metrics,
                        ponder_node_object (json_array_get_element (items, i)));
  return !g_cancellable_is_cancelled (fetch->cancellable);
}

static gboolean
add_steps (JsonObject *page, gpointer data)
{
  Fetch *fetch = data;

  ponder_trace_add_page (fetch->series.trace, page);
  return !g_cancellable_is_cancelled (fetch->cancellable);
}

static gboolean
read_series (Fetch *fetch, PonderClient *client, GError **error)
{
  return ponder_client_read_series (client, "job.metrics", fetch->id, add_samples, fetch, error)
         && (!fetch->with_trace
             || ponder_client_read_series (client, "job.trace", fetch->id, add_steps, fetch,
                                           error));
}

gboolean
ponder_series_read (PonderSeries *series, PonderClient *client, gint64 id,
                    const PonderFigure *metrics, GError **error)
{
  return series->is_whole = read_series (&(Fetch){ *series, id, metrics, TRUE }, client, error);
}

static void
fetch_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Fetch *fetch = data;
  g_autoptr (GMainContext) context = g_main_context_new ();
  int descriptor = fetch->id > 0 ? ponder_daemon_connect (FALSE, NULL) : -1;

  g_main_context_push_thread_default (context);
  if (descriptor >= 0)
    {
      g_autoptr (PonderClient) client = ponder_client_new (descriptor, NULL, NULL);
      fetch->series.is_whole = read_series (fetch, client, NULL);
    }
  g_main_context_pop_thread_default (context);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autofree Fetch *fetch = data;

  if (g_task_propagate_boolean (G_TASK (task), NULL))
    fetch->fetched (&fetch->series, fetch->data);
  g_clear_pointer (&fetch->series.samples, g_array_unref);
  g_clear_pointer (&fetch->series.trace, ponder_trace_free);
}

void
ponder_series_fetch (gint64 id, const PonderFigure *metrics, gboolean with_trace,
                     GCancellable *cancellable, PonderSeriesFunc fetched, gpointer data)
{
  Fetch *fetch = g_new (Fetch, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_done, fetch);

  *fetch = (Fetch){ { g_array_new (FALSE, FALSE, sizeof (double)), ponder_trace_new () },
                    id,
                    metrics,
                    with_trace,
                    cancellable,
                    fetched,
                    data };
  g_task_set_task_data (task, fetch, NULL);
  g_task_run_in_thread (task, fetch_in_thread);
}
