#include "daemon/cli/help.h"

#include "common/base/words.h"
#include "common/protocol/registry.h"
#include "daemon/cli/terminal.h"
#include "daemon/cli/verbs.h"

#define PAGE_WIDTH 80
#define TERM_WIDTH 26

/* Goes on from the cursor at `column`, and starts each further line there. */
static void
print_wrapped (const char *text, int column)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 0);
  g_autoptr (GString) lines = g_string_new (NULL);
  glong used = column;

  for (char **word = words; *word != NULL; word++)
    {
      glong width = g_utf8_strlen (*word, -1);
      gboolean breaks = used > column && used + 1 + width > PAGE_WIDTH;
      if (breaks)
        g_string_append_printf (lines, "\n%*s", column, "");
      else if (used > column)
        g_string_append_c (lines, ' ');
      used = breaks ? column + width : used + (used > column) + width;
      g_string_append (lines, *word);
    }
  ponder_print ("%s\n", lines->str);
}

static void
print_heading (const char *heading)
{
  ponder_print ("\n" PONDER_BOLD "%s" PONDER_PLAIN "\n", heading);
}

static void
print_item (const char *term, const char *meaning)
{
  int room = TERM_WIDTH - 2 - (int) g_utf8_strlen (term, -1);

  ponder_print ("  %s%s%*s", term, room < 2 ? "\n" : "", room < 2 ? TERM_WIDTH : room, "");
  print_wrapped (meaning, TERM_WIDTH);
}

static void
print_usage (const PonderModule *module, const PonderAction *action, const PonderUsage *usage)
{
  g_autofree char *command = ponder_action_command (module, action);

  ponder_print (PONDER_DIM "  # %s" PONDER_PLAIN "\n  %s %s\n", _ (usage->purpose), command,
                usage->arguments);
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
print_verbs (const char *name)
{
  for (const PonderVerb *verb = ponder_verbs; verb->name != NULL; verb++)
    if (g_str_has_prefix (verb->name, name))
      {
        g_autofree char *term = g_strjoin (" ", verb->name, verb->arguments, NULL);
        print_item (term, _ (verb->summary));
      }
}

void
ponder_help_overview (void)
{
  ponder_print ("%s\n\n%s\n", _ ("Ponder is a workbench for classical AI."),
                _ ("Usage: ponder MODULE ACTION [FILE…] [--option VALUE]…"));
  print_heading (_ ("Modules"));
  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    print_item ((*module)->name, _ ((*module)->summary));
  print_heading (_ ("Experiments"));
  print_item ("sweep … -- MODULE ACTION …", _ ("Run an action over every combination of values"));
  print_item ("compare MODULE ACTION …", _ ("Run each algorithm on one input"));
  print_heading (_ ("Jobs and the daemon"));
  print_verbs ("");
  print_item ("--version", _ ("Print the version"));
  print_heading (_ ("Exit status"));
  ponder_print ("  ");
  print_wrapped (_ ("0: done. 1: done, and the answer is no. 2: bad usage or input. 3: stopped "
                    "early. 4: the daemon or the system failed."),
                 2);
  print_heading (_ ("Examples"));
  ponder_print (PONDER_DIM "  # %s" PONDER_PLAIN "\n  ponder %s %s --help\n",
                _ ("An action’s options, and the format of its file"), ponder_modules[0]->name,
                ponder_modules[0]->actions->name);
  print_last_usage (ponder_modules[0], ponder_modules[0]->actions);
}

void
ponder_help_verb (const char *name)
{
  ponder_print ("%s\n\n", _ ("Usage: ponder COMMAND [--json]"));
  print_verbs (name);
  print_item ("--json", _ ("Print JSON, for scripts"));
  print_heading (_ ("Examples"));
  ponder_print ("  ponder %s\n", g_str_equal (name, "daemon")    ? "daemon start"
                                 : g_str_equal (name, "modules") ? "modules --json"
                                                                 : "jobs");
}

void
ponder_help_list_actions (void)
{
  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    for (const PonderAction *action = (*module)->actions; action->name != NULL; action++)
      {
        g_autofree char *term = g_strjoin (" ", (*module)->name, action->name, NULL);
        print_item (term, _ (action->summary));
      }
}

void
ponder_help_module (const PonderModule *module)
{
  const PonderAction *action = module->actions;

  print_wrapped (_ (module->summary), 0);
  ponder_print (_ ("\nUsage: ponder %s ACTION [FILE…] [--option VALUE]…\n"), module->name);
  print_heading (_ ("Actions, each with its own --help"));
  for (; action->name != NULL; action++)
    print_item (action->name, _ (action->summary));

  /* Backwards, so that the page ends with the main action's. */
  print_heading (_ ("Examples"));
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

  print_item (term, meaning);
  for (const PonderChoice *choice = option->choices; choice != NULL && choice->name != NULL;
       choice++)
    {
      g_autofree char *name = g_strconcat ("    ", choice->name, NULL);
      print_item (name, choice->help != NULL ? _ (choice->help) : _ (choice->label));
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

void
ponder_help_action (const PonderModule *module, const PonderAction *action)
{
  g_autofree char *command = ponder_action_command (module, action);

  print_wrapped (_ (action->summary), 0);
  ponder_print (_ ("\nUsage: %s%s [--option VALUE]…\n"), command,
                ponder_action_find_option (action, "file") != NULL ? " [FILE]" : "");
  if (action->details != NULL)
    {
      ponder_print ("\n");
      print_wrapped (_ (action->details), 0);
    }
  print_heading (_ ("Options"));
  print_options (action, FALSE);
  print_heading (_ ("Options of every action"));
  print_options (action, TRUE);
  print_item ("--json", _ ("Print the job’s record, as JSON"));
  print_item ("--detach", _ ("Print the job’s id, and let it run in the background"));
  print_item ("--no-history", _ ("Keep no record of the job"));

  if (action->examples != NULL)
    print_heading (_ ("Bundled inputs, for --example"));
  for (const PonderExample *example = action->examples; example != NULL && example->name != NULL;
       example++)
    print_item (example->name, _ (example->title));
  print_heading (_ ("Examples"));
  for (const PonderUsage *usage = action->usages; usage->purpose != NULL; usage++)
    print_usage (module, action, usage);
}
