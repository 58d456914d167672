#include "common/problems/lab/sweep.h"

#include "common/base/files.h"
#include "common/base/words.h"
#include "common/problems/lab/description.h"
#include "common/problems/lab/values.h"
#include "common/protocol/arguments.h"
#include "common/protocol/registry.h"

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_"

static void
free_axis (gpointer data)
{
  PonderAxis *axis = data;

  g_free (axis->name);
  g_strfreev (axis->values);
  g_free (axis);
}

void
ponder_sweep_free (PonderSweep *self)
{
  g_strfreev (self->command);
  g_strfreev (self->columns);
  g_ptr_array_unref (self->axes);
  g_free (self->folder);
  g_free (self);
}

const PonderAxis *
ponder_sweep_find_axis (const PonderSweep *self, const char *name)
{
  for (guint i = 0; i < self->axes->len; i++)
    if (ponder_names_match (name, ponder_sweep_axis (self, i)->name))
      return ponder_sweep_axis (self, i);
  return NULL;
}

const char *
ponder_sweep_find_typed (char **words, const char *flag)
{
  const char *typed = NULL;

  for (; *words != NULL && !g_str_equal (*words, "--"); words++)
    if (g_str_equal (*words, flag))
      typed = words[1];
    else if (g_str_has_prefix (*words, flag) && (*words)[strlen (flag)] == '=')
      typed = *words + strlen (flag) + 1;
  return typed;
}

/* {NAME} or {NAME.stem} within a word. */
typedef struct
{
  const char *start, *end;
  char name[64];
  gboolean wants_stem;
} Placeholder;

static gboolean
find_placeholder (const char *from, Placeholder *found)
{
  for (const char *at = strchr (from, '{'); at != NULL; at = strchr (at + 1, '{'))
    {
      gsize length = strspn (at + 1, NAME_CHARACTERS);
      const char *after = at + 1 + length;

      *found = (Placeholder){ at, .wants_stem = g_str_has_prefix (after, ".stem}") };
      if (length == 0 || length >= sizeof found->name || (*after != '}' && !found->wants_stem))
        continue;
      memcpy (found->name, at + 1, length);
      found->end = strchr (after, '}') + 1;
      return TRUE;
    }
  return FALSE;
}

static gboolean
stands_in_command (const PonderSweep *self, const char *name)
{
  Placeholder found;

  for (char **word = self->command; *word != NULL; word++)
    for (const char *at = *word; find_placeholder (at, &found); at = found.end)
      if (ponder_names_match (found.name, name))
        return TRUE;
  return FALSE;
}

static gboolean
check_placeholders (const PonderSweep *self, GError **error)
{
  Placeholder found;

  for (char **word = self->command; *word != NULL; word++)
    for (const char *at = *word; find_placeholder (at, &found); at = found.end)
      if (ponder_sweep_find_axis (self, found.name) == NULL)
        return ponder_fail (error, PONDER_ERROR_USAGE,
                            _ ("The command has {%s}, and there is no --vary %s=…"), found.name,
                            found.name);
  return TRUE;
}

/* Has all but its axes. `source` has the `command`, and its columns under the key `column`. */
static PonderSweep *
begin_sweep (JsonObject *source, const char *folder, GError **error)
{
  g_autoptr (PonderSweep) self = g_new (PonderSweep, 1);

  *self = (PonderSweep){ .command = ponder_params_words (source, "command"),
                         .folder = g_strdup (folder),
                         .axes = g_ptr_array_new_with_free_func (free_axis),
                         .columns = ponder_params_words (source, "column"),
                         .n_runs = 1 };
  if (g_strv_length (self->command) < 2)
    ponder_fail (error, PONDER_ERROR_USAGE,
                 _ ("A sweep needs a command, as in “ponder sweep --vary size=4..8 -- queens "
                    "count”; or else --example, or --merge"));
  else if (!g_path_is_absolute (folder))
    ponder_fail (error, PONDER_ERROR_USAGE, _ ("--directory: “%s” is not an absolute path"),
                 folder);
  else if ((self->module = ponder_module_find (self->command[0], error)) == &ponder_lab_module)
    ponder_fail (error, PONDER_ERROR_USAGE, _ ("A run of a sweep cannot be a sweep"));
  else if (self->module != NULL
           && (self->action = ponder_module_find_action (self->module, self->command[1], error))
                  != NULL
           && ponder_action_check_is_job (self->action, error))
    return g_steal_pointer (&self);
  return NULL;
}

/* Takes over `values`. */
static gboolean
add_axis (PonderSweep *self, const char *name, GStrv values, GError **error)
{
  PonderAxis *axis = g_new (PonderAxis, 1);
  gboolean is_new = ponder_sweep_find_axis (self, name) == NULL;

  *axis = (PonderAxis){ g_strdup (name), values, g_strv_length (values),
                        ponder_action_find_option (self->action, name) };
  g_ptr_array_add (self->axes, axis);
  if (!is_new)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s is varied twice"), name);
  if (axis->option == NULL && !stands_in_command (self, name))
    return ponder_action_refuse_option (self->action, name, NULL, error);
  if (axis->n_values == 0 || axis->n_values > PONDER_SWEEP_MAX_RUNS / self->n_runs)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("A sweep has from 1 to 1,000,000 runs"));
  self->n_runs *= axis->n_values;
  return TRUE;
}

static gboolean
add_typed_axis (PonderSweep *self, const char *name, const char *typed, GError **error)
{
  const PonderOption *option = ponder_action_find_option (self->action, name);
  gboolean has_files =
      option != NULL ? option->type == PONDER_OPTION_INPUT : strchr (typed, '*') != NULL;
  GStrv values =
      ponder_values_expand (typed, has_files ? self->folder : NULL, PONDER_SWEEP_MAX_RUNS, error);

  if (values == NULL)
    g_prefix_error (error, "--vary %s: ", name);
  return values != NULL && add_axis (self, name, values, error);
}

/* They count up from the run's own --seed, or else from the sweep's. */
static gboolean
add_seeds (PonderSweep *self, JsonObject *params, const char *varied, GError **error)
{
  const char *own = ponder_sweep_find_typed (self->command, "--seed");
  gint64 first = ponder_json_integer (params, "seed", 1);
  gint64 repeat = ponder_json_integer (params, "repeat", 1);

  if (varied != NULL && repeat > 1)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s is varied twice"), "seed");
  if (varied == NULL && own != NULL && !g_str_equal (own, "{seed}")
      && !ponder_parse_integer (own, -1, &first))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("--seed: “%s” is not a whole number. Use --repeat, or --vary seed=…"),
                        own);

  g_autofree char *range =
      g_strdup_printf ("%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, first, first + repeat - 1);
  return add_typed_axis (self, "seed", varied != NULL ? varied : range, error);
}

PonderSweep *
ponder_sweep_new (JsonObject *params, GError **error)
{
  g_autoptr (PonderSweep) self =
      begin_sweep (params, ponder_json_string (params, "directory", "/"), error);
  g_auto (GStrv) varied = ponder_params_words (params, "vary");
  const char *seeds = NULL;

  if (self == NULL)
    return NULL;
  for (char **word = varied; *word != NULL; word++)
    {
      char *name = *word + strspn (*word, "-"), *equals = name + strspn (name, NAME_CHARACTERS);

      if (equals == name || *equals != '=')
        {
          ponder_fail (error, PONDER_ERROR_USAGE, _ ("--vary: “%s” is not NAME=VALUES"), *word);
          return NULL;
        }
      *equals = '\0';
      if (seeds == NULL && ponder_names_match (name, "seed"))
        seeds = equals + 1;
      else if (!add_typed_axis (self, name, equals + 1, error))
        return NULL;
    }
  return add_seeds (self, params, seeds, error) && check_placeholders (self, error)
             ? g_steal_pointer (&self)
             : NULL;
}

static void
write_words (PonderWriter *writer, const char *key, GStrv words)
{
  ponder_write_begin_array (writer, key);
  for (; *words != NULL; words++)
    ponder_write_string (writer, NULL, *words);
  ponder_write_end (writer);
}

char *
ponder_sweep_print (const PonderSweep *self)
{
  PonderWriter writer = ponder_writer_new_object ();

  ponder_write_integer (&writer, "format", PONDER_SWEEP_FORMAT);
  write_words (&writer, "command", self->command);
  write_words (&writer, "column", self->columns);
  ponder_write_begin_array (&writer, "axes");
  for (guint i = 0; i < self->axes->len; i++)
    {
      ponder_write_begin_object (&writer, NULL);
      ponder_write_string (&writer, "name", ponder_sweep_axis (self, i)->name);
      write_words (&writer, "values", ponder_sweep_axis (self, i)->values);
      ponder_write_end (&writer);
    }
  return ponder_writer_finish (&writer);
}

JsonObject *
ponder_sweep_to_params (const PonderSweep *self)
{
  JsonObject *params = json_object_new ();
  JsonArray *command = json_array_new (), *varied = json_array_new ();

  for (char **word = self->command; *word != NULL; word++)
    json_array_add_string_element (command, *word);
  for (guint i = 0; i < self->axes->len; i++)
    {
      const PonderAxis *axis = ponder_sweep_axis (self, i);
      g_autoptr (GString) typed = g_string_new (axis->name);

      for (guint k = 0; k < axis->n_values; k++)
        {
          g_autofree char *quoted = ponder_values_quote (axis->values[k]);
          g_string_append_printf (typed, "%c%s", k == 0 ? '=' : ',', quoted);
        }
      json_array_add_string_element (varied, typed->str);
    }
  json_object_set_array_member (params, "command", command);
  json_object_set_array_member (params, "vary", varied);
  return params;
}

static gboolean
ends_with_seeds (JsonArray *axes)
{
  guint count = ponder_json_length (axes);
  JsonObject *last =
      count > 0 ? ponder_node_object (json_array_get_element (axes, count - 1)) : NULL;

  return g_str_equal (ponder_json_string (last, "name", ""), "seed");
}

PonderSweep *
ponder_sweep_restore (JsonObject *printed, const char *folder, GError **error)
{
  JsonArray *axes = ponder_json_array (printed, "axes");

  if (ponder_json_integer (printed, "format", 0) > PONDER_SWEEP_FORMAT)
    {
      ponder_fail (error, PONDER_ERROR_INPUT, _ ("this sweep is from a newer version of Ponder"));
      return NULL;
    }
  if (!ends_with_seeds (axes))
    {
      ponder_fail (error, PONDER_ERROR_INPUT, _ ("this is not the plan of a sweep"));
      return NULL;
    }

  g_autoptr (PonderSweep) self = begin_sweep (printed, folder, error);
  if (self == NULL)
    return NULL;
  for (guint i = 0; i < ponder_json_length (axes); i++)
    {
      JsonObject *axis = ponder_node_object (json_array_get_element (axes, i));
      if (!add_axis (self, ponder_json_string (axis, "name", ""),
                     ponder_params_words (axis, "values"), error))
        return NULL;
    }
  return check_placeholders (self, error) ? g_steal_pointer (&self) : NULL;
}

const char *
ponder_sweep_value (const PonderSweep *self, guint run, const PonderAxis *axis)
{
  for (guint i = self->axes->len - 1; ponder_sweep_axis (self, i) != axis; i--)
    run /= ponder_sweep_axis (self, i)->n_values;
  return axis->values[run % axis->n_values];
}

static void
append_stem (GString *word, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *dot = strrchr (name, '.');

  g_string_append_len (word, name, dot != NULL && dot != name ? dot - name : -1);
}

static char *
fill_in (const PonderSweep *self, guint run, const char *pattern)
{
  GString *word = g_string_new (NULL);

  for (Placeholder found; find_placeholder (pattern, &found); pattern = found.end)
    {
      const char *value = ponder_sweep_value (self, run, ponder_sweep_find_axis (self, found.name));

      g_string_append_len (word, pattern, found.start - pattern);
      if (found.wants_stem)
        append_stem (word, value);
      else
        g_string_append (word, value);
    }
  return g_string_free (g_string_append (word, pattern), FALSE);
}

/* An input cannot be given twice, so one that the command already has whole is not added. */
static gboolean
needs_flag (const PonderSweep *self, const PonderAxis *axis)
{
  g_autofree char *whole = g_strdup_printf ("{%s}", axis->name);

  for (char **word = self->command; axis->option != NULL && *word != NULL; word++)
    if (axis->option->type == PONDER_OPTION_INPUT && strstr (*word, whole) != NULL)
      return FALSE;
  return axis->option != NULL;
}

GStrv
ponder_sweep_words (const PonderSweep *self, guint run)
{
  GPtrArray *words = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  char **word = self->command + 2;

  for (; *word != NULL && !g_str_equal (*word, "--"); word++)
    g_ptr_array_add (words, fill_in (self, run, *word));
  for (guint i = 0; i < self->axes->len; i++)
    {
      const PonderAxis *axis = ponder_sweep_axis (self, i);
      if (needs_flag (self, axis))
        g_ptr_array_add (words, g_strconcat ("--", axis->option->name, "=",
                                             ponder_sweep_value (self, run, axis), NULL));
    }
  for (; *word != NULL; word++)
    g_ptr_array_add (words, fill_in (self, run, *word));
  return (GStrv) g_ptr_array_free (words, FALSE);
}

static JsonObject *
open_input (const char *word, JsonObject *given, gconstpointer folder, GError **error)
{
  if (!g_str_equal (word, "-") && !ponder_path_is_descriptor (word))
    return ponder_arguments_path_input (folder, word, error);
  ponder_fail (error, PONDER_ERROR_USAGE,
               _ ("The runs of a sweep cannot share a pipe. Save it, and give the file"));
  return NULL;
}

JsonObject *
ponder_sweep_options (const PonderSweep *self, guint run, GError **error)
{
  g_auto (GStrv) words = ponder_sweep_words (self, run);

  return ponder_arguments_read (
      &(PonderArgumentReader){ open_input, self->folder, .folder = self->folder }, self->action,
      words, error);
}

PonderRequest *
ponder_sweep_request (const PonderSweep *self, guint run, GError **error)
{
  g_autoptr (JsonObject) given = ponder_sweep_options (self, run, error);

  return given != NULL ? ponder_request_new (self->module, self->action, given, error) : NULL;
}
