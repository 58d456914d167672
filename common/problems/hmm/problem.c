#include "common/problems/hmm/problem.h"

#define MODEL_COMMENT "# model: "

/* Parses `source`, sets the model, and gives the JSON. */
static JsonObject *
read_model (PonderHmmProblem *self, PonderReader *reader, PonderToken source, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (JsonObject) object =
      ponder_json_parse_object (source.text, (gssize) source.length, &cause);

  if (object == NULL)
    ponder_reader_fail (reader, self->is_json ? NULL : source.text, error, "%s", cause->message);
  else
    self->model = ponder_hmm_from_json (object, reader, source, error);
  return self->model != NULL ? g_steal_pointer (&object) : NULL;
}

static gboolean
read_json (PonderHmmProblem *self, PonderReader *reader, GError **error)
{
  g_autoptr (JsonObject) object = read_model (self, reader, ponder_reader_text (reader), error);
  JsonArray *lines = ponder_json_array (object, "observations");
  gboolean are_strings = lines != NULL || ponder_json_member (object, "observations") == NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; are_strings && i < ponder_json_length (lines); i++)
    {
      const char *line = ponder_node_string (json_array_get_element (lines, i));
      are_strings = line != NULL;
      g_string_append_printf (text, "%s\n", are_strings ? line : "");
    }
  if (!are_strings)
    return ponder_reader_fail (
        reader, NULL, error, _ ("“observations” must be a list of strings, one for each sequence"));

  /* Its lines are the items of the list. Where they are all blank there is no reader. */
  g_autofree char *name = g_strdup_printf ("%s, observations", ponder_reader_name (reader));
  self->lines = ponder_reader_new_for_text (name, text->str, NULL);
  self->text = self->lines != NULL ? ponder_reader_text (self->lines)
                                   : (PonderToken){ lines != NULL ? "" : NULL };
  return object != NULL;
}

gboolean
ponder_hmm_problem_read (PonderHmmProblem *self, PonderReader *reader, GError **error)
{
  PonderToken first;

  ponder_reader_peek_line (reader, &first);

  /* A brace may also be a symbol, but then no quoted key follows it. */
  self->is_json = first.text[0] == '{' && first.text[1 + strspn (first.text + 1, " \t\n")] == '"';
  if (self->is_json)
    return read_json (self, reader, error);

  self->lines = reader;
  self->text = ponder_reader_text (reader);
  if (!g_str_has_prefix (first.text, MODEL_COMMENT "{"))
    return TRUE;

  const char *rest = first.text + first.length + strspn (first.text + first.length, " \t");
  rest += *rest == '\n';
  self->text = (PonderToken){ rest, self->text.length - (gsize) (rest - self->text.text) };

  PonderToken source = { first.text + strlen (MODEL_COMMENT),
                         first.length - strlen (MODEL_COMMENT) };
  g_autoptr (JsonObject) object = read_model (self, reader, source, error);
  return object != NULL;
}

void
ponder_hmm_problem_clear (PonderHmmProblem *self)
{
  g_clear_pointer (&self->model, ponder_hmm_free);
  if (self->is_json)
    g_clear_pointer (&self->lines, ponder_reader_free);
}

PonderHmm *
ponder_hmm_read (PonderReader *reader, GError **error)
{
  g_auto (PonderHmmProblem) problem = { 0 };

  if (!ponder_hmm_problem_read (&problem, reader, error))
    return NULL;
  if (problem.model == NULL)
    ponder_reader_fail (reader, NULL, error,
                        _ ("this is not a model, which is a JSON object with “states”, “symbols”, "
                           "“start”, “transition” and “emission”, each in double quotes"));
  return g_steal_pointer (&problem.model);
}

char *
ponder_hmm_problem_print (const PonderHmm *model, const char *observations, gboolean as_json)
{
  if (as_json)
    return ponder_hmm_print (model, observations);

  g_autofree char *json = ponder_hmm_print_line (model);
  return g_strconcat (MODEL_COMMENT, json, "\n", observations, *observations != '\0' ? "\n" : "",
                      NULL);
}
