#include "daemon/cli/answer.h"

#include <locale.h>

#include "common/base/words.h"
#include "common/protocol/arguments.h"
#include "common/protocol/examples.h"
#include "common/protocol/input.h"
#include "common/protocol/registry.h"
#include "daemon/cli/terminal.h"

static gboolean
print_steps (JsonObject *page, gpointer data)
{
  const PonderModule *module = data;
  g_autoptr (PonderTrace) trace = ponder_trace_new ();
  g_autoptr (GString) lines = g_string_new (NULL);
  gint64 number = ponder_json_integer (page, "from", 0);

  ponder_trace_add_page (trace, page);
  for (guint i = 0; i < ponder_trace_length (trace); i++)
    {
      g_string_append_printf (lines, "%" G_GINT64_FORMAT ". ", ++number);
      module->word_step (ponder_trace_step (trace, i), lines);
      if (module->show_step != NULL)
        module->show_step (ponder_trace_step (trace, i), g_string_append_c (lines, '\n'));
      else
        g_string_append_c (lines, '\n');
    }
  if (number > 0 && number == ponder_json_integer (page, "total", 0))
    g_string_append (lines,
                     ponder_trace_is_capped (trace)
                         ? "The trace reached its limit, and leaves out the steps after these.\n\n"
                         : "\n");

  g_autofree char *plain = module->draws_in_colour ? NULL : ponder_printable (lines->str);
  ponder_print ("%s", plain != NULL ? plain : lines->str);
  return TRUE;
}

static gboolean
print_trace (PonderCommand *command, JsonObject *record, GError **error)
{
  const PonderModule *module = ponder_module_find (ponder_json_string (record, "module", ""), NULL);

  if (module == NULL || module->word_step == NULL
      || !ponder_json_boolean (ponder_json_object (record, "params"), "trace"))
    return TRUE;

  /* Steps are part of the answer, which is never translated. */
  g_autofree char *locale = g_strdup (setlocale (LC_MESSAGES, NULL));
  (void) setlocale (LC_MESSAGES, "C");
  gboolean printed =
      ponder_client_read_series (command->client, "job.trace", ponder_record_id (record),
                                 print_steps, (gpointer) module, error);
  (void) setlocale (LC_MESSAGES, locale);
  return printed;
}

static gboolean
print_text (PonderCommand *command, JsonObject *record, GError **error)
{
  g_autoptr (JsonObject) params = ponder_params_for_job (ponder_record_id (record));
  g_autoptr (GString) text = g_string_new (NULL);

  for (gint64 from = 0, total = 1; from < total;)
    {
      json_object_set_int_member (params, "from", from);
      g_autoptr (JsonObject) page = ponder_command_call (command, "job.text", params, error);
      if (page == NULL)
        return FALSE;
      g_string_append (text, ponder_json_string (page, "text", ""));
      from = ponder_json_integer (page, "next", G_MAXINT64);
      total = ponder_json_integer (page, "total", 0);
    }
  ponder_print ("%s", text->str);
  return TRUE;
}

void
ponder_answer_tell_troubles (JsonObject *record)
{
  JsonArray *warnings = ponder_json_array (record, "warnings");
  const char *failure = ponder_json_string (ponder_json_object (record, "error"), "message", NULL);

  for (guint i = 0; i < ponder_json_length (warnings); i++)
    if (ponder_node_string (json_array_get_element (warnings, i)) != NULL)
      ponder_tell_warning (json_array_get_string_element (warnings, i));
  if (failure != NULL)
    ponder_tell_failure (failure);
}

static char *
describe_state (JsonObject *record)
{
  /* Translators: the job's id, its state (such as Done), and the time that it has taken. */
  return g_strdup_printf (_ ("Job %s: %s, %s"),
                          ponder_number ((double) ponder_record_id (record)).text,
                          ponder_state_label (ponder_record_state (record)),
                          ponder_duration (ponder_json_number (record, "wall_seconds", 0)).text);
}

static void
tell_output (JsonObject *record)
{
  const char *output = ponder_json_string (ponder_json_object (record, "result"), "output", NULL);
  g_autofree char *shown = ponder_printable (output != NULL ? output : "");

  if (output != NULL && !ponder_json_boolean (record, "history")
      && ponder_json_member (ponder_json_object (record, "params"), "output") == NULL)
    ponder_tell_warning (
        _ ("part of the answer is too large to print, and with --no-history it is kept "
           "only by --output"));
  else if (output != NULL)
    ponder_tell (_ ("Wrote %s"), shown);
}

static gboolean
print_body (PonderCommand *command, JsonObject *record, GError **error)
{
  if (command->wants_json)
    ponder_print_json (record);
  else if (!ponder_state_is_live (ponder_record_state (record))
           && !(print_trace (command, record, error) && print_text (command, record, error)))
    return FALSE;
  ponder_answer_tell_troubles (record);
  tell_output (record);
  return TRUE;
}

PonderExit
ponder_answer_print (PonderCommand *command, JsonObject *record)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *state = describe_state (record);

  /* A daemon that has just interrupted its job is on its way out. The text waits in the history. */
  if (!print_body (command, record, &error)
      && ponder_record_state (record) != PONDER_STATE_INTERRUPTED)
    return ponder_command_fail (command, error);
  if (!command->wants_json && ponder_record_state (record) != PONDER_STATE_FAILED)
    ponder_tell (PONDER_DIM "%s" PONDER_PLAIN, state);
  return ponder_record_exit (record);
}

/* An input that came as text is named by the job's copy of it. */
static char *
write_command (JsonObject *record)
{
  g_autoptr (PonderRequest) request = ponder_request_new_from_json (record, NULL);
  g_autoptr (GPtrArray) inputs = request != NULL ? ponder_request_inputs (request, 0) : NULL;

  for (guint i = 0; request != NULL && i < inputs->len; i++)
    {
      JsonObject *input = inputs->pdata[i];
      g_autofree char *copy =
          ponder_input_locate (input, ponder_json_string (record, "folder", NULL));
      gboolean is_bundled =
          ponder_json_member (request->params, "example") != NULL
          && ponder_example_text (request->module, ponder_json_string (input, "name", "")) != NULL;
      if (ponder_json_member (input, "path") == NULL && !is_bundled)
        json_object_set_string_member (input, "path", copy);
    }
  return request != NULL ? ponder_arguments_write (request) : g_strdup ("");
}

PonderExit
ponder_answer_show (PonderCommand *command, JsonObject *record)
{
  g_autoptr (GError) error = NULL;

  if (!command->wants_json)
    {
      g_autofree char *state = describe_state (record);
      g_autofree char *line = write_command (record);
      ponder_print (PONDER_BOLD "%s" PONDER_PLAIN "\n%s\n\n", state, line);
    }
  return print_body (command, record, &error) ? PONDER_EXIT_DONE
                                              : ponder_command_fail (command, error);
}
