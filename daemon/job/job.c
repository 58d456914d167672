#include "daemon/job/job-private.h"

#include <unistd.h>

#include "common/base/files.h"
#include "common/base/machine.h"
#include "common/protocol/folder.h"
#include "common/protocol/input.h"
#include "common/protocol/option-value.h"
#include "daemon/job/checkpoint.h"
#include "daemon/job/events.h"

static void
remove_from_folder (PonderJob *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  unlink (path);
}

void
ponder_job_init (PonderJob *self, const PonderRequest *request, const char *folder)
{
  *self = (PonderJob){ .request = request,
                       .folder = folder,
                       .checkpoint_at = PONDER_CHECKPOINT_INTERVAL };
  self->readers = g_ptr_array_new_with_free_func ((GDestroyNotify) ponder_reader_free);
  self->wants_trace = ponder_job_flag (self, "trace");

  ponder_job_settle (self, "threads", "%u",
                     request->action->flags & PONDER_ACTION_PARALLEL ? ponder_machine_cores () : 1);
  if (!ponder_job_has (self, "memory_limit"))
    ponder_job_settle (self, "memory_limit", "%zu",
                       (gsize) (ponder_machine_memory () / 2 / PONDER_MIB));

  ponder_monitor_init (&self->monitor);
  self->monitor.memory_limit = (gsize) ponder_job_integer (self, "memory_limit") * PONDER_MIB;
  self->monitor.reported = ponder_job_report;
  self->monitor.data = self;
  if (folder == NULL)
    return;

  /* What an earlier run of this job left. */
  remove_from_folder (self, PONDER_FILE_TEXT);
  remove_from_folder (self, PONDER_FILE_TRACE);
  self->metrics = ponder_series_writer_new (folder, PONDER_FILE_METRICS);
  self->trace = ponder_series_writer_new (folder, PONDER_FILE_TRACE);
}

gboolean
ponder_job_finish (PonderJob *self, GError **error)
{
  ponder_job_close_inputs (self);
  g_clear_pointer (&self->readers, g_ptr_array_unref);
  if (self->folder == NULL)
    return TRUE;

  ponder_job_store_metrics (self);
  gboolean has_metrics = ponder_series_writer_close (g_steal_pointer (&self->metrics), error);
  return ponder_series_writer_close (g_steal_pointer (&self->trace), has_metrics ? error : NULL)
         && has_metrics;
}

PonderMonitor *
ponder_job_monitor (PonderJob *self)
{
  return &self->monitor;
}

JsonObject *
ponder_job_params (PonderJob *self)
{
  return self->request->params;
}

const char *
ponder_job_folder (PonderJob *self)
{
  return self->folder;
}

/* The parameters, once it is certain that `name` is no slip of the pen. */
static JsonObject *
params_with (PonderJob *self, const char *name)
{
  g_return_val_if_fail (json_object_has_member (self->request->params, name), NULL);

  return self->request->params;
}

gboolean
ponder_job_has (PonderJob *self, const char *name)
{
  return ponder_json_member (params_with (self, name), name) != NULL;
}

gboolean
ponder_job_flag (PonderJob *self, const char *name)
{
  return ponder_json_boolean (params_with (self, name), name);
}

gint64
ponder_job_integer (PonderJob *self, const char *name)
{
  return ponder_json_integer (params_with (self, name), name, 0);
}

double
ponder_job_number (PonderJob *self, const char *name)
{
  return ponder_json_number (params_with (self, name), name, NAN);
}

const char *
ponder_job_text (PonderJob *self, const char *name)
{
  return ponder_json_string (params_with (self, name), name, NULL);
}

PonderCell
ponder_job_cell (PonderJob *self, const char *name)
{
  return ponder_json_cell (params_with (self, name), name);
}

guint
ponder_job_choice (PonderJob *self, const char *name)
{
  const PonderOption *option = ponder_action_find_option (self->request->action, name);
  const PonderChoice *choice = ponder_option_find_choice (option, ponder_job_text (self, name));

  g_return_val_if_fail (choice != NULL, 0);

  return (guint) (choice - option->choices);
}

guint
ponder_job_threads (PonderJob *self)
{
  return (guint) ponder_job_integer (self, "threads");
}

void
ponder_job_settle (PonderJob *self, const char *name, const char *format, ...)
{
  va_list arguments;

  if (ponder_job_has (self, name))
    return;
  va_start (arguments, format);
  g_autofree char *typed = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  JsonNode *value =
      ponder_option_parse (ponder_action_find_option (self->request->action, name), typed, NULL);
  g_return_if_fail (value != NULL);

  PonderWriter settled = ponder_writer_new_object ();
  ponder_write_node (&settled, name, value);
  ponder_event_send_written ("params", &settled);
  json_object_set_member (self->request->params, name, value);
}

void
ponder_job_warn (PonderJob *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *warning = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ponder_event_send_string ("warning", warning);
}

PonderReader *
ponder_job_open_input (PonderJob *self, JsonObject *input, GError **error)
{
  PonderReader *reader =
      ponder_input_open (input, self->folder, ponder_job_text (self, "encoding"), error);

  if (reader != NULL)
    g_ptr_array_add (self->readers, reader);
  return reader;
}

PonderReader *
ponder_job_open (PonderJob *self, const char *name, GError **error)
{
  return ponder_job_open_input (self, ponder_json_object (params_with (self, name), name), error);
}

void
ponder_job_close_inputs (PonderJob *self)
{
  for (guint i = 0; i < self->readers->len; i++)
    {
      GPtrArray *warnings = ponder_reader_warnings (self->readers->pdata[i]);
      for (guint k = 0; k < warnings->len; k++)
        ponder_job_warn (self, "%s", (char *) warnings->pdata[k]);
    }
  g_ptr_array_set_size (self->readers, 0);
}
