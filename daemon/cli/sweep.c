#include "daemon/cli/sweep.h"

#include "common/problems/lab/sweep.h"
#include "common/protocol/registry.h"
#include "daemon/cli/run.h"
#include "daemon/cli/shard.h"

#define COMPARING_SECONDS "10"

/* These mean nothing to a run, so they are the sweep's wherever they stand. */
static const char *const own_flags[] = { "--json", "--detach", "--no-history", NULL };

/* Puts those first, and makes "--merge A --merge B" of "--merge A B". */
static GStrv
rearrange (char **words)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint n_parts = 0;

  for (const char *const *flag = own_flags; *flag != NULL; flag++)
    if (g_strv_contains ((const char *const *) words, *flag))
      g_strv_builder_add (builder, *flag);
  for (gboolean is_merging = FALSE; *words != NULL; words++)
    {
      if (**words == '-')
        {
          is_merging = g_str_equal (*words, "--merge");
          n_parts = 0;
        }
      else if (is_merging && n_parts++ > 0)
        g_strv_builder_add (builder, "--merge");
      if (!g_strv_contains (own_flags, *words))
        g_strv_builder_add (builder, *words);
    }
  return g_strv_builder_end (builder);
}

/* The worker checks it too, but a mistake should not become a job. */
static gboolean
check (const PonderRequest *request, GError **error)
{
  if (ponder_json_member (request->params, "merge") != NULL
      || ponder_json_member (request->params, "plan") != NULL)
    return TRUE;

  g_autoptr (PonderSweep) sweep = ponder_sweep_new (request->params, error);
  return sweep != NULL
         && ponder_sweep_check (sweep, ponder_json_string (request->params, "output", NULL), error);
}

PonderExit
ponder_sweep_command (PonderCommand *command, char **typed)
{
  const PonderAction *action = ponder_lab_module.actions;
  g_auto (GStrv) words = rearrange (typed);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) given = ponder_run_read_options (action, words, &error);

  command->module = ponder_lab_module.name;
  command->action = action->name;
  command->wants_json |= ponder_words_have (words, "--json");
  if (given == NULL)
    return ponder_command_fail (command, error);

  g_autofree char *directory =
      g_canonicalize_filename (ponder_json_string (given, "directory", "."), NULL);
  json_object_set_string_member (given, "directory", directory);

  g_autoptr (PonderRequest) request =
      ponder_request_new (&ponder_lab_module, action, given, &error);
  if (request == NULL || !check (request, &error))
    return ponder_command_fail (command, error);
  if (ponder_json_member (given, "shard") != NULL)
    return ponder_shard_run (command, request, ponder_words_have (words, "--detach"));

  g_autoptr (JsonObject) submission =
      ponder_params_for_submission (command->module, action->name, given);
  return ponder_run_job (command, "job.submit", submission, words);
}

/* "algorithm=a,b,c", of the option by which the action chooses its method. */
static char *
list_methods (char **words, GError **error)
{
  const PonderModule *module = ponder_module_find (words[0], error);
  const PonderAction *action =
      module != NULL ? ponder_module_find_action (module, words[1], error) : NULL;

  if (action == NULL)
    return NULL;

  const PonderOption *option = ponder_action_find_option (action, "algorithm");
  option = option != NULL ? option : ponder_action_find_option (action, "player");
  if (option == NULL || option->choices == NULL)
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   _ ("%s %s has no algorithms to compare. “ponder sweep” varies any option"),
                   module->name, action->name);
      return NULL;
    }

  GString *list = g_string_new (option->name);
  for (const PonderChoice *choice = option->choices; choice->name != NULL; choice++)
    g_string_append_printf (list, "%c%s", choice == option->choices ? '=' : ',', choice->name);
  return g_string_free (list, FALSE);
}

/* Moves the words that govern the sweep to `own`, and the rest to `runs`. */
static void
sort_words (char **words, GStrvBuilder *own, GStrvBuilder *runs)
{
  static const char *const options[] = { "--output", "--repeat", "--threads",
                                         "--column", "--vary",   NULL };

  for (; *words != NULL; words++)
    {
      g_autofree char *name = g_strndup (*words, strcspn (*words, "="));
      gboolean takes_next = g_strv_contains (options, *words) && words[1] != NULL;

      g_strv_builder_add (g_strv_contains (options, name) ? own : runs, *words);
      if (takes_next)
        g_strv_builder_add (own, *++words);
    }
}

PonderExit
ponder_compare_command (PonderCommand *command, char **words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GStrvBuilder) own = g_strv_builder_new (), runs = g_strv_builder_new ();

  if (words[0] == NULL || words[1] == NULL)
    ponder_fail (&error, PONDER_ERROR_USAGE,
                 _ ("compare needs a command, as in “ponder compare maze solve --example rooms”"));

  g_autofree char *methods = error == NULL ? list_methods (words, &error) : NULL;
  if (methods == NULL)
    return ponder_command_fail (command, error);

  g_strv_builder_add_many (own, "--vary", methods, NULL);
  g_strv_builder_add_many (runs, "--", words[0], words[1], "--time-limit", COMPARING_SECONDS, NULL);
  sort_words (words + 2, own, runs);

  g_auto (GStrv) trailing = g_strv_builder_end (runs);
  g_strv_builder_addv (own, (const char **) trailing);

  g_auto (GStrv) all = g_strv_builder_end (own);
  return ponder_sweep_command (command, all);
}
