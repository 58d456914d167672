#include "gui/shell/run.h"

#include <math.h>

#include "common/base/files.h"
#include "common/protocol/input.h"
#include "common/protocol/registry.h"
#include "gui/shell/series.h"

/* A live curve is thinned by half when it reaches this many samples. */
#define MAX_LIVE_SAMPLES 8192

struct _PonderRun
{
  GObject parent;
  const PonderAction *action;
  JsonObject *record, *progress;
  GArray *samples;
  PonderTrace *trace;
  GCancellable *fetching;
  gboolean is_fetched;
  gboolean wants_cancel;  /* before it had an id */
  JsonObject *submission; /* until it is sent */
};

G_DEFINE_FINAL_TYPE (PonderRun, ponder_run, G_TYPE_OBJECT)

static guint changed_signal, progressed_signal, loaded_signal;

static void
on_fetched (PonderSeries *series, gpointer data)
{
  PonderRun *self = data;

  self->is_fetched = series->is_whole;
  if (!series->is_whole)
    return;
  g_array_unref (self->samples);
  self->samples = g_steal_pointer (&series->samples);
  if (ponder_trace_length (series->trace) > 0 && self->trace == NULL)
    self->trace = g_steal_pointer (&series->trace);
  g_signal_emit (self, ponder_run_is_live (self) ? progressed_signal : loaded_signal, 0);
}

static void
fetch (PonderRun *self)
{
  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
  self->fetching = g_cancellable_new ();
  self->is_fetched = FALSE;
  ponder_series_fetch (ponder_record_id (self->record), self->action->metrics,
                       !ponder_run_is_live (self), self->fetching, on_fetched, self);
}

static void
take_record (PonderRun *self, JsonObject *record)
{
  g_autoptr (JsonObject) before = self->record;

  /* That of a job that has been resumed, which the page draws from until it is told. */
  g_autoptr (PonderTrace) outdated = g_steal_pointer (&self->trace);

  self->record = json_object_ref (record);
  if (!ponder_run_is_live (self))
    fetch (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_record (gpointer owner, JsonObject *record, const GError *error)
{
  PonderRun *self = owner;
  g_autoptr (JsonObject) failed = error != NULL ? ponder_json_copy (self->record) : NULL;

  /* Those who watch the list hear of an end without its result, and perhaps sooner. */
  if (!ponder_run_is_live (self) && (record == NULL || ponder_run_result (self) != NULL))
    return;
  if (failed != NULL)
    ponder_record_set_error (failed, error);
  take_record (self, failed != NULL ? failed : record);
  if (self->wants_cancel)
    ponder_run_cancel (self);
}

static void
thin (GArray *samples, guint width)
{
  gsize kept = 0;

  for (gsize at = 0; at < samples->len; at += 2 * (gsize) width, kept += width)
    memmove (&g_array_index (samples, double, kept), &g_array_index (samples, double, at),
             width * sizeof (double));
  g_array_set_size (samples, (guint) kept);
}

static void
take_progress (PonderRun *self, JsonObject *progress)
{
  guint width = ponder_figures_count (self->action->metrics);

  g_clear_pointer (&self->progress, json_object_unref);
  self->progress = json_object_ref (progress);
  if (self->samples->len > MAX_LIVE_SAMPLES * width)
    thin (self->samples, width);
  ponder_samples_add (self->samples, self->action->metrics, progress);
  g_signal_emit (self, progressed_signal, 0);
}

static void
on_notified (PonderRun *self, const char *method, JsonObject *params)
{
  g_autoptr (PonderRun) kept = g_object_ref (self);

  if (ponder_record_id (params) != ponder_record_id (self->record))
    return;
  if (g_str_equal (method, "job.progress") && ponder_run_is_live (self))
    take_progress (self, params);
  else if (g_str_equal (method, "job.state")
           && (ponder_run_is_live (self) || ponder_state_is_live (ponder_record_state (params))))
    take_record (self, params);
}

static void
watch (PonderRun *self)
{
  if (ponder_run_is_live (self) && ponder_record_id (self->record) > 0)
    ponder_link_call_job ("job.watch", ponder_record_id (self->record), self, on_record);
}

static void
on_connected (PonderRun *self)
{
  if (!ponder_run_is_live (self) && !self->is_fetched)
    fetch (self);
  watch (self);
}

static gboolean
send_submission (gpointer data)
{
  PonderRun *self = data;
  g_autoptr (JsonObject) submission = g_steal_pointer (&self->submission);

  ponder_link_call ("job.submit", submission, self, on_record);
  return G_SOURCE_REMOVE;
}

PonderRun *
ponder_run_submit (const PonderModule *module, const PonderAction *action, JsonObject *params,
                   gboolean has_history)
{
  PonderRun *self = g_object_new (PONDER_TYPE_RUN, NULL);

  self->action = action;
  self->record = ponder_record_new (module->name, action->name, params);
  self->submission = ponder_params_for_submission (module->name, action->name, params);
  json_object_set_boolean_member (self->submission, "history", has_history);
  json_object_set_boolean_member (self->submission, "background",
                                  has_history && (action->flags & PONDER_ACTION_TRAINS));
  g_idle_add_full (G_PRIORITY_DEFAULT, send_submission, g_object_ref (self), g_object_unref);
  return self;
}

PonderRun *
ponder_run_open (JsonObject *record)
{
  PonderRun *self = g_object_new (PONDER_TYPE_RUN, NULL);

  self->action = ponder_record_action (record);
  self->record = json_object_ref (record);
  watch (self);
  fetch (self);
  return self;
}

PonderRun *
ponder_run_load (PonderClient *client, JsonObject *record, GError **error)
{
  g_autoptr (PonderRun) self = g_object_new (PONDER_TYPE_RUN, NULL);
  g_autoptr (PonderTrace) trace = ponder_trace_new ();

  self->action = ponder_record_action (record);
  self->record = json_object_ref (record);
  if (!ponder_series_read (&(PonderSeries){ self->samples, trace }, client,
                           ponder_record_id (record), self->action->metrics, error))
    return NULL;
  if (ponder_trace_length (trace) > 0 && !ponder_run_is_live (self))
    self->trace = g_steal_pointer (&trace);
  return g_steal_pointer (&self);
}

void
ponder_run_toggle_pause (PonderRun *self)
{
  if (ponder_run_is_live (self) && ponder_record_id (self->record) > 0)
    ponder_link_call_job (ponder_record_state (self->record) == PONDER_STATE_PAUSED ? "job.resume"
                                                                                    : "job.pause",
                          ponder_record_id (self->record), self, NULL);
}

void
ponder_run_cancel (PonderRun *self)
{
  self->wants_cancel = ponder_record_id (self->record) == 0;
  if (ponder_run_is_live (self) && !self->wants_cancel)
    ponder_link_call_job ("job.cancel", ponder_record_id (self->record), self, NULL);
}

JsonObject *
ponder_run_record (PonderRun *self)
{
  return self->record;
}

const PonderAction *
ponder_run_action (PonderRun *self)
{
  return self->action;
}

gboolean
ponder_run_is_live (PonderRun *self)
{
  return ponder_state_is_live (ponder_record_state (self->record));
}

JsonObject *
ponder_run_params (PonderRun *self)
{
  return ponder_json_object (self->record, "params");
}

JsonObject *
ponder_run_result (PonderRun *self)
{
  return ponder_json_object (self->record, "result");
}

JsonObject *
ponder_run_progress (PonderRun *self)
{
  return self->progress;
}

JsonObject *
ponder_run_view (PonderRun *self)
{
  return ponder_json_object (self->progress, "view");
}

GArray *
ponder_run_samples (PonderRun *self)
{
  return self->samples;
}

const PonderTrace *
ponder_run_trace (PonderRun *self)
{
  return self->trace;
}

PonderReader *
ponder_run_open_output (PonderRun *self)
{
  const char *path = ponder_json_string (ponder_run_result (self), "output", NULL);
  g_autoptr (GBytes) contents =
      path != NULL ? ponder_file_read (path, PONDER_INPUT_MAX_SIZE, NULL) : NULL;

  return contents != NULL ? ponder_reader_new (path, contents, NULL, NULL) : NULL;
}

static void
finalize (GObject *object)
{
  PonderRun *self = PONDER_RUN (object);

  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
  g_clear_pointer (&self->record, json_object_unref);
  g_clear_pointer (&self->progress, json_object_unref);
  g_clear_pointer (&self->trace, ponder_trace_free);
  g_array_unref (self->samples);
  G_OBJECT_CLASS (ponder_run_parent_class)->finalize (object);
}

static void
ponder_run_class_init (PonderRunClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", PONDER_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  progressed_signal = g_signal_new ("progressed", PONDER_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  loaded_signal = g_signal_new ("loaded", PONDER_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
ponder_run_init (PonderRun *self)
{
  self->samples = g_array_new (FALSE, FALSE, sizeof (double));
  g_signal_connect_object (ponder_link_get (), "notified", G_CALLBACK (on_notified), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ponder_link_get (), "connected", G_CALLBACK (on_connected), self,
                           G_CONNECT_SWAPPED);
}
