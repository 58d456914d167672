#include "common/protocol/record.h"

#include "common/base/words.h"
#include "config.h"

#define MAX_WARNINGS 100

static const struct
{
  const char *name;
  const char *label;
} states[] = {
  [PONDER_STATE_QUEUED] = { "queued", N_ ("Queued") },
  [PONDER_STATE_RUNNING] = { "running", N_ ("Running") },
  [PONDER_STATE_PAUSED] = { "paused", N_ ("Paused") },
  [PONDER_STATE_DONE] = { "done", N_ ("Done") },
  [PONDER_STATE_CANCELLED] = { "cancelled", N_ ("Cancelled") },
  [PONDER_STATE_OUT_OF_TIME] = { "out_of_time", N_ ("Out of time") },
  [PONDER_STATE_OUT_OF_MEMORY] = { "out_of_memory", N_ ("Out of memory") },
  [PONDER_STATE_FAILED] = { "failed", N_ ("Failed") },
  [PONDER_STATE_INTERRUPTED] = { "interrupted", N_ ("Interrupted") },
};

const char *
ponder_state_name (PonderState state)
{
  return states[state].name;
}

const char *
ponder_state_label (PonderState state)
{
  return _ (states[state].label);
}

PonderState
ponder_state_from_name (const char *name)
{
  for (guint state = 0; state < G_N_ELEMENTS (states); state++)
    if (g_strcmp0 (states[state].name, name) == 0)
      return (PonderState) state;
  return PONDER_STATE_FAILED;
}

static void
set_now (JsonObject *record, const char *key)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *text = g_date_time_format_iso8601 (now);

  json_object_set_string_member (record, key, text);
}

JsonObject *
ponder_record_new (const char *module, const char *action, JsonObject *params)
{
  JsonObject *record = json_object_new ();

  json_object_set_null_member (record, "id");
  json_object_set_string_member (record, "module", module);
  json_object_set_string_member (record, "action", action);
  json_object_set_object_member (record, "params", ponder_json_copy (params));
  json_object_set_string_member (record, "state", ponder_state_name (PONDER_STATE_QUEUED));
  json_object_set_null_member (record, "error");
  json_object_set_array_member (record, "warnings", json_array_new ());
  json_object_set_null_member (record, "pid");
  json_object_set_double_member (record, "wall_seconds", 0);
  json_object_set_double_member (record, "cpu_seconds", 0);
  json_object_set_int_member (record, "peak_memory_mib", 0);
  json_object_set_int_member (record, "format", PONDER_RECORD_FORMAT);
  json_object_set_string_member (record, "version", PONDER_VERSION);
  set_now (record, "created");
  json_object_set_null_member (record, "ended");
  return record;
}

gint64
ponder_record_id (JsonObject *record)
{
  return ponder_json_integer (record, "id", 0);
}

PonderState
ponder_record_state (JsonObject *record)
{
  return ponder_state_from_name (ponder_json_string (record, "state", NULL));
}

void
ponder_record_set_state (JsonObject *record, PonderState state)
{
  json_object_set_string_member (record, "state", ponder_state_name (state));
  if (ponder_state_is_live (state))
    json_object_set_null_member (record, "ended");
  else
    {
      json_object_set_null_member (record, "pid");
      set_now (record, "ended");
    }
}

void
ponder_record_set_error (JsonObject *record, const GError *error)
{
  JsonObject *described = json_object_new ();

  json_object_set_string_member (described, "code", ponder_error_name (error));
  json_object_set_string_member (described, "message", error->message);
  json_object_set_object_member (record, "error", described);
  ponder_record_set_state (record, PONDER_STATE_FAILED);
}

void
ponder_record_warn (JsonObject *record, const char *warning)
{
  JsonArray *warnings = ponder_json_array (record, "warnings");

  for (guint i = 0; i < ponder_json_length (warnings); i++)
    if (g_strcmp0 (ponder_node_string (json_array_get_element (warnings, i)), warning) == 0)
      return;
  if (warnings != NULL && json_array_get_length (warnings) < MAX_WARNINGS)
    json_array_add_string_element (warnings, warning);
}

char *
ponder_record_subject (JsonObject *record)
{
  JsonObject *params = ponder_json_object (record, "params");
  JsonArray *files = ponder_json_array (params, "file");
  JsonObject *file = ponder_json_length (files) > 0
                         ? ponder_node_object (json_array_get_element (files, 0))
                         : ponder_json_object (params, "file");
  const char *path = ponder_json_string (file, "path", NULL);
  JsonArray *command = ponder_json_array (params, "command");
  g_autofree char *name =
      ponder_json_length (command) >= 2 && ponder_json_member (params, "example") == NULL
          ? g_strjoin (" ", ponder_node_string (json_array_get_element (command, 0)),
                       ponder_node_string (json_array_get_element (command, 1)), NULL)
      : path != NULL ? g_path_get_basename (path)
                     : g_strdup (ponder_json_string (params, "example",
                                                     ponder_json_string (file, "name", "")));

  return ponder_excerpt (g_strdelimit (name, "\n\t", ' '), -1);
}

char *
ponder_record_created (JsonObject *record)
{
  g_autoptr (GDateTime) created =
      g_date_time_new_from_iso8601 (ponder_json_string (record, "created", ""), NULL);
  g_autoptr (GDateTime) local = created != NULL ? g_date_time_to_local (created) : NULL;

  return local != NULL ? g_date_time_format (local, "%F %R") : g_strdup ("");
}

static PonderExit
exit_for_error (JsonObject *error)
{
  switch (ponder_error_code_from_name (ponder_json_string (error, "code", NULL)))
    {
    case PONDER_ERROR_USAGE:
    case PONDER_ERROR_INPUT:
      return PONDER_EXIT_USAGE;
    case PONDER_ERROR_DIVERGED:
      return PONDER_EXIT_STOPPED;
    default:
      return PONDER_EXIT_SYSTEM;
    }
}

PonderExit
ponder_record_exit (JsonObject *record)
{
  JsonObject *result = ponder_json_object (record, "result");
  PonderState state = ponder_record_state (record);

  if (state == PONDER_STATE_FAILED)
    return exit_for_error (ponder_json_object (record, "error"));
  if (state != PONDER_STATE_DONE)
    return PONDER_EXIT_STOPPED;
  if (!g_str_equal (ponder_json_string (result, "verdict", "correct"), "correct"))
    return PONDER_EXIT_NO;
  return ponder_json_member (result, "solved") != NULL && !ponder_json_boolean (result, "solved")
             ? PONDER_EXIT_NO
             : PONDER_EXIT_DONE;
}
