#include "common/protocol/params.h"

#include "common/base/files.h"
#include "common/base/words.h"
#include "common/protocol/examples.h"
#include "common/protocol/input.h"
#include "common/protocol/option-value.h"
#include "common/protocol/registry.h"

/* Short enough to copy by hand. */
#define LARGEST_DRAWN_SEED 999999999

gboolean
ponder_action_refuse_option (const PonderAction *action, const char *typed,
                             const char *const *other_flags, GError **error)
{
  g_autoptr (GPtrArray) flags = g_ptr_array_new_with_free_func (g_free);
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    if (!ponder_option_is_positional (option))
      g_ptr_array_add (flags, ponder_option_flag (option));
  for (; other_flags != NULL && *other_flags != NULL; other_flags++)
    g_ptr_array_add (flags, g_strdup (*other_flags));

  g_autofree char *shown = ponder_excerpt (typed, -1);
  g_autofree char *flag = g_strdelimit (g_strconcat ("--", shown, NULL), "_", '-');
  g_autofree char *advice = ponder_suggest (flag, flags);
  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s has no option %s. %s"), action->name, flag,
                      advice);
}

/* Puts the converted `given` into `chosen`, under the options' own names. */
static gboolean
convert_all (const PonderAction *action, JsonObject *given, JsonObject *chosen, GError **error)
{
  g_autoptr (GList) keys = given != NULL ? json_object_get_members (given) : NULL;

  for (GList *key = keys; key != NULL; key = key->next)
    {
      const PonderOption *option = ponder_action_find_option (action, key->data);
      if (option == NULL)
        return ponder_action_refuse_option (action, key->data, NULL, error);
      if (ponder_json_member (given, key->data) == NULL)
        continue;

      JsonNode *value =
          ponder_option_convert (option, ponder_json_member (given, key->data), error);
      if (value == NULL)
        return FALSE;
      json_object_set_member (chosen, option->name, value);
    }
  return TRUE;
}

static JsonNode *
make_default (const PonderAction *action, const PonderOption *option)
{
  if ((action->flags & PONDER_ACTION_DRAWS_SEED) && g_str_equal (option->name, "seed"))
    return json_node_init_int (json_node_alloc (), g_random_int_range (1, LARGEST_DRAWN_SEED));

  JsonNode *value = ponder_option_default (option);
  return value != NULL ? value : json_node_new (JSON_NODE_NULL);
}

static gboolean
check_present (PonderRequest *self, const PonderOption *option, GError **error)
{
  const PonderAction *action = self->action;
  gboolean is_needed =
      (option->flags & PONDER_OPTION_REQUIRED)
      || ((action->flags & PONDER_ACTION_NEEDS_OUTPUT) && g_str_equal (option->name, "output"));
  g_autofree char *flag = ponder_option_flag (option);

  if (!is_needed || ponder_json_member (self->params, option->name) != NULL)
    return TRUE;
  if (option->type == PONDER_OPTION_INPUT && action->examples != NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("%s %s needs %s. With none at hand, try --example %s"),
                        self->module->name, action->name, flag, action->examples[0].name);
  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s %s needs %s"), self->module->name,
                      action->name, flag);
}

static void
warn_if_ignored (PonderRequest *self, const PonderOption *option)
{
  if (ponder_option_applies (option, self->params))
    return;

  g_autofree char *flag = ponder_option_flag (option);
  g_autofree char *decider = g_strndup (option->only_with, strcspn (option->only_with, "="));
  g_autofree char *other = ponder_option_flag (ponder_action_find_option (self->action, decider));
  g_ptr_array_add (self->warnings,
                   g_strdup_printf (_ ("%s is ignored with %s %s"), flag, other,
                                    ponder_json_string (self->params, decider, "")));
}

PonderRequest *
ponder_request_new (const PonderModule *module, const PonderAction *action, JsonObject *given,
                    GError **error)
{
  g_autoptr (PonderRequest) self = g_new0 (PonderRequest, 1);
  g_autoptr (JsonObject) chosen = json_object_new ();
  g_autoptr (JsonObject) example = NULL;
  const PonderOption *option;

  *self = (PonderRequest){ module, action, json_object_new (),
                           g_ptr_array_new_with_free_func (g_free) };
  if (!convert_all (action, given, chosen, error))
    return NULL;
  if (json_object_has_member (chosen, "example")
      && (example = ponder_example_load (module, action, ponder_json_string (chosen, "example", ""),
                                         error))
             == NULL)
    return NULL;

  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    {
      JsonNode *value = ponder_json_member (
          json_object_has_member (chosen, option->name) ? chosen : example, option->name);
      json_object_set_member (self->params, option->name,
                              value != NULL ? json_node_copy (value)
                                            : make_default (action, option));
      if (!check_present (self, option, error))
        return NULL;
    }
  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    if (json_object_has_member (chosen, option->name))
      warn_if_ignored (self, option);
  return g_steal_pointer (&self);
}

PonderRequest *
ponder_request_new_from_json (JsonObject *object, GError **error)
{
  const char *module_name = ponder_json_string (object, "module", NULL);
  const char *action_name = ponder_json_string (object, "action", NULL);
  JsonObject *given = ponder_json_object (object, "params");

  if (module_name == NULL || action_name == NULL
      || (given == NULL && ponder_json_member (object, "params") != NULL))
    {
      ponder_fail (error, PONDER_ERROR_USAGE,
                   _ ("A job needs a “module” and an “action”, both strings, and its “params” are "
                      "an object"));
      return NULL;
    }

  const PonderModule *module = ponder_module_find (module_name, error);
  const PonderAction *action =
      module != NULL ? ponder_module_find_action (module, action_name, error) : NULL;
  g_autoptr (PonderRequest) self =
      action != NULL ? ponder_request_new (module, action, given, error) : NULL;
  return self != NULL && ponder_action_check_is_job (action, error) ? g_steal_pointer (&self)
                                                                    : NULL;
}

void
ponder_request_free (PonderRequest *self)
{
  json_object_unref (self->params);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}

GPtrArray *
ponder_params_inputs (JsonObject *params, const char *name)
{
  GPtrArray *inputs = g_ptr_array_new ();
  JsonArray *several = ponder_json_array (params, name);

  if (ponder_json_object (params, name) != NULL)
    g_ptr_array_add (inputs, ponder_json_object (params, name));
  for (guint i = 0; i < ponder_json_length (several); i++)
    g_ptr_array_add (inputs, ponder_node_object (json_array_get_element (several, i)));
  return inputs;
}

GPtrArray *
ponder_request_inputs (const PonderRequest *self, PonderOptionFlags flags)
{
  GPtrArray *inputs = g_ptr_array_new ();
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (self->action, i)) != NULL; i++)
    if (option->type == PONDER_OPTION_INPUT && (option->flags & flags) == flags)
      g_ptr_array_extend_and_steal (inputs, ponder_params_inputs (self->params, option->name));
  return inputs;
}

GStrv
ponder_params_words (JsonObject *params, const char *name)
{
  JsonArray *words = ponder_json_array (params, name);
  GStrv copy = g_new0 (char *, ponder_json_length (words) + 1);

  for (guint i = 0; i < ponder_json_length (words); i++)
    copy[i] = ponder_option_format (json_array_get_element (words, i));
  return copy;
}

gboolean
ponder_request_check_sizes (const PonderRequest *self, GError **error)
{
  gsize limit = self->module->largest_input > 0 ? self->module->largest_input * PONDER_MIB
                                                : PONDER_INPUT_MAX_SIZE;
  g_autoptr (GPtrArray) inputs = ponder_request_inputs (self, 0);
  g_autoptr (GPtrArray) models = ponder_request_inputs (self, PONDER_OPTION_IN_PLACE);

  for (guint i = 0; i < inputs->len; i++)
    if (!g_ptr_array_find (models, inputs->pdata[i], NULL)
        && ponder_json_member (inputs->pdata[i], "copy") == NULL
        && !ponder_file_check_size (ponder_json_string (inputs->pdata[i], "path", ""), limit,
                                    error))
      return FALSE;
  return TRUE;
}

/* Whether `file` is the input at `path`, or is in that folder. */
static gboolean
is_read (const char *file, const char *path)
{
  g_auto (GStrv) names = ponder_folder_list (path, NULL);

  for (char **name = names; names != NULL && *name != NULL; name++)
    {
      g_autofree char *child = g_build_filename (path, *name, NULL);
      if (ponder_file_is_same (file, child))
        return TRUE;
    }
  return ponder_file_is_same (file, path);
}

gboolean
ponder_output_check_spares (const char *output, const char *path, GError **error)
{
  return output == NULL || path == NULL || !g_file_test (output, G_FILE_TEST_EXISTS)
         || !is_read (output, path)
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--output would overwrite %s, which this job reads"), output);
}

gboolean
ponder_request_check_output (const PonderRequest *self, GError **error)
{
  const char *output = ponder_json_string (self->params, "output", NULL);
  g_autoptr (GPtrArray) inputs = ponder_request_inputs (self, 0);

  for (guint i = 0; i < inputs->len; i++)
    if (!ponder_output_check_spares (output, ponder_json_string (inputs->pdata[i], "path", NULL),
                                     error))
      return FALSE;
  return output == NULL || ponder_file_check_writable (output, error);
}
