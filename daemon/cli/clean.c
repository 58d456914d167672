#include "daemon/cli/clean.h"

#include <math.h>

#include "common/protocol/folder.h"
#include "common/protocol/option-value.h"
#include "common/protocol/registry.h"
#include "daemon/cli/listing.h"
#include "daemon/cli/terminal.h"

static const PonderOption options[] = {
  { .name = "older_than", .type = PONDER_OPTION_NUMBER, .maximum = 1e6 },
  { .name = "keep", .type = PONDER_OPTION_INTEGER, .maximum = 1e15 },
  { .name = "models", .type = PONDER_OPTION_FLAG },
  { .name = "dry_run", .type = PONDER_OPTION_FLAG },
  { 0 },
};

/* Reads the option at `**cursor`, and leaves the cursor on its last word. */
static gboolean
read_option (char ***cursor, JsonObject *given, GError **error)
{
  const char *word = **cursor, *equals = strchr (word, '=');
  g_autofree char *name = g_strndup (word, strcspn (word, "="));

  for (const PonderOption *option = options; option->name != NULL; option++)
    {
      g_autofree char *flag = ponder_option_flag (option);
      if (!g_str_equal (name, flag))
        continue;

      const char *typed = equals != NULL                       ? equals + 1
                          : option->type == PONDER_OPTION_FLAG ? "true"
                                                               : *++*cursor;
      if (typed == NULL)
        return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s needs a value"), flag);

      JsonNode *value = ponder_option_parse (option, typed, error);
      if (value != NULL)
        json_object_set_member (given, option->name, value);
      return value != NULL;
    }
  return ponder_fail (error, PONDER_ERROR_USAGE,
                      _ ("“%s” is out of place. The form is: ponder %s %s"), word, "clean",
                      "[--older-than DAYS] [--keep N] [--models] [--dry-run]");
}

static gboolean
read_options (char **words, JsonObject *given, GError **error)
{
  for (; *words != NULL; words++)
    if (!g_str_equal (*words, "--json") && !read_option (&words, given, error))
      return FALSE;
  return json_object_has_member (given, "older_than") || json_object_has_member (given, "keep")
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("clean needs --older-than DAYS or --keep N"));
}

static gboolean
has_file (JsonObject *job, const char *name)
{
  g_autofree char *path = g_build_filename (ponder_json_string (job, "folder", ""), name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* Whether training would be lost with the job: its model went to neither --output nor the library,
 * or it can be resumed. */
static gboolean
holds_training (JsonObject *job)
{
  const PonderAction *action = ponder_record_action (job);

  if (action != NULL && !(action->flags & PONDER_ACTION_TRAINS))
    return FALSE;
  if (ponder_record_state (job) != PONDER_STATE_DONE)
    return has_file (job, PONDER_FILE_CHECKPOINT);
  return ponder_json_member (ponder_json_object (job, "params"), "output") == NULL
         && !has_file (job, PONDER_FILE_MODEL_NAME);
}

/* NAN for a job whose record cannot be read. */
static double
days_since_end (JsonObject *job)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GDateTime) ended =
      g_date_time_new_from_iso8601 (ponder_json_string (job, "ended", ""), NULL);

  return ended != NULL ? (double) g_date_time_difference (now, ended) / G_TIME_SPAN_DAY : NAN;
}

typedef struct
{
  PonderCommand *command;
  JsonObject *given;
  JsonArray *removed, *spared; /* ids */
} Cleaning;

static void
spare (Cleaning *self, JsonObject *job, const char *cause)
{
  json_array_add_int_element (self->spared, ponder_record_id (job));
  ponder_tell (_ ("Kept job %s: %s"), ponder_number ((double) ponder_record_id (job)).text, cause);
}

/* Another client may have removed the job meanwhile, or resumed it. */
static gboolean
remove_job (Cleaning *self, gint64 id, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (JsonObject) params = ponder_params_for_job (id);
  g_autoptr (JsonObject) record =
      ponder_json_boolean (self->given, "dry_run")
          ? NULL
          : ponder_command_call (self->command, "job.remove", params, &refusal);

  if (refusal == NULL)
    json_array_add_int_element (self->removed, id);
  if (!g_error_matches (refusal, PONDER_ERROR, PONDER_ERROR_SYSTEM))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

static gboolean
clean_job (Cleaning *self, JsonObject *job, GError **error)
{
  double age = days_since_end (job);

  if (ponder_state_is_live (ponder_record_state (job))
      || age < ponder_json_number (self->given, "older_than", -INFINITY))
    return TRUE;
  if (isnan (age))
    spare (self, job, _ ("its record cannot be read. “ponder remove” deletes it"));
  else if (holds_training (job) && !ponder_json_boolean (self->given, "models"))
    spare (self, job, _ ("it holds a model or a checkpoint. --models removes it too"));
  else
    return remove_job (self, ponder_record_id (job), error);
  return TRUE;
}

PonderExit
ponder_clean (PonderCommand *command, char **words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) given = json_object_new (), outcome = json_object_new ();
  g_autoptr (JsonArray) jobs =
      read_options (words, given, &error) ? ponder_listing_fetch (command, &error) : NULL;
  Cleaning self = { command, given, json_array_new (), json_array_new () };

  json_object_set_array_member (outcome, "removed", self.removed);
  json_object_set_array_member (outcome, "spared", self.spared);
  for (guint i = ponder_json_length (jobs);
       error == NULL && i > ponder_json_integer (given, "keep", 0); i--)
    clean_job (&self, json_array_get_object_element (jobs, i - 1), &error);
  if (error != NULL)
    return ponder_command_fail (command, error);

  guint count = json_array_get_length (self.removed);
  if (command->wants_json)
    ponder_print_json (outcome);
  else if (ponder_json_boolean (given, "dry_run"))
    ponder_print (ngettext ("%u job would be removed\n", "%u jobs would be removed\n", count),
                  count);
  else
    ponder_print (ngettext ("Removed %u job\n", "Removed %u jobs\n", count), count);
  return PONDER_EXIT_DONE;
}
