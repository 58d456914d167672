#include "common/protocol/registry.h"

#include "common/base/words.h"
#include "common/protocol/option-value.h"

const PonderModule *
ponder_module_find (const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    {
      if (g_ascii_strcasecmp (name, (*module)->name) == 0)
        return *module;
      g_ptr_array_add (names, (gpointer) (*module)->name);
    }

  g_autofree char *typed = ponder_excerpt (name, -1);
  g_autofree char *advice = ponder_suggest (name, names);
  ponder_fail (error, PONDER_ERROR_USAGE, _ ("There is no module “%s”. %s"), typed, advice);
  return NULL;
}

const PonderAction *
ponder_module_find_action (const PonderModule *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (const PonderAction *action = self->actions; action->name != NULL; action++)
    {
      if (g_ascii_strcasecmp (name, action->name) == 0)
        return action;
      g_ptr_array_add (names, (gpointer) action->name);
    }

  g_autofree char *typed = ponder_excerpt (name, -1);
  g_autofree char *advice = ponder_suggest (name, names);
  ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s has no action “%s”. %s"), self->name, typed,
               advice);
  return NULL;
}

const PonderAction *
ponder_record_action (JsonObject *record)
{
  const PonderModule *module = ponder_module_find (ponder_json_string (record, "module", ""), NULL);

  return module != NULL
             ? ponder_module_find_action (module, ponder_json_string (record, "action", ""), NULL)
             : NULL;
}

const char *
ponder_module_title (const char *name)
{
  const PonderModule *module = ponder_module_find (name, NULL);

  return module != NULL ? _ (module->title) : name;
}

static void
describe_option (PonderWriter *writer, const PonderAction *action, const PonderOption *option)
{
  static const char *const types[] = { "flag", "integer", "number", "choice", "text",
                                       "cell", "numbers", "input",  "output", "words" };
  gboolean is_drawn =
      (action->flags & PONDER_ACTION_DRAWS_SEED) && g_str_equal (option->name, "seed");
  gboolean is_needed_output =
      (action->flags & PONDER_ACTION_NEEDS_OUTPUT) && g_str_equal (option->name, "output");
  g_autoptr (JsonNode) fallback = is_drawn ? NULL : ponder_option_default (option);

  ponder_write_begin_object (writer, NULL);
  ponder_write_string (writer, "name", option->name);
  ponder_write_string (writer, "type", types[option->type]);
  ponder_write_string (writer, "help", _ (option->help));
  ponder_write_node (writer, "default", fallback);
  ponder_write_boolean (writer, "required",
                        (option->flags & PONDER_OPTION_REQUIRED) || is_needed_output);
  ponder_write_boolean (writer, "repeated", (option->flags & PONDER_OPTION_REPEATED) != 0);
  if (option->minimum < option->maximum)
    {
      ponder_write_number (writer, "minimum", option->minimum);
      ponder_write_number (writer, "maximum", option->maximum);
    }
  if (option->choices != NULL)
    {
      ponder_write_begin_array (writer, "choices");
      for (const PonderChoice *choice = option->choices; choice->name != NULL; choice++)
        ponder_write_string (writer, NULL, choice->name);
      ponder_write_end (writer);
    }
  ponder_write_end (writer);
}

static void
describe_figures (PonderWriter *writer, const char *key, const PonderFigure *figures)
{
  ponder_write_begin_array (writer, key);
  for (const PonderFigure *figure = figures; figure != NULL && figure->name != NULL; figure++)
    ponder_write_string (writer, NULL, figure->name);
  ponder_write_end (writer);
}

static void
describe_action (PonderWriter *writer, const PonderAction *action)
{
  const PonderOption *option;

  ponder_write_begin_object (writer, NULL);
  ponder_write_string (writer, "name", action->name);
  ponder_write_string (writer, "summary", _ (action->summary));
  ponder_write_boolean (writer, "conversation", action->converse != NULL);
  ponder_write_begin_array (writer, "options");
  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    describe_option (writer, action, option);
  ponder_write_end (writer);
  describe_figures (writer, "metrics", action->metrics);
  describe_figures (writer, "scalars", action->scalars);
  ponder_write_begin_array (writer, "examples");
  for (const PonderExample *example = action->examples; example != NULL && example->name != NULL;
       example++)
    ponder_write_string (writer, NULL, example->name);
  ponder_write_end (writer);
  ponder_write_end (writer);
}

char *
ponder_modules_describe (void)
{
  PonderWriter writer = ponder_writer_new_object ();

  ponder_write_begin_array (&writer, "modules");
  for (const PonderModule *const *module = ponder_modules; *module != NULL; module++)
    {
      ponder_write_begin_object (&writer, NULL);
      ponder_write_string (&writer, "name", (*module)->name);
      ponder_write_string (&writer, "summary", _ ((*module)->summary));
      ponder_write_begin_array (&writer, "actions");
      for (const PonderAction *action = (*module)->actions; action->name != NULL; action++)
        describe_action (&writer, action);
      ponder_write_end (&writer);
      ponder_write_end (&writer);
    }
  return ponder_writer_finish (&writer);
}
