#include "common/protocol/arguments.h"

#include "common/base/words.h"
#include "common/protocol/examples.h"
#include "common/protocol/option-value.h"

typedef struct
{
  const PonderOption *option;
  const char *word;
} InputWord;

static char *
make_absolute (const char *folder, const char *path)
{
  g_autofree char *current = folder == NULL ? g_get_current_dir () : NULL;

  return g_path_is_absolute (path)
             ? g_strdup (path)
             : g_build_filename (folder != NULL ? folder : current, path, NULL);
}

JsonObject *
ponder_arguments_path_input (const char *folder, const char *word, GError **error)
{
  g_autofree char *path = make_absolute (folder, word);

  if (!g_utf8_validate (path, -1, NULL))
    {
      ponder_fail (
          error, PONDER_ERROR_INPUT,
          _ ("%s: the path is not UTF-8. Rename the file, or give “-” and use standard input"),
          path);
      return NULL;
    }

  JsonObject *input = json_object_new ();
  json_object_set_string_member (input, "path", path);
  return input;
}

static gboolean
set_option (const PonderArgumentReader *self, JsonObject *given, const PonderOption *option,
            const char *typed, GError **error)
{
  gboolean is_output = option->type == PONDER_OPTION_OUTPUT;

  if (is_output && (*typed == '\0' || g_str_equal (typed, "-")))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--output needs the name of a file"));

  g_autofree char *path = is_output ? make_absolute (self->folder, typed) : NULL;
  g_autoptr (JsonNode) value = ponder_option_parse (option, is_output ? path : typed, error);
  if (value == NULL)
    return FALSE;
  if (option->type == PONDER_OPTION_WORDS && json_object_has_member (given, option->name))
    json_array_add_string_element (ponder_json_array (given, option->name), typed);
  else
    json_object_set_member (given, option->name, g_steal_pointer (&value));
  return TRUE;
}

static const PonderOption *
find_trailing (const PonderAction *action)
{
  for (const PonderOption *option = action->options; option != NULL && option->name != NULL;
       option++)
    if (option->flags & PONDER_OPTION_TRAILING)
      return option;
  return NULL;
}

/* Only words that are passed on, such as sbatch's options, may look like flags of ours. */
static gboolean
is_value (const PonderOption *option, const char *word)
{
  return word != NULL && !g_str_equal (word, "--")
         && (option->type == PONDER_OPTION_WORDS || !g_str_has_prefix (word, "--"));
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
  else if (typed == NULL && !is_value (option, (*cursor)[1]))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s needs a value"), **cursor);
  else if (typed == NULL)
    typed = *++*cursor;

  if (option->type != PONDER_OPTION_INPUT)
    return set_option (self, given, option, typed, error);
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
  const PonderOption *trailing = find_trailing (action);
  gboolean options_ended = FALSE;

  for (char **word = words; *word != NULL; word++)
    if (options_ended && trailing != NULL)
      {
        if (!set_option (self, given, trailing, *word, error))
          return NULL;
      }
    else if (options_ended || **word != '-' || g_str_equal (*word, "-"))
      {
        if (positional == NULL)
          {
            ponder_fail (error, PONDER_ERROR_USAGE,
                         trailing != NULL
                             ? _ ("%s takes its command after “--”, and “%s” is not an option")
                             : _ ("%s reads no file, and “%s” is not an option"),
                         action->name, *word);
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

static gboolean
is_printable (const char *text)
{
  g_autofree char *shown = ponder_printable (text);

  return g_str_equal (shown, text);
}

/* A terminal would obey a control character as it was pasted, so the shell is left to make it. */
static void
append_word (GString *command, const char *word)
{
  gboolean is_plain =
      *word != '\0'
      && word[strspn (word, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+,-./:=_")] == '\0';

  if (is_printable (word))
    {
      g_autofree char *quoted = is_plain ? g_strdup (word) : g_shell_quote (word);
      g_string_append_printf (command, " %s", quoted);
      return;
    }

  g_autofree char *escaped = g_strescape (word, NULL);
  g_autoptr (GString) quoted = g_string_new (escaped);
  g_string_replace (quoted, "'", "\\'", 0);
  g_string_append_printf (command, " $'%s'", quoted->str);
}

/* A value that might be taken for a flag is joined to its own. */
static void
append_value (GString *command, const char *flag, const char *value)
{
  gboolean is_joined = value[0] == '-' && !g_ascii_isdigit (value[1]);
  g_autofree char *joined = g_strjoin ("=", flag, is_joined ? value : NULL, NULL);

  append_word (command, joined);
  if (!is_joined)
    append_word (command, value);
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

static void
append_document (GString *command, const char *text)
{
  g_autofree char *marker = choose_marker (text);

  g_string_append_printf (command, " <<'%s'\n%s%s%s\n", marker, text,
                          g_str_has_suffix (text, "\n") ? "" : "\n", marker);
}

static void
append_saving (GString *command, const char *text, const char *path)
{
  if (is_printable (text))
    {
      g_string_append_printf (command, "cat > %s", path);
      append_document (command, text);
      return;
    }
  append_word (g_string_append (command, "printf %s"), text);
  g_string_append_printf (command, " > %s\n", path);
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

  if (text != NULL && (after->len > 0 || !is_printable (text)))
    {
      g_free (path);
      path = g_strdup_printf ("ponder-input-%08x.txt", g_str_hash (text));
      append_saving (before, text, path);
    }
  else if (text != NULL)
    append_document (after, text);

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
  if (option->type == PONDER_OPTION_WORDS)
    {
      g_auto (GStrv) words = ponder_params_words (request->params, option->name);
      for (char **word = words; *word != NULL; word++)
        {
          if (word == words && (option->flags & PONDER_OPTION_TRAILING))
            append_word (command, flag);
          if (option->flags & PONDER_OPTION_TRAILING)
            append_word (command, *word);
          else
            append_value (command, flag, *word);
        }
      return;
    }
  if (option->type != PONDER_OPTION_FLAG)
    append_value (command, flag, typed);
  else
    {
      g_autofree char *word = g_strconcat (flag, g_str_equal (typed, "true") ? "" : "=false", NULL);
      append_word (command, word);
    }
}

char *
ponder_arguments_write (const PonderRequest *request)
{
  GString *before = g_string_new (NULL);
  g_autofree char *name = ponder_action_command (request->module, request->action);
  g_autoptr (GString) command = g_string_new (name);
  g_autoptr (GString) after = g_string_new (NULL);
  const char *example_name = ponder_json_string (request->params, "example", NULL);
  g_autoptr (JsonObject) example =
      example_name != NULL
          ? ponder_example_load (request->module, request->action, example_name, NULL)
          : NULL;
  const PonderOption *option, *trailing = find_trailing (request->action);

  for (guint i = 0; (option = ponder_action_option (request->action, i)) != NULL; i++)
    if (option->type == PONDER_OPTION_INPUT)
      {
        g_autoptr (GPtrArray) inputs = ponder_params_inputs (request->params, option->name);
        for (guint k = 0; k < inputs->len; k++)
          if (ponder_json_member (example, option->name) == NULL
              || ponder_json_member (inputs->pdata[k], "path") != NULL)
            append_input (command, before, after, option, inputs->pdata[k]);
      }
    else if (ponder_option_applies (option, request->params) && option != trailing
             && !(g_str_equal (option->name, "encoding") && after->len > 0))
      append_option (command, request, option, example);
  if (trailing != NULL)
    append_option (command, request, trailing, example);
  g_string_append_printf (before, "%s%s", command->str, after->str);
  return g_string_free (before, FALSE);
}
