#include "daemon/cli/help.h"

#include "common/base/words.h"
#include "common/protocol/registry.h"
#include "daemon/cli/layout.h"

const PonderChoice ponder_client_flags[] = {
  { "--json", .help = N_ ("Print the job’s record, as JSON") },
  { "--detach", .help = N_ ("Print the job’s id, and let it run in the background") },
  { "--no-history", .help = N_ ("Keep no record of the job") },
  { 0 },
};

const PonderVerb ponder_experiment_verbs[] = {
  { "sweep", "… -- MODULE ACTION …", N_ ("Run an action over every combination of values") },
  { "compare", "MODULE ACTION …", N_ ("Run each algorithm on one input") },
  { 0 },
};

static const PonderLayout *layout = &ponder_terminal_layout;

static void
print_usage (const PonderModule *module, const PonderAction *action, const PonderUsage *usage)
{
  g_autofree char *command = ponder_action_command (module, action);
  g_autofree char *line = g_strjoin (" ", command, usage->arguments, NULL);

  layout->example (_ (usage->purpose), line);
}

static void
print_last_usage (const PonderModule *module, const PonderAction *action)
{
  const PonderUsage *usage = action->usages;

  while (usage[1].purpose != NULL)
    usage++;
  print_usage (module, action, usage);
}

static void
print_verbs (const PonderVerb *verbs, const char *name)
{
  for (const PonderVerb *verb = verbs; verb->name != NULL; verb++)
    if (g_str_has_prefix (verb->name, name))
      {
        g_autofree char *term = g_strjoin (" ", verb->name, verb->arguments, NULL);
        layout->item (term, _ (verb->summary));
      }
}

static void
print_synopsis (const char *command, const char *arguments)
{
  g_autofree char *line = g_strdup_printf (_ ("Usage: %s %s"), command, arguments);

  layout->paragraph (line);
}

static void
print_commands (void)
{
  print_synopsis ("ponder", _ ("MODULE ACTION [FILE…] [--option VALUE]…"));
  layout->heading (_ ("Modules"));
  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    layout->item ((*module)->name, _ ((*module)->summary));
  layout->heading (_ ("Experiments"));
  print_verbs (ponder_experiment_verbs, "");
  layout->heading (_ ("Jobs and the daemon"));
  print_verbs (ponder_verbs, "");
  layout->item ("--version", _ ("Print the version"));
  layout->heading (_ ("Exit status"));
  layout->item ("0", _ ("Done"));
  layout->item ("1", _ ("Done, and the answer is no"));
  layout->item ("2", _ ("Bad usage or input"));
  layout->item ("3", _ ("Stopped early"));
  layout->item ("4", _ ("The daemon or the system failed"));
}

static void
print_first_examples (void)
{
  g_autofree char *command = ponder_action_command (ponder_modules[0], ponder_modules[0]->actions);
  g_autofree char *line = g_strconcat (command, " --help", NULL);

  layout->heading (_ ("Examples"));
  layout->example (_ ("An action’s options, and the format of its file"), line);
  print_last_usage (ponder_modules[0], ponder_modules[0]->actions);
}

void
ponder_help_overview (void)
{
  layout->title ("ponder", _ ("Ponder is a workbench for classical AI."));
  print_commands ();
  print_first_examples ();
}

void
ponder_help_verb (const char *name)
{
  layout->title ("ponder", _ ("Usage: ponder COMMAND [--json]"));
  layout->heading (_ ("Commands"));
  print_verbs (ponder_verbs, name);
  layout->item ("--json", _ ("Print JSON, for scripts"));
  layout->heading (_ ("Examples"));
  layout->example (NULL, g_str_equal (name, "daemon")    ? "ponder daemon start"
                         : g_str_equal (name, "modules") ? "ponder modules --json"
                                                         : "ponder jobs");
}

void
ponder_help_list_actions (void)
{
  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    for (const PonderAction *action = (*module)->actions; action->name != NULL; action++)
      {
        g_autofree char *term = g_strjoin (" ", (*module)->name, action->name, NULL);
        layout->item (term, _ (action->summary));
      }
}

void
ponder_help_module (const PonderModule *module)
{
  const PonderAction *action = module->actions;
  g_autofree char *command = g_strconcat ("ponder ", module->name, NULL);

  layout->title (command, _ (module->summary));
  print_synopsis (command, _ ("ACTION [FILE…] [--option VALUE]…"));
  layout->heading (_ ("Actions, each with its own --help"));
  for (; action->name != NULL; action++)
    layout->item (action->name, _ (action->summary));

  /* Backwards, so that the page ends with the main action's. */
  layout->heading (_ ("Examples"));
  while (--action > module->actions)
    print_last_usage (module, action);
  for (const PonderUsage *usage = action->usages; usage->purpose != NULL; usage++)
    print_usage (module, action, usage);
}

static void
print_option (const PonderOption *option)
{
  static const char *const placeholders[] = {
    [PONDER_OPTION_FLAG] = NULL,     [PONDER_OPTION_INTEGER] = "N",
    [PONDER_OPTION_NUMBER] = "X",    [PONDER_OPTION_CHOICE] = "NAME",
    [PONDER_OPTION_TEXT] = "TEXT",   [PONDER_OPTION_CELL] = "ROW,COLUMN",
    [PONDER_OPTION_NUMBERS] = "X,…", [PONDER_OPTION_INPUT] = "FILE",
    [PONDER_OPTION_OUTPUT] = "FILE", [PONDER_OPTION_WORDS] = "TEXT"
  };
  g_autofree char *flag = ponder_option_flag (option);
  g_autofree char *term = g_strjoin (" ", flag,
                                     ponder_option_is_positional (option) ? NULL
                                     : option->placeholder != NULL        ? option->placeholder
                                                                   : placeholders[option->type],
                                     NULL);
  g_autofree char *meaning =
      option->fallback != NULL
          ? g_strdup_printf (_ ("%s (default: %s)"), _ (option->help), option->fallback)
          : g_strdup (_ (option->help));

  layout->item (term, meaning);
  for (const PonderChoice *choice = option->choices; choice != NULL && choice->name != NULL;
       choice++)
    {
      g_autofree char *name = g_strconcat ("    ", choice->name, NULL);
      layout->item (name, choice->help != NULL ? _ (choice->help) : _ (choice->label));
    }
}

static void
print_options (const PonderAction *action, gboolean common)
{
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    if (ponder_option_is_common (option) == common)
      print_option (option);
}

static void
print_common_options (const PonderAction *action)
{
  layout->heading (_ ("Options of every action"));
  print_options (action, TRUE);
  for (const PonderChoice *flag = ponder_client_flags; flag->name != NULL; flag++)
    layout->item (flag->name, _ (flag->help));
}

static void
print_own_options (const PonderModule *module, const PonderAction *action)
{
  g_autofree char *command = ponder_action_command (module, action);

  print_synopsis (command, ponder_action_find_option (action, "file") != NULL
                               ? _ ("[FILE] [--option VALUE]…")
                               : _ ("[--option VALUE]…"));
  if (action->details != NULL)
    layout->paragraph (_ (action->details));
  layout->heading (_ ("Options"));
  print_options (action, FALSE);
}

static void
print_examples (const PonderModule *module, const PonderAction *action)
{
  if (action->examples != NULL)
    layout->heading (_ ("Bundled inputs, for --example"));
  for (const PonderExample *example = action->examples; example != NULL && example->name != NULL;
       example++)
    layout->item (example->name, _ (example->title));
  layout->heading (_ ("Examples"));
  for (const PonderUsage *usage = action->usages; usage->purpose != NULL; usage++)
    print_usage (module, action, usage);
}

void
ponder_help_action (const PonderModule *module, const PonderAction *action)
{
  layout->title ("ponder", _ (action->summary));
  print_own_options (module, action);
  print_common_options (action);
  print_examples (module, action);
}

void
ponder_help_manual (const PonderModule *module)
{
  g_autofree char *name = g_strjoin ("-", "ponder", module != NULL ? module->name : NULL, NULL);

  layout = &ponder_roff_layout;
  layout->title (name, module != NULL ? _ (module->summary) : _ ("A workbench for classical AI"));
  if (module == NULL)
    {
      ponder_roff_section (_ ("Description"));
      print_commands ();
      print_common_options (ponder_modules[0]->actions);
      print_first_examples ();
    }
  for (const PonderAction *action = module != NULL ? module->actions : NULL;
       action != NULL && action->name != NULL; action++)
    {
      ponder_roff_section (action->name);
      layout->paragraph (_ (action->summary));
      print_own_options (module, action);
      print_examples (module, action);
    }
  ponder_roff_section (_ ("See also"));
  layout->paragraph (module != NULL
                         ? _ ("ponder(1), for the options of every action")
                         : _ ("ponder-MODULE(1) for each module, ponder-workbench(1), ponderd(1)"));
}
