#include "daemon/cli/shard.h"

#include <glib-unix.h>

#include "common/protocol/process.h"
#include "daemon/cli/answer.h"
#include "daemon/cli/terminal.h"

typedef struct
{
  const PonderRequest *request;
  JsonObject *record;
  GString *text;
  PonderProcess *process; /* NULL once it has ended */
} Shard;

static void
on_event (const char *kind, const char *json, gpointer data)
{
  Shard *self = data;
  g_autoptr (JsonNode) value = ponder_json_parse (json, -1, NULL);

  if (g_str_equal (kind, "progress"))
    ponder_show_progress (ponder_node_object (value), self->request->action);
  else if (g_str_equal (kind, "warning") && ponder_node_string (value) != NULL)
    ponder_record_warn (self->record, ponder_node_string (value));
  else if (g_str_equal (kind, "text") && ponder_node_string (value) != NULL)
    g_string_append (self->text, ponder_node_string (value));
}

static void
on_ended (PonderEnding *ending, gpointer data)
{
  Shard *self = data;
  JsonNode *result = ending->result != NULL ? ponder_json_parse (ending->result, -1, NULL) : NULL;

  self->process = NULL;
  ponder_record_set_state (self->record, ending->state);
  if (ending->error != NULL)
    ponder_record_set_error (self->record, ending->error);
  json_object_set_member (self->record, "result",
                          result != NULL ? result : json_node_new (JSON_NODE_NULL));
  json_object_set_double_member (self->record, "cpu_seconds", ending->cpu_seconds);
  json_object_set_int_member (self->record, "peak_memory_mib", ending->peak_memory_mib);
}

static gboolean
on_signal (gpointer data)
{
  Shard *self = data;

  if (self->process != NULL)
    ponder_process_stop (self->process, PONDER_STATE_CANCELLED);
  return G_SOURCE_CONTINUE;
}

static gboolean
run (Shard *self, GError **error)
{
  static const PonderProcessHandlers handlers = { on_event, on_ended };
  g_autofree char *message = ponder_json_print_object (self->record);
  guint signals[] = { g_unix_signal_add (SIGINT, on_signal, self),
                      g_unix_signal_add (SIGTERM, on_signal, self) };
  gint64 start = g_get_monotonic_time ();

  self->process = ponder_process_start (PONDER_PROCESS_ALONE, message, &handlers, self, error);

  gboolean has_started = self->process != NULL;
  while (self->process != NULL)
    g_main_context_iteration (NULL, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_source_remove (signals[i]);
  json_object_set_double_member (self->record, "wall_seconds",
                                 (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
  return has_started;
}

PonderExit
ponder_shard_run (PonderCommand *command, const PonderRequest *request, gboolean detaches)
{
  g_autoptr (JsonObject) record =
      ponder_record_new (request->module->name, request->action->name, request->params);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (detaches)
    ponder_fail (&error, PONDER_ERROR_USAGE,
                 _ ("A shard runs with no daemon, so it cannot --detach"));
  if (detaches || !ponder_request_check_output (request, &error)
      || !run (&(Shard){ request, record, text }, &error))
    return ponder_command_fail (command, error);

  if (command->wants_json)
    ponder_print_json (record);
  else
    ponder_print ("%s", text->str);
  ponder_answer_tell_troubles (record);
  return ponder_record_exit (record);
}
