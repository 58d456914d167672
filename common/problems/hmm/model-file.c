#include "common/problems/hmm/model-file.h"

#include <math.h>

#include "common/base/numbers.h"
#include "common/base/words.h"

/* 1e-6, and a little for the rounding of the sum itself. */
#define ROW_TOLERANCE 1.000001e-6

typedef struct
{
  JsonObject *object;
  PonderReader *reader;
  PonderToken source;
} Parser;

/* Where a field stands, or the row of it numbered `row` unless that is negative. json-glib keeps no
 * places, so this looks in the text. */
static const char *
locate (const Parser *self, const char *key, int row)
{
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", key);
  const char *at = self->source.text;

  while ((at = strstr (at, quoted)) != NULL
         && at[strlen (quoted) + strspn (at + strlen (quoted), " \t\n")] != ':')
    at++;
  for (int i = 0; at != NULL && row >= 0 && i < row + 2; i++)
    at = strchr (at + 1, '[');
  return at;
}

static gboolean
check_fields (const Parser *self, GError **error)
{
  static const char *const fields[] = { "states", "symbols", "transition", "emission",     "start",
                                        "prior",  "end",     "format",     "observations", NULL };
  g_autoptr (GList) keys = json_object_get_members (self->object);

  if (ponder_json_number (self->object, "format", 0) > PONDER_HMM_FORMAT)
    return ponder_reader_fail (self->reader, locate (self, "format", -1), error,
                               _ ("this model was written by a newer version of Ponder"));
  for (const char *const *field = fields; !g_str_equal (*field, "start"); field++)
    if (ponder_json_array (self->object, *field) == NULL)
      return ponder_reader_fail (self->reader, locate (self, *field, -1), error,
                                 _ ("a model needs “%s”, as a list"), *field);
  if ((ponder_json_member (self->object, "start") == NULL)
      == (ponder_json_member (self->object, "prior") == NULL))
    return ponder_reader_fail (self->reader, locate (self, "prior", -1), error,
                               _ ("a model needs “start” or else “prior”, as a list"));
  for (GList *key = keys; key != NULL; key = key->next)
    if (!g_strv_contains (fields, key->data))
      ponder_reader_warn (
          self->reader, locate (self, key->data, -1),
          _ ("“%s” is no field of a model, and is ignored"),
          ponder_reader_quote (self->reader, (PonderToken){ key->data, strlen (key->data) }));
  return TRUE;
}

/* A number, such as a die's face, is named by its digits. */
static GStrv
read_names (const Parser *self, const char *key, GError **error)
{
  JsonArray *array = ponder_json_array (self->object, key);
  g_auto (GStrv) names = g_new0 (char *, ponder_json_length (array) + 1);

  for (guint i = 0; i < ponder_json_length (array); i++)
    {
      JsonNode *node = json_array_get_element (array, i);
      double number;
      names[i] = ponder_node_number (node, &number) ? g_strdup (ponder_number (number).text)
                                                    : g_strdup (ponder_node_string (node));
      if (names[i] == NULL)
        {
          ponder_reader_fail (self->reader, locate (self, key, -1), error,
                              _ ("item %u of “%s” is not a name"), i + 1, key);
          return NULL;
        }
    }
  return g_steal_pointer (&names);
}

gboolean
ponder_hmm_parse_chance (const char *text, double *chance)
{
  PonderToken top = { text, strcspn (text, "/") };
  const char *rest = text[top.length] == '/' ? text + top.length + 1 : "1";
  PonderToken bottom = ponder_token_strip ((PonderToken){ rest, strlen (rest) });
  double numerator, denominator;

  top = ponder_token_strip (top);
  if (!ponder_parse_number (top.text, (gssize) top.length, &numerator)
      || !ponder_parse_number (bottom.text, (gssize) bottom.length, &denominator) || numerator < 0
      || denominator <= 0 || numerator > denominator)
    return FALSE;
  *chance = fabs (numerator / denominator);
  return TRUE;
}

static gboolean
read_chance (JsonNode *node, double *chance)
{
  if (ponder_node_string (node) != NULL)
    return ponder_hmm_parse_chance (ponder_node_string (node), chance);
  return ponder_node_number (node, chance) && *chance >= 0 && *chance <= 1 + ROW_TOLERANCE;
}

/* A list of probabilities, one for each of `columns`. */
typedef struct
{
  const char *key;
  int index; /* in the table, or -1 where the field is the row */
  const char *title;
  GStrv columns;
  guint count;
  double *values;
} Row;

static gboolean
read_row (const Parser *self, const Row *row, GError **error)
{
  JsonArray *array = ponder_json_array (self->object, row->key);

  if (row->index >= 0)
    array = ponder_node_array (json_array_get_element (array, (guint) row->index));
  if (ponder_json_length (array) != row->count)
    return ponder_reader_fail (self->reader, locate (self, row->key, row->index), error,
                               _ ("%s must be a list of %u numbers, and has %u"), row->title,
                               row->count, ponder_json_length (array));
  for (guint i = 0; i < row->count; i++)
    if (!read_chance (json_array_get_element (array, i), &row->values[i]))
      return ponder_reader_fail (self->reader, locate (self, row->key, row->index), error,
                                 _ ("in %s, the item for “%s” must be a probability from 0 to 1"),
                                 row->title, row->columns[i]);
  return TRUE;
}

/* `end` is the rest of the row, or NULL. */
static gboolean
read_distribution (const Parser *self, const Row *row, const double *end, GError **error)
{
  if (!read_row (self, row, error))
    return FALSE;

  double sum = ponder_hmm_sum (row->values, row->count) + (end != NULL ? *end : 0);
  return fabs (sum - 1) <= ROW_TOLERANCE
         || ponder_reader_fail (self->reader, locate (self, row->key, row->index), error,
                                end != NULL ? _ ("%s, with its “end”, adds up to %s and not to 1")
                                            : _ ("%s adds up to %s and not to 1"),
                                row->title, ponder_number_rounded (sum, 9).text);
}

/* `first` is the table's first row, and `ends` may be NULL. */
static gboolean
read_table (const Parser *self, const PonderHmm *model, Row first, const double *ends,
            GError **error)
{
  guint n_rows = ponder_json_length (ponder_json_array (self->object, first.key));

  if (n_rows != model->n_states)
    return ponder_reader_fail (self->reader, locate (self, first.key, -1), error,
                               _ ("“%s” needs a row for each of the %u states, and has %u"),
                               first.key, model->n_states, n_rows);
  for (Row row = first; row.index < (int) n_rows; row.index++, row.values += row.count)
    {
      g_autofree char *title = g_strdup_printf (_ ("the row of “%s” for the state “%s”"), row.key,
                                                model->states[row.index]);
      row.title = title;
      if (!read_distribution (self, &row, ends != NULL ? ends + row.index : NULL, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
start_from_prior (const Parser *self, PonderHmm *model, GError **error)
{
  ponder_hmm_advance (model, model->prior, model->start);
  return !isnan (model->start[0])
         || ponder_reader_fail (self->reader, locate (self, "prior", -1), error,
                                _ ("every state of “prior” ends before the first symbol"));
}

static gboolean
read_chances (const Parser *self, PonderHmm *model, GError **error)
{
  guint n = model->n_states;
  Row start = { "start", -1, "“start”", model->states, n, model->start };
  Row end = { "end", -1, "“end”", model->states, n, model->end };
  Row transition = { "transition", 0, NULL, model->states, n, model->transition };
  Row emission = { "emission", 0, NULL, model->symbols, model->n_symbols, model->emission };

  if (ponder_json_member (self->object, "prior") != NULL)
    start = (Row){ "prior", -1, "“prior”", model->states, n, model->prior = g_new (double, n) };
  return read_distribution (self, &start, NULL, error)
         && (!model->has_end || read_row (self, &end, error))
         && read_table (self, model, transition, model->has_end ? model->end : NULL, error)
         && read_table (self, model, emission, NULL, error)
         && (model->prior == NULL || start_from_prior (self, model, error));
}

PonderHmm *
ponder_hmm_from_json (JsonObject *object, PonderReader *reader, PonderToken source, GError **error)
{
  Parser parser = { object, reader, source };
  g_auto (GStrv) states =
      check_fields (&parser, error) ? read_names (&parser, "states", error) : NULL;
  g_auto (GStrv) symbols = states != NULL ? read_names (&parser, "symbols", error) : NULL;
  g_autofree char *fault = symbols != NULL ? ponder_hmm_fault_in_names (states, symbols) : NULL;

  if (fault != NULL)
    ponder_reader_fail (reader, NULL, error, "%s", fault);
  if (symbols == NULL || fault != NULL)
    return NULL;

  g_autoptr (PonderHmm) model =
      ponder_hmm_new (states, symbols, ponder_json_member (object, "end") != NULL);
  return read_chances (&parser, model, error) ? g_steal_pointer (&model) : NULL;
}

static void
write_names (PonderWriter *writer, const char *key, GStrv names)
{
  ponder_write_begin_array (writer, key);
  for (GStrv name = names; *name != NULL; name++)
    ponder_write_string (writer, NULL, *name);
  ponder_write_end (writer);
}

static void
write_table (PonderWriter *writer, const char *key, const double *values, guint rows, guint columns)
{
  ponder_write_begin_array (writer, key);
  for (gsize i = 0; i < rows; i++)
    ponder_write_numbers (writer, NULL, values + i * columns, columns);
  ponder_write_end (writer);
}

static void
write_fields (const PonderHmm *self, PonderWriter *writer)
{
  write_names (writer, "states", self->states);
  write_names (writer, "symbols", self->symbols);
  if (ponder_hmm_starts_from_prior (self))
    ponder_write_numbers (writer, "prior", self->prior, self->n_states);
  else
    ponder_write_numbers (writer, "start", self->start, self->n_states);
  write_table (writer, "transition", self->transition, self->n_states, self->n_states);
  write_table (writer, "emission", self->emission, self->n_states, self->n_symbols);
  if (self->has_end)
    ponder_write_numbers (writer, "end", self->end, self->n_states);
}

void
ponder_hmm_write (const PonderHmm *self, PonderWriter *writer, const char *key)
{
  ponder_write_begin_object (writer, key);
  write_fields (self, writer);
  ponder_write_end (writer);
}

static PonderWriter
begin_file (const PonderHmm *self)
{
  PonderWriter writer = ponder_writer_new_object ();

  ponder_write_integer (&writer, "format", PONDER_HMM_FORMAT);
  write_fields (self, &writer);
  return writer;
}

char *
ponder_hmm_print_line (const PonderHmm *self)
{
  PonderWriter writer = begin_file (self);

  return ponder_writer_finish (&writer);
}

/* Gives each field a line, and also each row of a table and each line of observations. */
static char *
lay_out (const char *json)
{
  GString *text = g_string_new (NULL);
  gboolean in_string = FALSE, is_tall = FALSE;
  int depth = 0;

  for (const char *at = json; *at != '\0'; at++)
    {
      if (in_string || *at == '"')
        {
          in_string ^= *at == '"';
          if (*at == '\\')
            g_string_append_c (text, *at++);
          g_string_append_c (text, *at);
          continue;
        }
      if (*at == '[' && ++depth == 1)
        is_tall =
            at[1] == '[' || (at[1] != ']' && g_str_has_suffix (text->str, "\"observations\": "));
      if (*at == '}' || (*at == ']' && --depth == 0 && is_tall))
        g_string_append (text, *at == '}' ? "\n" : "\n  ");
      g_string_append_c (text, *at);
      if (strchr ("{[,", *at) != NULL && (depth == 0 || (depth == 1 && is_tall)))
        g_string_append (text, depth == 0 ? "\n  " : "\n    ");
      else if (*at == ',' || *at == ':')
        g_string_append_c (text, ' ');
    }
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

char *
ponder_hmm_print (const PonderHmm *self, const char *observations)
{
  PonderWriter writer = begin_file (self);

  if (observations != NULL)
    {
      g_auto (GStrv) lines = g_strsplit (observations, "\n", -1);
      write_names (&writer, "observations", lines);
    }

  g_autofree char *json = ponder_writer_finish (&writer);
  return lay_out (json);
}
