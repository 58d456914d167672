#include "gui/pages/lab/design.h"

#include "common/problems/lab/description.h"
#include "common/problems/lab/values.h"
#include "common/protocol/arguments.h"
#include "common/protocol/registry.h"

static void
clear_setting (gpointer data)
{
  g_free (((PonderSetting *) data)->name);
  g_free (((PonderSetting *) data)->typed);
}

void
ponder_design_free (PonderDesign *self)
{
  g_array_unref (self->settings);
  g_free (self);
}

static void
add_setting (PonderDesign *self, const char *name, gsize name_length, const char *typed,
             gboolean is_varied)
{
  g_array_append_vals (
      self->settings,
      &(PonderSetting){ g_strndup (name, name_length), g_strdup (typed), is_varied }, 1);
}

static void
add_words (PonderDesign *self, char **words)
{
  for (; *words != NULL; words++)
    {
      const char *name = *words + strspn (*words, "-"), *equals = strchrnul (name, '=');
      const PonderOption *option = ponder_action_find_option (self->action, name);
      gboolean takes_next =
          words[1] != NULL && (option == NULL || option->type != PONDER_OPTION_FLAG);

      if (!g_str_has_prefix (*words, "--"))
        add_setting (self, "file", strlen ("file"), *words, FALSE);
      else if (*name != '\0')
        add_setting (self, name, (gsize) (equals - name),
                     *equals == '=' ? equals + 1
                     : takes_next   ? *++words
                                    : "true",
                     FALSE);
    }
}

PonderDesign *
ponder_design_from_params (JsonObject *params, GError **error)
{
  g_auto (GStrv) command = ponder_params_words (params, "command");
  g_auto (GStrv) varied = ponder_params_words (params, "vary");
  g_autoptr (PonderDesign) self = g_new (PonderDesign, 1);

  *self = (PonderDesign){ .settings = g_array_new (FALSE, FALSE, sizeof (PonderSetting)),
                          .repeat = ponder_json_integer (params, "repeat", 1) };
  g_array_set_clear_func (self->settings, clear_setting);
  if (g_strv_length (command) < 2)
    {
      ponder_fail (error, PONDER_ERROR_INPUT,
                   _ ("An experiment needs a module and an action, after “--”"));
      return NULL;
    }
  if ((self->module = ponder_module_find (command[0], error)) == NULL
      || (self->action = ponder_module_find_action (self->module, command[1], error)) == NULL)
    return NULL;

  for (char **word = varied; *word != NULL; word++)
    {
      const char *equals = strchrnul (*word, '=');
      add_setting (self, *word, (gsize) (equals - *word), equals + (*equals != '\0'), TRUE);
    }
  add_words (self, command + 2);
  return g_steal_pointer (&self);
}

static void
add_fixed (const PonderDesign *self, const PonderSetting *setting, JsonArray *command)
{
  const PonderOption *option = ponder_action_find_option (self->action, setting->name);
  gboolean is_joined = g_str_has_prefix (setting->typed, "--")
                       || (option != NULL && option->type == PONDER_OPTION_FLAG);
  g_autofree char *flag =
      g_strconcat ("--", setting->name, is_joined ? "=" : NULL, setting->typed, NULL);

  if (option == NULL || !ponder_option_is_positional (option) || *setting->typed == '-')
    json_array_add_string_element (command, flag);
  if (!is_joined)
    json_array_add_string_element (command, setting->typed);
}

void
ponder_design_to_params (const PonderDesign *self, JsonObject *params)
{
  JsonArray *command = json_array_new (), *varied = json_array_new ();

  json_array_add_string_element (command, self->module->name);
  json_array_add_string_element (command, self->action->name);
  for (guint i = 0; i < self->settings->len; i++)
    {
      const PonderSetting *setting = &g_array_index (self->settings, PonderSetting, i);
      g_autofree char *joined = g_strconcat (setting->name, "=", setting->typed, NULL);

      if (setting->is_varied)
        json_array_add_string_element (varied, joined);
      else if (*setting->typed != '\0')
        add_fixed (self, setting, command);
    }
  json_object_set_array_member (params, "command", command);
  json_object_set_array_member (params, "vary", varied);
  json_object_set_int_member (params, "repeat", self->repeat);
}

static JsonObject *
open_input (const char *word, JsonObject *given, gconstpointer data, GError **error)
{
  return ponder_arguments_path_input (NULL, word, error);
}

PonderDesign *
ponder_design_read (PonderReader *reader, JsonObject **others, GError **error)
{
  g_auto (GStrv) words = NULL;

  if (!g_shell_parse_argv (ponder_reader_text (reader).text, NULL, &words, NULL)
      || g_strv_length (words) < 2 || !g_str_has_suffix (words[0], "ponder")
      || !g_str_equal (words[1], "sweep"))
    {
      ponder_reader_fail (reader, NULL, error,
                          _ ("an experiment is one command that starts with “ponder sweep”"));
      return NULL;
    }
  *others = ponder_arguments_read (&(PonderArgumentReader){ open_input }, ponder_lab_module.actions,
                                   words + 2, error);
  return *others != NULL ? ponder_design_from_params (*others, error) : NULL;
}

char *
ponder_design_write (const PonderDesign *self)
{
  g_autoptr (JsonObject) params = json_object_new ();

  ponder_design_to_params (self, params);

  g_autofree char *command = ponder_arguments_write (
      &(PonderRequest){ &ponder_lab_module, ponder_lab_module.actions, params });
  return g_strconcat (command, "\n", NULL);
}

static char *
suggest_values (const PonderOption *option)
{
  GString *values = g_string_new (option->type == PONDER_OPTION_FLAG ? "false,true" : NULL);

  for (const PonderChoice *choice = option->choices; choice != NULL && choice->name != NULL;
       choice++)
    g_string_append_printf (values, "%s%s", values->len > 0 ? "," : "", choice->name);
  if (values->len == 0 && option->fallback != NULL)
    {
      g_autofree char *quoted = ponder_values_quote (option->fallback);
      g_string_append (values, quoted);
    }
  return g_string_free (values, FALSE);
}

void
ponder_design_set_option (PonderDesign *self, guint index, const PonderOption *option)
{
  PonderSetting *setting = &g_array_index (self->settings, PonderSetting, index);

  clear_setting (setting);
  setting->name = g_strdelimit (g_strdup (option->name), "_", '-');
  setting->typed = setting->is_varied ? suggest_values (option)
                                      : g_strdup (option->fallback != NULL ? option->fallback : "");
}

static gboolean
has_setting (const PonderDesign *self, const PonderOption *option)
{
  for (guint i = 0; i < self->settings->len; i++)
    if (ponder_action_find_option (self->action,
                                   g_array_index (self->settings, PonderSetting, i).name)
        == option)
      return TRUE;
  return FALSE;
}

void
ponder_design_add (PonderDesign *self)
{
  const PonderOption *option, *chosen = ponder_action_option (self->action, 0);

  for (guint i = 0; (option = ponder_action_option (self->action, i)) != NULL; i++)
    if (option->type != PONDER_OPTION_INPUT && !has_setting (self, option))
      {
        chosen = option;
        break;
      }
  add_setting (self, "", 0, "", TRUE);
  ponder_design_set_option (self, self->settings->len - 1, chosen);
}

void
ponder_design_set_action (PonderDesign *self, const PonderModule *module,
                          const PonderAction *action)
{
  const PonderOption *algorithm = ponder_action_find_option (action, "algorithm");

  self->module = module;
  self->action = action;
  g_array_set_size (self->settings, 0);
  if (algorithm != NULL)
    {
      add_setting (self, "", 0, "", TRUE);
      ponder_design_set_option (self, 0, algorithm);
    }
  if (action->examples != NULL)
    add_setting (self, "example", strlen ("example"), action->examples->name, FALSE);
  add_setting (self, "time-limit", strlen ("time-limit"), "10", FALSE);
}
