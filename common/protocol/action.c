#include "common/protocol/action.h"

#include "common/base/words.h"

static const PonderOption common_options[] = {
  { .name = "example",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Example"),
    .placeholder = "NAME",
    .help = N_ ("Use a bundled input and its options") },
  { .name = "encoding",
    .type = PONDER_OPTION_TEXT,
    .label = N_ ("Encoding"),
    .placeholder = "NAME",
    .help = N_ ("The encoding of the input files"),
    .fallback = "UTF-8" },
  { .name = "seed",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Seed"),
    .help = N_ ("The seed of the random numbers; the same seed gives the same result"),
    .fallback = "1",
    .maximum = 0x1p53 - 1 },
  { .name = "threads",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Threads"),
    .help = N_ ("By default all cores, where the algorithm can use them"),
    .minimum = 1,
    .maximum = 1024 },
  { .name = "time_limit",
    .type = PONDER_OPTION_NUMBER,
    .label = N_ ("Time limit (s)"),
    .placeholder = "SECONDS",
    .help = N_ ("Stop at this time, and keep the best result so far"),
    .minimum = 0.001,
    .maximum = 1e9 },
  { .name = "memory_limit",
    .type = PONDER_OPTION_INTEGER,
    .label = N_ ("Memory limit (MiB)"),
    .placeholder = "MIB",
    .help = N_ ("Stop at this much memory; by default half of the machine’s"),
    .minimum = 1,
    .maximum = 1e9 },
  { .name = "trace",
    .type = PONDER_OPTION_FLAG,
    .label = N_ ("Trace"),
    .help = N_ ("Record every step, and print the steps") },
  { .name = "output",
    .type = PONDER_OPTION_OUTPUT,
    .label = N_ ("Output"),
    .help = N_ ("Write the answer there, whole or not at all") },
};

char *
ponder_action_command (const PonderModule *module, const PonderAction *action)
{
  return action->flags & PONDER_ACTION_STANDS_ALONE
             ? g_strconcat ("ponder ", action->name, NULL)
             : g_strjoin (" ", "ponder", module->name, action->name, NULL);
}

const PonderOption *
ponder_action_option (const PonderAction *self, guint index)
{
  const PonderOption *lists[] = { self->checks != NULL ? self->checks->options : NULL,
                                  self->options };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const PonderOption *option = lists[i]; option != NULL && option->name != NULL; option++)
      if (index-- == 0)
        return option;
  return index < G_N_ELEMENTS (common_options) ? &common_options[index] : NULL;
}

const PonderOption *
ponder_action_find_option (const PonderAction *self, const char *name)
{
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (self, i)) != NULL; i++)
    if (g_str_equal (name, option->name))
      return option;
  for (guint i = 0; (option = ponder_action_option (self, i)) != NULL; i++)
    if (ponder_names_match (name, option->name))
      return option;
  return NULL;
}

gboolean
ponder_action_check_is_job (const PonderAction *self, GError **error)
{
  return self->converse == NULL
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("%s is a conversation in the terminal, and cannot be run as a job"),
                         self->name);
}

gboolean
ponder_option_is_common (const PonderOption *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (common_options); i++)
    if (self == &common_options[i])
      return TRUE;
  return FALSE;
}

gboolean
ponder_option_is_positional (const PonderOption *self)
{
  return g_str_equal (self->name, "file");
}

char *
ponder_option_flag (const PonderOption *self)
{
  if (ponder_option_is_positional (self))
    return g_strdup ("FILE");
  if (self->flags & PONDER_OPTION_TRAILING)
    return g_strdup ("--");
  return g_strdelimit (g_strconcat ("--", self->name, NULL), "_", '-');
}

gboolean
ponder_option_applies (const PonderOption *self, JsonObject *params)
{
  if (self->only_with == NULL)
    return TRUE;

  g_auto (GStrv) words = g_strsplit_set (self->only_with, "=|", 0);
  const char *chosen = ponder_json_string (params, words[0], NULL);
  return chosen == NULL || g_strv_contains ((const char *const *) words + 1, chosen);
}

const PonderChoice *
ponder_option_find_choice (const PonderOption *self, const char *name)
{
  for (const PonderChoice *choice = self->choices; name != NULL && choice->name != NULL; choice++)
    if (ponder_names_match (name, choice->name)
        || (choice->alias != NULL && ponder_names_match (name, choice->alias)))
      return choice;
  return NULL;
}

char *
ponder_figures_summarise (const PonderFigure *figures, JsonObject *values)
{
  GString *text = g_string_new (NULL);
  double value;

  for (const PonderFigure *figure = figures; figure != NULL && figure->name != NULL; figure++)
    if (ponder_node_number (ponder_json_member (values, figure->name), &value))
      g_string_append_printf (g_string_append (text, text->len > 0 ? " · " : ""),
                              C_ ("a figure’s name and value", "%s %s"), _ (figure->label),
                              ponder_number_brief (value).text);
  return g_string_free (text, FALSE);
}

guint
ponder_figures_count (const PonderFigure *figures)
{
  guint count = 0;

  while (figures != NULL && figures[count].name != NULL)
    count++;
  return count;
}
