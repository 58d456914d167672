#include "daemon/cli/run.h"

#include <errno.h>
#include <stdio.h>

#include "common/base/files.h"
#include "common/base/reader.h"
#include "common/protocol/arguments.h"
#include "common/protocol/channel.h"
#include "daemon/cli/answer.h"
#include "daemon/cli/converse.h"
#include "daemon/cli/terminal.h"

gboolean
ponder_words_have (char **words, const char *flag)
{
  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    if (g_str_equal (*words, flag))
      return TRUE;
  return FALSE;
}

/* Decoded here, since a message can carry only UTF-8. */
static PonderReader *
read_stream (const char *word, const char *encoding, GError **error)
{
  const char *name = g_str_equal (word, "-") ? _ ("standard input") : word;
  FILE *stream = name == word ? fopen (word, "re") : stdin;
  char *bytes = g_malloc (PONDER_MAX_LINE);
  g_autoptr (GBytes) contents =
      g_bytes_new_take (bytes, stream != NULL ? fread (bytes, 1, PONDER_MAX_LINE, stream) : 0);
  PonderReader *reader = NULL;

  if (stream == NULL || ferror (stream))
    ponder_fail (error, PONDER_ERROR_INPUT, "%s: %s", name, g_strerror (errno));
  else if (!feof (stream))
    ponder_fail (error, PONDER_ERROR_INPUT,
                 _ ("Text sent to the daemon is limited to 32 MiB. Save it, and give the file"));
  else
    reader = ponder_reader_new (name, contents, encoding, error);
  if (stream != NULL && stream != stdin)
    (void) fclose (stream);
  return reader;
}

static JsonObject *
open_input (const char *word, JsonObject *given, gconstpointer data, GError **error)
{
  if (!g_str_equal (word, "-") && !ponder_path_is_descriptor (word))
    return ponder_arguments_path_input (NULL, word, error);
  if (!ponder_output_check_spares (ponder_json_string (given, "output", NULL),
                                   g_str_equal (word, "-") ? "/dev/stdin" : word, error))
    return NULL;

  g_autoptr (PonderReader) reader =
      read_stream (word, ponder_json_string (given, "encoding", NULL), error);
  if (reader == NULL)
    return NULL;

  JsonObject *input = json_object_new ();
  json_object_set_string_member (input, "name", ponder_reader_name (reader));
  json_object_set_string_member (input, "text", ponder_reader_text (reader).text);
  return input;
}

JsonObject *
ponder_run_read_options (const PonderAction *action, char **words, GError **error)
{
  static const char *const flags[] = { "--json", "--detach", "--no-history", "--help", NULL };

  return ponder_arguments_read (
      &(PonderArgumentReader){ .open_input = open_input, .other_flags = flags }, action, words,
      error);
}

PonderExit
ponder_run_job (PonderCommand *command, const char *method, JsonObject *params, char **words)
{
  gboolean detaches = ponder_words_have (words, "--detach"),
           has_history = !ponder_words_have (words, "--no-history");
  g_autoptr (JsonObject) record = NULL;
  g_autoptr (GError) error = NULL;

  json_object_set_boolean_member (params, "watch", !detaches);
  json_object_set_boolean_member (params, "background", detaches);
  json_object_set_boolean_member (params, "history", has_history);
  if (detaches && !has_history)
    ponder_fail (&error, PONDER_ERROR_USAGE,
                 _ ("A job with --no-history ends with its client, so it cannot --detach"));
  else
    record = detaches ? ponder_command_call (command, method, params, &error)
                      : ponder_command_follow (command, method, params, TRUE, &error);

  if (record == NULL)
    return ponder_command_fail (command, error);
  if (!detaches)
    return ponder_answer_print (command, record);
  ponder_answer_tell_troubles (record);
  if (command->wants_json)
    ponder_print_json (record);
  else
    ponder_print ("%" G_GINT64_FORMAT "\n", ponder_record_id (record));
  return PONDER_EXIT_DONE;
}

PonderExit
ponder_run_action (PonderCommand *command, const PonderModule *module, const PonderAction *action,
                   char **words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) given = ponder_run_read_options (action, words, &error);

  /* The daemon checks it too, but a mistake should not start one. */
  g_autoptr (PonderRequest) request =
      given != NULL ? ponder_request_new (module, action, given, &error) : NULL;
  if (request == NULL)
    return ponder_command_fail (command, error);
  if (action->converse != NULL)
    return ponder_converse (command, request, ponder_words_have (words, "--detach"));

  g_autoptr (JsonObject) submission =
      ponder_params_for_submission (module->name, action->name, given);
  return ponder_run_job (command, "job.submit", submission, words);
}
