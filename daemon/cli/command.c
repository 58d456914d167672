#include "daemon/cli/command.h"

#include <glib-unix.h>

#include "common/protocol/registry.h"
#include "config.h"
#include "daemon/cli/terminal.h"

void
ponder_command_clear (PonderCommand *self)
{
  g_clear_pointer (&self->client, ponder_client_free);
  g_clear_pointer (&self->latest, json_object_unref);
}

static void
note_record (PonderCommand *self, JsonObject *record)
{
  PonderState state = ponder_record_state (record);

  g_clear_pointer (&self->latest, json_object_unref);
  self->latest = json_object_ref (record);
  self->followed = ponder_record_action (record);
  if (state == PONDER_STATE_QUEUED || state == PONDER_STATE_PAUSED)
    ponder_show_status (ponder_state_label (state));
}

static void
on_notified (const char *method, JsonObject *params, gpointer data)
{
  PonderCommand *self = data;

  if (g_str_equal (method, "job.state") && params != NULL)
    note_record (self, params);
  else if (g_str_equal (method, "job.progress") && self->prints_events)
    ponder_print_json (params);
  else if (g_str_equal (method, "job.progress"))
    ponder_show_progress (params, self->followed);
}

static void
on_closed (gpointer data)
{
  ((PonderCommand *) data)->is_closed = TRUE;
}

static void
check_version (JsonObject *info, const GError *error, gpointer data)
{
  const char *version = ponder_json_string (info, "version", PONDER_VERSION);
  g_autofree char *advice =
      g_strdup_printf (_ ("The daemon is of version %s, and this program of %s. “ponder daemon "
                          "stop” makes way for one that matches"),
                       version, PONDER_VERSION);

  if (!g_str_equal (version, PONDER_VERSION))
    ponder_tell_warning (advice);
}

gboolean
ponder_command_connect (PonderCommand *self, gboolean start, GError **error)
{
  static const PonderClientHandlers handlers = { on_notified, on_closed };
  int descriptor = self->client == NULL ? ponder_daemon_connect (start, error) : -1;

  if (descriptor >= 0)
    self->client = ponder_client_new (descriptor, &handlers, self);
  if (descriptor >= 0 && start)
    ponder_client_call (self->client, "daemon.info", NULL, check_version, NULL);
  return self->client != NULL;
}

JsonObject *
ponder_command_call (PonderCommand *self, const char *method, JsonObject *params, GError **error)
{
  return ponder_command_connect (self, TRUE, error)
             ? ponder_client_call_sync (self->client, method, params, error)
             : NULL;
}

/* The source goes, so a second Ctrl-C ends the program as usual. */
static gboolean
on_interrupt (gpointer interrupt)
{
  *(guint *) interrupt = 0;
  return G_SOURCE_REMOVE;
}

JsonObject *
ponder_command_follow (PonderCommand *self, const char *method, JsonObject *params,
                       gboolean may_cancel, GError **error)
{
  guint interrupt = may_cancel ? g_unix_signal_add (SIGINT, on_interrupt, &interrupt) : 0;
  g_autoptr (JsonObject) first = ponder_command_call (self, method, params, error);
  g_autoptr (JsonObject) job = ponder_params_for_job (ponder_record_id (first));

  if (first != NULL)
    note_record (self, first);
  while (first != NULL && !self->is_closed
         && ponder_state_is_live (ponder_record_state (self->latest)))
    {
      if (may_cancel && interrupt == 0)
        {
          ponder_client_call (self->client, "job.cancel", job, NULL, NULL);
          may_cancel = FALSE;
        }
      g_main_context_iteration (NULL, TRUE);
    }
  g_clear_handle_id (&interrupt, g_source_remove);

  if (first != NULL && ponder_state_is_live (ponder_record_state (self->latest)))
    ponder_fail (
        error, PONDER_ERROR_SYSTEM,
        _ ("The connection to the daemon was lost. “ponder show %s” tells what became of the job"),
        ponder_number ((double) ponder_record_id (first)).text);
  else if (first != NULL)
    return g_steal_pointer (&self->latest);
  return NULL;
}

PonderExit
ponder_command_fail (PonderCommand *self, const GError *error)
{
  g_autoptr (JsonObject) record = self->latest != NULL
                                      ? ponder_json_copy (self->latest)
                                      : ponder_record_new (self->module, self->action, NULL);

  json_object_set_null_member (record, "result");
  ponder_record_set_error (record, error);
  ponder_tell_failure (error->message);
  if (self->wants_json)
    ponder_print_json (record);
  return ponder_record_exit (record);
}
