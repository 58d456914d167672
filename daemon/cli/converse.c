#include "daemon/cli/converse.h"

#include "common/protocol/registry.h"
#include "daemon/cli/answer.h"
#include "daemon/cli/terminal.h"

typedef struct
{
  PonderConversation parent;
  PonderCommand *command;
  const PonderRequest *request;
  PonderState ending; /* should it break off with no error */
  GError *error;
} Talk;

static JsonObject *
inherit_params (const PonderRequest *request, const PonderAction *asked, JsonObject *given)
{
  JsonObject *params = ponder_json_copy (given);
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (asked, i)) != NULL; i++)
    {
      JsonNode *value = ponder_json_member (request->params, option->name);
      if (value != NULL && !json_object_has_member (params, option->name)
          && !g_str_equal (option->name, "example"))
        json_object_set_member (params, option->name, json_node_copy (value));
    }
  return params;
}

static JsonObject *
ask (PonderConversation *conversation, const char *action, JsonObject *given)
{
  Talk *self = (Talk *) conversation;
  const PonderModule *module = self->request->module;
  g_autoptr (JsonObject) params =
      inherit_params (self->request, ponder_module_find_action (module, action, NULL), given);
  g_autoptr (JsonObject) submission = ponder_params_for_submission (module->name, action, params);

  json_object_set_boolean_member (submission, "history", FALSE);
  g_autoptr (JsonObject) record =
      ponder_command_follow (self->command, "job.submit", submission, TRUE, &self->error);
  JsonObject *failure = ponder_json_object (record, "error");

  if (record == NULL)
    return NULL;
  if (ponder_record_state (record) == PONDER_STATE_DONE)
    return json_object_ref (ponder_json_object (record, "result"));
  self->ending = ponder_record_state (record);
  if (failure != NULL)
    ponder_fail (&self->error,
                 ponder_error_code_from_name (ponder_json_string (failure, "code", "")), "%s",
                 ponder_json_string (failure, "message", ""));
  return NULL;
}

static void
say (PonderConversation *conversation, const char *line)
{
  if (((Talk *) conversation)->command->wants_json)
    ponder_tell ("%s", line);
  else
    ponder_print ("%s\n", line);
}

static char *
listen_to_person (PonderConversation *conversation, const char *prompt)
{
  return ponder_read_line (((Talk *) conversation)->command->wants_json ? stderr : stdout, prompt);
}

static gboolean
check_options (const PonderRequest *request, gboolean detaches, GError **error)
{
  const char *unfit = detaches                                                 ? "--detach"
                      : ponder_json_boolean (request->params, "trace")         ? "--trace"
                      : ponder_json_member (request->params, "output") != NULL ? "--output"
                                                                               : NULL;

  return unfit == NULL
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("%s %s is a conversation in the terminal, and takes no %s"),
                         request->module->name, request->action->name, unfit);
}

PonderExit
ponder_converse (PonderCommand *command, const PonderRequest *request, gboolean detaches)
{
  g_autoptr (JsonObject) record =
      ponder_record_new (request->module->name, request->action->name, request->params);
  Talk self = { { request->params, json_object_new (), ask, say, listen_to_person },
                command,
                request,
                PONDER_STATE_CANCELLED };
  gint64 began = g_get_monotonic_time ();

  json_object_set_object_member (record, "result", self.parent.result);
  for (guint i = 0; i < request->warnings->len; i++)
    ponder_record_warn (record, request->warnings->pdata[i]);
  ponder_answer_tell_troubles (record);

  gboolean is_done = check_options (request, detaches, &self.error)
                     && request->action->converse (&self.parent, &self.error);
  g_autoptr (GError) error = self.error;
  if (error != NULL)
    {
      g_clear_pointer (&command->latest, json_object_unref);
      return ponder_command_fail (command, error);
    }

  ponder_record_set_state (record, is_done ? PONDER_STATE_DONE : self.ending);
  json_object_set_double_member (record, "wall_seconds",
                                 (double) (g_get_monotonic_time () - began) / G_USEC_PER_SEC);
  if (command->wants_json)
    ponder_print_json (record);
  else if (!is_done)
    ponder_tell (PONDER_DIM "%s" PONDER_PLAIN, ponder_state_label (self.ending));
  return ponder_record_exit (record);
}
