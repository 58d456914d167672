#include "common/protocol/arguments.h"

#include "common/base/words.h"
#include "common/protocol/examples.h"
#include "common/protocol/option-value.h"

typedef struct
{
  const PonderOption *option;
  const char *word;
} InputWord;

static gboolean
set_option (JsonObject *given, const PonderOption *option, const char *typed, GError **error)
{
  g_autofree char *path = NULL;

  if (option->type == PONDER_OPTION_OUTPUT && (*typed == '\0' || g_str_equal (typed, "-")))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--output needs the name of a file"));
  if (option->type == PONDER_OPTION_OUTPUT && !g_path_is_absolute (typed))
    {
      g_autofree char *folder = g_get_current_dir ();
      path = g_build_filename (folder, typed, NULL);
      typed = path;
    }

  JsonNode *value = ponder_option_parse (option, typed, error);
  if (value != NULL)
    json_object_set_member (given, option->name, value);
  return value != NULL;
}

/* Reads the option at `**cursor`, and leaves the cursor on its last word. */
static gboolean
read_option (const PonderArgumentReader *self, const PonderAction *action, char ***cursor,
             JsonObject *given, GArray *inputs, GError **error)
{
  const char *word = **cursor + strspn (**cursor, "-");
  const char *equals = strchrnul (word, '=');
  g_autofree char *name = g_strndup (word, (gsize) (equals - word));
  const PonderOption *option =
      g_str_has_prefix (**cursor, "--") ? ponder_action_find_option (action, name) : NULL;
  const char *typed = *equals == '=' ? equals + 1 : NULL;

  if (option == NULL)
    return ponder_action_refuse_option (action, name, self->other_flags, error);
  if (typed == NULL && option->type == PONDER_OPTION_FLAG)
    typed = "true";
  else if (typed == NULL && ((*cursor)[1] == NULL || g_str_has_prefix ((*cursor)[1], "--")))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s needs a value"), **cursor);
  else if (typed == NULL)
    typed = *++*cursor;

  if (option->type != PONDER_OPTION_INPUT)
    return set_option (given, option, typed, error);
  g_array_append_vals (inputs, &(InputWord){ option, typed }, 1);
  return TRUE;
}

static gboolean
add_input (const PonderArgumentReader *self, const InputWord *typed, JsonObject *given,
           GError **error)
{
  const PonderOption *option = typed->option;
  gsize name_length = strcspn (typed->word, "=/");
  gboolean is_named =
      (option->flags & PONDER_OPTION_NAMED) && name_length > 0 && typed->word[name_length] == '=';

  if (json_object_has_member (given, option->name) && !(option->flags & PONDER_OPTION_REPEATED))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("Only one file is read here, so “%s” is one too many"), typed->word);

  JsonObject *input =
      self->open_input (typed->word + (is_named ? name_length + 1 : 0), given, self->data, error);
  if (input == NULL)
    return FALSE;
  if (is_named)
    {
      g_autofree char *name = g_strndup (typed->word, name_length);
      json_object_set_string_member (input, "name", name);
    }

  if (!(option->flags & PONDER_OPTION_REPEATED))
    json_object_set_object_member (given, option->name, input);
  else
    {
      if (!json_object_has_member (given, option->name))
        json_object_set_array_member (given, option->name, json_array_new ());
      json_array_add_object_element (ponder_json_array (given, option->name), input);
    }
  return TRUE;
}

JsonObject *
ponder_arguments_read (const PonderArgumentReader *self, const PonderAction *action, char **words,
                       GError **error)
{
  g_autoptr (JsonObject) given = json_object_new ();
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (InputWord));
  const PonderOption *positional = ponder_action_find_option (action, "file");
  gboolean options_ended = FALSE;

  for (char **word = words; *word != NULL; word++)
    if (options_ended || **word != '-' || g_str_equal (*word, "-"))
      {
        if (positional == NULL)
          {
            ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("%s reads no file, and “%s” is not an option"), action->name, *word);
            return NULL;
          }
        g_array_append_vals (inputs, &(InputWord){ positional, *word }, 1);
      }
    else if (g_str_equal (*word, "--"))
      options_ended = TRUE;
    else if ((self->other_flags == NULL || !g_strv_contains (self->other_flags, *word))
             && !read_option (self, action, &word, given, inputs, error))
      return NULL;

  for (guint i = 0; i < inputs->len; i++)
    if (!add_input (self, &g_array_index (inputs, InputWord, i), given, error))
      return NULL;
  return g_steal_pointer (&given);
}

static void
append_word (GString *command, const char *word)
{
  gboolean is_plain =
      *word != '\0'
      && word[strspn (word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+,-./:=_")] == '\0';
  g_autofree char *quoted = is_plain ? g_strdup (word) : g_shell_quote (word);

  g_string_append_printf (command, " %s", quoted);
}

/* A marker that no line of `text` can be taken for. */
static char *
choose_marker (const char *text)
{
  GString *marker = g_string_new ("END");

  while (strstr (text, marker->str) != NULL)
    g_string_append_c (marker, '_');
  return g_string_free (marker, FALSE);
}

/* The first input that is only text goes on standard input. Any other is written to a file by a
 * command that comes before. */
static void
append_input (GString *command, GString *before, GString *after, const PonderOption *option,
              JsonObject *input)
{
  const char *text = ponder_json_string (input, "text", NULL);
  const char *name = ponder_json_string (input, "name", NULL);
  g_autofree char *path = g_strdup (ponder_json_string (input, "path", "-"));

  if (text != NULL)
    {
      g_autofree char *marker = choose_marker (text);
      GString *document = after->len == 0 ? after : before;
      if (document == before)
        {
          g_free (path);
          path = g_strdup_printf ("ponder-input-%08x.txt", g_str_hash (text));
          g_string_append_printf (before, "cat > %s", path);
        }
      g_string_append_printf (document, " <<'%s'\n%s%s%s\n", marker, text,
                              g_str_has_suffix (text, "\n") ? "" : "\n", marker);
    }

  g_autofree char *flag = ponder_option_flag (option);
  g_autofree char *word =
      (option->flags & PONDER_OPTION_NAMED) && name != NULL && strpbrk (name, "=/") == NULL
          ? g_strconcat (name, "=", path, NULL)
          : g_strdup (path);
  if (!ponder_option_is_positional (option))
    append_word (command, flag);
  append_word (command, word);
}

static void
append_option (GString *command, const PonderRequest *request, const PonderOption *option,
               JsonObject *example)
{
  static const char *const without_effect[] = { "trace", "threads", "memory_limit", NULL };
  g_autoptr (JsonNode) fallback = ponder_option_default (option);
  g_autofree char *usual = ponder_option_format (ponder_json_member (example, option->name) != NULL
                                                     ? ponder_json_member (example, option->name)
                                                     : fallback);
  g_autofree char *typed =
      ponder_option_format (ponder_json_member (request->params, option->name));
  g_autofree char *flag = ponder_option_flag (option);
  gboolean is_drawn =
      (request->action->flags & PONDER_ACTION_DRAWS_SEED) && g_str_equal (option->name, "seed");

  if (*typed == '\0' || (g_str_equal (typed, usual) && !is_drawn)
      || g_strv_contains (without_effect, option->name))
    return;
  append_word (command, flag);
  if (option->type != PONDER_OPTION_FLAG)
    append_word (command, typed);
}

char *
ponder_arguments_write (const PonderRequest *request)
{
  GString *before = g_string_new (NULL);
  g_autoptr (GString) command = g_string_new (NULL);
  g_autoptr (GString) after = g_string_new (NULL);
  const char *example_name = ponder_json_string (request->params, "example", NULL);
  g_autoptr (JsonObject) example =
      example_name != NULL
          ? ponder_example_load (request->module, request->action, example_name, NULL)
          : NULL;
  const PonderOption *option;

  g_string_printf (command, "ponder %s %s", request->module->name, request->action->name);
  for (guint i = 0; (option = ponder_action_option (request->action, i)) != NULL; i++)
    if (option->type == PONDER_OPTION_INPUT)
      {
        g_autoptr (GPtrArray) inputs = ponder_params_inputs (request->params, option->name);
        for (guint k = 0; k < inputs->len; k++)
          if (ponder_json_member (example, option->name) == NULL
              || ponder_json_member (inputs->pdata[k], "path") != NULL)
            append_input (command, before, after, option, inputs->pdata[k]);
      }
    else if (ponder_option_applies (option, request->params)
             && !(g_str_equal (option->name, "encoding") && after->len > 0))
      append_option (command, request, option, example);
  g_string_append_printf (before, "%s%s", command->str, after->str);
  return g_string_free (before, FALSE);
}
