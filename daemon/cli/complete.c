#include "daemon/cli/complete.h"

#include "common/protocol/registry.h"
#include "daemon/cli/help.h"
#include "daemon/cli/sweep.h"
#include "daemon/cli/terminal.h"

/* `meaning` is translated here. */
static void
offer (const char *typed, const char *word, const char *meaning)
{
  if (g_str_has_prefix (word, typed))
    ponder_print ("%s\t%s\n", word, _ (meaning));
}

static void
offer_modules (const char *typed)
{
  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    offer (typed, (*module)->name, (*module)->summary);
}

/* `before` is what has been typed of a verb of two words, or "". */
static void
offer_verbs (const char *typed, const PonderVerb *verb, const char *before)
{
  for (; verb->name != NULL; verb++)
    if (g_str_has_prefix (verb->name, before))
      {
        const char *rest = verb->name + strlen (before);
        g_autofree char *word = g_strndup (rest, strcspn (rest, " "));

        offer (typed, word, verb->summary);
      }
}

static void
offer_flags (const char *typed, const PonderAction *action)
{
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    {
      g_autofree char *flag = ponder_option_flag (option);
      offer (typed, flag, option->help);
    }
  for (const PonderChoice *flag = ponder_client_flags; flag->name != NULL; flag++)
    offer (typed, flag->name, flag->help);
}

static void
offer_values (const char *typed, const PonderAction *action, const PonderOption *option)
{
  const PonderExample *example = g_str_equal (option->name, "example") ? action->examples : NULL;

  for (; example != NULL && example->name != NULL; example++)
    offer (typed, example->name, example->title);
  for (const PonderChoice *choice = option->choices; choice != NULL && choice->name != NULL;
       choice++)
    offer (typed, choice->name, choice->label);
}

/* `words` start with the action's own name. */
static void
complete_options (const PonderAction *action, char **words, guint last)
{
  const char *before = words[last - 1];
  const PonderOption *option =
      g_str_has_prefix (before, "--") ? ponder_action_find_option (action, before + 2) : NULL;

  if (option != NULL && option->type != PONDER_OPTION_FLAG)
    offer_values (words[last], action, option);
  else if (words[last][0] == '-')
    offer_flags (words[last], action);
}

static void
complete_action (char **words)
{
  const PonderModule *module = ponder_module_find (words[0], NULL);
  guint last = g_strv_length (words) - 1;

  if (last == 0)
    offer_modules (words[0]);
  for (const PonderAction *action = module != NULL ? module->actions : NULL;
       action != NULL && action->name != NULL; action++)
    if (last == 1)
      offer (words[1], action->name, action->summary);
    else if (last > 1 && g_str_equal (words[1], action->name))
      complete_options (action, words + 1, last - 1);
}

static void
complete_sweep (char **words, guint last)
{
  for (guint i = 1; i < last; i++)
    if (g_str_equal (words[i], "--"))
      {
        complete_action (words + i + 1);
        return;
      }
  complete_options (ponder_lab_module.actions, words, last);
}

void
ponder_complete (char **words)
{
  guint last = g_strv_length (words) - 1;

  if (last == 0)
    {
      offer_modules (words[0]);
      offer_verbs (words[0], ponder_experiment_verbs, "");
      offer_verbs (words[0], ponder_verbs, "");
    }
  else if (g_str_equal (words[0], "sweep"))
    complete_sweep (words, last);
  else if (g_str_equal (words[0], "compare") || g_str_equal (words[0], "help"))
    complete_action (words + 1);
  else if (last == 1 && g_str_equal (words[0], "daemon"))
    offer_verbs (words[1], ponder_verbs, "daemon ");
  else
    complete_action (words);
}
