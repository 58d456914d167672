#include "daemon/cli/verbs.h"

#include "common/base/words.h"
#include "common/protocol/registry.h"
#include "daemon/cli/answer.h"
#include "daemon/cli/clean.h"
#include "daemon/cli/help.h"
#include "daemon/cli/listing.h"
#include "daemon/cli/run.h"
#include "daemon/cli/terminal.h"

static PonderExit
list_jobs (PonderCommand *command, JsonObject *job, char **words)
{
  return ponder_listing_print (command);
}

static PonderExit
show (PonderCommand *command, JsonObject *job, char **words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) record = ponder_command_call (command, "job.get", job, &error);

  return record != NULL ? ponder_answer_show (command, record)
                        : ponder_command_fail (command, error);
}

static PonderExit
wait_for_end (PonderCommand *command, JsonObject *job, char **words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) record = ponder_command_follow (command, "job.watch", job, FALSE, &error);

  return record != NULL ? ponder_answer_print (command, record)
                        : ponder_command_fail (command, error);
}

static PonderExit
watch (PonderCommand *command, JsonObject *job, char **words)
{
  command->prints_events = command->wants_json;
  return wait_for_end (command, job, words);
}

static PonderExit
rerun (PonderCommand *command, JsonObject *job, char **words)
{
  return ponder_run_job (command, "job.rerun", job, words);
}

/* Takes over `record` and `error`, one of which is NULL. */
static PonderExit
report_state (PonderCommand *command, JsonObject *record, GError *error)
{
  g_autoptr (JsonObject) owned_record = record;
  g_autoptr (GError) owned_error = error;

  if (record == NULL)
    return ponder_command_fail (command, error);
  if (command->wants_json)
    ponder_print_json (record);
  else
    ponder_print (_ ("Job %s: %s\n"), ponder_number ((double) ponder_record_id (record)).text,
                  ponder_state_label (ponder_record_state (record)));
  return PONDER_EXIT_DONE;
}

static PonderExit
pause_job (PonderCommand *command, JsonObject *job, char **words)
{
  GError *error = NULL;
  JsonObject *record = ponder_command_call (command, "job.pause", job, &error);

  if (record != NULL && ponder_record_state (record) != PONDER_STATE_PAUSED)
    {
      ponder_fail (&error, PONDER_ERROR_USAGE,
                   _ ("Job %s cannot be paused: it has ended, or is about to"),
                   ponder_number ((double) ponder_record_id (record)).text);
      g_clear_pointer (&record, json_object_unref);
    }
  return report_state (command, record, error);
}

static PonderExit
resume (PonderCommand *command, JsonObject *job, char **words)
{
  GError *error = NULL;
  JsonObject *record = ponder_command_call (command, "job.resume", job, &error);

  return report_state (command, record, error);
}

/* Waits for the end, so that the next command finds the job stopped. */
static PonderExit
cancel (PonderCommand *command, JsonObject *job, char **words)
{
  GError *error = NULL;
  g_autoptr (JsonObject) asked = ponder_command_call (command, "job.cancel", job, &error);
  JsonObject *record =
      asked != NULL ? ponder_command_follow (command, "job.watch", job, FALSE, &error) : NULL;

  return report_state (command, record, error);
}

static PonderExit
remove_job (PonderCommand *command, JsonObject *job, char **words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) record = ponder_command_call (command, "job.remove", job, &error);

  if (record == NULL)
    return ponder_command_fail (command, error);
  if (command->wants_json)
    ponder_print_json (record);
  return PONDER_EXIT_DONE;
}

static PonderExit
clean (PonderCommand *command, JsonObject *job, char **words)
{
  return ponder_clean (command, words);
}

static PonderExit
list_modules (PonderCommand *command, JsonObject *job, char **words)
{
  g_autofree char *json = command->wants_json ? ponder_modules_describe () : NULL;

  if (json != NULL)
    ponder_print ("%s\n", json);
  else
    ponder_help_list_actions ();
  return PONDER_EXIT_DONE;
}

/* Calls a method of the daemon's own. `if_absent` is the exit status where none runs. */
static PonderExit
ask_daemon (PonderCommand *command, const char *method, gboolean start, PonderExit if_absent)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) info = ponder_command_connect (command, start, &error)
                                    ? ponder_command_call (command, method, NULL, &error)
                                    : NULL;
  gboolean stops = g_str_equal (method, "daemon.stop");

  if (error != NULL)
    return ponder_command_fail (command, error);
  while (info != NULL && stops && !command->is_closed)
    g_main_context_iteration (NULL, TRUE);

  if (command->wants_json && info != NULL)
    ponder_print_json (info);
  else if (command->wants_json)
    ponder_print ("{\"pid\":null}\n");
  else if (info == NULL || stops)
    ponder_print ("%s\n", info == NULL ? _ ("No daemon is running") : _ ("The daemon has stopped"));
  else
    ponder_print (_ ("The daemon is running: version %s, process %d, socket %s\n"),
                  ponder_json_string (info, "version", ""),
                  (int) ponder_json_integer (info, "pid", 0),
                  ponder_json_string (info, "socket", ""));
  return info != NULL ? PONDER_EXIT_DONE : if_absent;
}

static PonderExit
start_daemon (PonderCommand *command, JsonObject *job, char **words)
{
  return ask_daemon (command, "daemon.info", TRUE, PONDER_EXIT_SYSTEM);
}

static PonderExit
stop_daemon (PonderCommand *command, JsonObject *job, char **words)
{
  return ask_daemon (command, "daemon.stop", FALSE, PONDER_EXIT_DONE);
}

static PonderExit
show_daemon (PonderCommand *command, JsonObject *job, char **words)
{
  return ask_daemon (command, "daemon.info", FALSE, PONDER_EXIT_NO);
}

const PonderVerb ponder_verbs[] = {
  { "jobs", "", N_ ("List the jobs, newest first"), list_jobs },
  { "show", "ID", N_ ("Print a job’s state and its answer"), show },
  { "watch", "ID", N_ ("Follow a job’s progress to its end"), watch },
  { "wait", "ID", N_ ("Wait for a job, and print its answer"), wait_for_end },
  { "pause", "ID", N_ ("Hold a job, and free its cores"), pause_job },
  { "resume", "ID", N_ ("Continue a paused job, or queue a stopped one again"), resume },
  { "cancel", "ID", N_ ("Stop a job, and keep its best result so far"), cancel },
  { "rerun", "ID", N_ ("Run a job again, as a new one; takes --detach"), rerun },
  { "remove", "ID", N_ ("Delete an ended job and its files"), remove_job },
  { "clean", "",
    N_ ("Delete ended jobs: those --older-than DAYS, or all but the newest with --keep N. Takes "
        "--dry-run, and --models to include jobs that hold one"),
    clean },
  { "modules", "", N_ ("List the modules and their actions"), list_modules },
  { "daemon start", "", N_ ("Start the daemon, as any other command does"), start_daemon },
  { "daemon stop", "", N_ ("Stop the daemon; running jobs are interrupted"), stop_daemon },
  { "daemon status", "", N_ ("Say whether the daemon is running"), show_daemon },
  { 0 },
};

PonderExit
ponder_verb_run (const PonderVerb *self, PonderCommand *command, char **words)
{
  g_autoptr (GError) error = NULL;
  gboolean needs_id = *self->arguments != '\0';
  gint64 id = -1;

  for (char **word = words; *word != NULL && error == NULL && self->run != clean; word++)
    {
      if (g_str_equal (*word, "--json")
          || (self->run == rerun
              && (g_str_equal (*word, "--detach") || g_str_equal (*word, "--no-history"))))
        continue;
      if (!needs_id || id >= 0 || !ponder_parse_integer (*word, -1, &id) || id < 0)
        ponder_fail (&error, PONDER_ERROR_USAGE,
                     _ ("“%s” is out of place. The form is: ponder %s %s"), *word, self->name,
                     self->arguments);
    }
  if (error == NULL && needs_id && id < 0)
    ponder_fail (&error, PONDER_ERROR_USAGE, _ ("%s needs a job’s id. “ponder jobs” lists them"),
                 self->name);

  g_autoptr (JsonObject) job = ponder_params_for_job (id);
  return error == NULL ? self->run (command, job, words) : ponder_command_fail (command, error);
}
