/* ponder: the daemon's command-line client. */
#include "common/base/machine.h"
#include "common/base/words.h"
#include "common/protocol/registry.h"
#include "config.h"
#include "daemon/cli/complete.h"
#include "daemon/cli/help.h"
#include "daemon/cli/run.h"
#include "daemon/cli/sweep.h"
#include "daemon/cli/terminal.h"
#include "daemon/cli/verbs.h"

static gboolean
wants_help (char **words)
{
  return ponder_words_have (words, "--help") || ponder_words_have (words, "-h");
}

static PonderExit
run_module (PonderCommand *command, const PonderModule *module, char **words)
{
  g_autoptr (GError) error = NULL;
  gboolean names_action = words[0] != NULL && words[0][0] != '-';
  const PonderAction *action =
      names_action ? ponder_module_find_action (module, words[0], &error) : NULL;

  command->module = module->name;
  command->action = action != NULL ? action->name : NULL;
  if (!names_action && !wants_help (words))
    ponder_fail (&error, PONDER_ERROR_USAGE,
                 _ ("%s needs an action, such as “%s”. See “ponder %s --help”"), module->name,
                 module->actions->name, module->name);
  if (error != NULL)
    return ponder_command_fail (command, error);

  if (action == NULL)
    ponder_help_module (module);
  else if (wants_help (words))
    ponder_help_action (module, action);
  else if (module == &ponder_lab_module)
    return ponder_sweep_command (command, words + 1);
  else
    return ponder_run_action (command, module, action, words + 1);
  return PONDER_EXIT_DONE;
}

static PonderExit
refuse_name (PonderCommand *command, const char *typed)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    g_ptr_array_add (names, (gpointer) (*module)->name);
  for (const PonderVerb *verb = ponder_experiment_verbs; verb->name != NULL; verb++)
    g_ptr_array_add (names, (gpointer) verb->name);
  for (const PonderVerb *verb = ponder_verbs; verb->name != NULL; verb++)
    g_ptr_array_add (names, (gpointer) verb->name);

  g_autofree char *shown = ponder_excerpt (typed, -1);
  g_autofree char *advice = ponder_suggest (typed, names);
  ponder_fail (&error, PONDER_ERROR_USAGE, _ ("There is no module or command “%s”. %s"), shown,
               advice);
  return ponder_command_fail (command, error);
}

static PonderExit
run_verb (PonderCommand *command, char **words)
{
  gboolean has_two_words =
      g_str_equal (words[0], "daemon") && words[1] != NULL && words[1][0] != '-';
  g_autofree char *name = g_strjoin (" ", words[0], has_two_words ? words[1] : NULL, NULL);
  const PonderVerb *verb = ponder_verbs;

  while (verb->name != NULL && !g_str_equal (verb->name, name))
    verb++;
  if (wants_help (words) && (verb->name != NULL || g_str_equal (name, "daemon")))
    {
      ponder_help_verb (words[0]);
      return PONDER_EXIT_DONE;
    }
  return verb->name != NULL ? ponder_verb_run (verb, command, words + (has_two_words ? 2 : 1))
                            : refuse_name (command, name);
}

static PonderExit
run (char **words)
{
  g_auto (PonderCommand) command = { .wants_json = ponder_words_have (words, "--json") };

  while (*words != NULL && g_str_equal (*words, "--json"))
    words++;

  /* "ponder help maze solve" is "ponder maze solve --help". */
  if (*words != NULL && g_str_equal (*words, "help"))
    {
      guint n_topics = g_strv_length (words) - 1;
      memmove (words, words + 1, n_topics * sizeof *words);
      words[n_topics] = (char *) "--help";
    }

  const PonderModule *module = *words != NULL ? ponder_module_find (*words, NULL) : NULL;
  if (module != NULL)
    return run_module (&command, module, words + 1);
  if (*words != NULL && g_str_equal (*words, "sweep"))
    return run_module (&command, &ponder_lab_module, words);
  if (*words != NULL && g_str_equal (*words, "compare"))
    return wants_help (words)
               ? run_module (&command, &ponder_lab_module, (char *[]){ "sweep", "--help", NULL })
               : ponder_compare_command (&command, words + 1);
  if (*words != NULL && g_str_equal (*words, "--version"))
    ponder_print ("ponder " PONDER_VERSION "\n");
  else if (*words == NULL || (**words == '-' && wants_help (words)))
    ponder_help_overview ();
  else
    return run_verb (&command, words);
  return PONDER_EXIT_DONE;
}

int
main (int argc, char **argv)
{
  ponder_locale_init ();

  PonderExit status = PONDER_EXIT_DONE;
  if (argc > 2 && g_str_equal (argv[1], "--complete"))
    ponder_complete (argv + 2);
  else if (argc > 1 && g_str_equal (argv[1], "--manual"))
    ponder_help_manual (argc > 2 ? ponder_module_find (argv[2], NULL) : NULL);
  else
    status = run (argv + (argc > 0));
  if (ponder_terminal_finish ())
    return (int) status;
  ponder_tell ("ponder: %s", _ ("The answer could not be written to standard output"));
  return PONDER_EXIT_SYSTEM;
}
