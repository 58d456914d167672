#include "common/protocol/json.h"

#include <math.h>

#define SCALAR "\"(\\\\.|[^\"\\\\]++)*+\"|-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?|true|false|null"

/* Whether it opens an array or an object, or else is just one value. */
static gboolean
starts_well (const char *text, const char *end)
{
  while (text < end && g_ascii_isspace (*text))
    text++;
  if (text == end || *text == '[' || *text == '{')
    return TRUE;

  g_autofree char *copy = g_strndup (text, (gsize) (end - text));
  return g_regex_match_simple ("^(" SCALAR ")\\s*$", copy, G_REGEX_RAW, 0);
}

/* json-glib recurses without a limit, and accepts comments, single quotes and several values in a
 * row. One pass refuses those before it sees them. */
static gboolean
check_shape (const char *text, const char *end, GError **error)
{
  gsize items = 0;
  int depth = 0;
  gboolean closed = FALSE;

  if (!starts_well (text, end))
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("This is not JSON, from byte %zu on"),
                        (gsize) 1);
  for (const char *at = text; at < end; at++)
    {
      if (*at == '\'' || *at == '/' || *at == '=' || *at == '\0'
          || (closed && !g_ascii_isspace (*at)))
        return ponder_fail (error, PONDER_ERROR_INPUT, _ ("This is not JSON, from byte %zu on"),
                            (gsize) (at - text) + 1);
      if (*at == '"')
        for (at++; at < end && *at != '"'; at++)
          {
            if (end - at >= 6 && memcmp (at, "\\u0000", 6) == 0)
              return ponder_fail (error, PONDER_ERROR_INPUT, _ ("Text cannot hold a NUL"));
            at += *at == '\\' && at + 1 < end;
          }
      else if (*at == '[' || *at == '{')
        depth++;
      else if (*at == ']' || *at == '}')
        closed = --depth <= 0;
      else if (*at == ',')
        items++;
      if (depth > PONDER_JSON_MAX_DEPTH || items > PONDER_JSON_MAX_ITEMS)
        return ponder_fail (error, PONDER_ERROR_INPUT,
                            _ ("JSON is limited to %d levels and %d items"), PONDER_JSON_MAX_DEPTH,
                            PONDER_JSON_MAX_ITEMS);
    }
  return TRUE;
}

JsonNode *
ponder_json_parse (const char *text, gssize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;

  length = length < 0 ? (gssize) strlen (text) : length;
  if (!check_shape (text, text + length, error))
    return NULL;
  if (!json_parser_load_from_data (parser, text, length, &cause))
    ponder_fail (error, PONDER_ERROR_INPUT, _ ("This is not JSON: %s"),
                 cause->message
                     + (g_str_has_prefix (cause->message, "<data>:") ? strlen ("<data>:") : 0));
  else if (json_parser_get_root (parser) == NULL)
    ponder_fail (error, PONDER_ERROR_INPUT, _ ("This is not JSON: %s"), _ ("it is empty"));
  else
    return json_node_ref (json_parser_get_root (parser));
  return NULL;
}

JsonObject *
ponder_json_parse_object (const char *text, gssize length, GError **error)
{
  g_autoptr (JsonNode) node = ponder_json_parse (text, length, error);

  if (ponder_node_object (node) != NULL)
    return json_node_dup_object (node);
  if (node != NULL)
    ponder_fail (error, PONDER_ERROR_INPUT, _ ("A JSON object is needed"));
  return NULL;
}

char *
ponder_json_print (JsonNode *node)
{
  PonderWriter writer = ponder_writer_new ();

  ponder_write_node (&writer, NULL, node);
  return ponder_writer_finish (&writer);
}

char *
ponder_json_print_object (JsonObject *object)
{
  PonderWriter writer = ponder_writer_new ();

  ponder_write_object (&writer, NULL, object);
  return ponder_writer_finish (&writer);
}

JsonObject *
ponder_json_copy (JsonObject *object)
{
  g_autoptr (GList) keys = object != NULL ? json_object_get_members (object) : NULL;
  JsonObject *copy = json_object_new ();

  for (GList *key = keys; key != NULL; key = key->next)
    json_object_set_member (copy, key->data, json_object_dup_member (object, key->data));
  return copy;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

const char *
ponder_node_string (JsonNode *node)
{
  /* An escaped lone surrogate parses, to a string that is not UTF-8. */
  const char *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

JsonObject *
ponder_node_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

JsonArray *
ponder_node_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

gboolean
ponder_node_number (JsonNode *node, double *value)
{
  if (!holds (node, G_TYPE_INT64) && !holds (node, G_TYPE_DOUBLE))
    return FALSE;
  *value = json_node_get_double (node);
  return isfinite (*value);
}

gboolean
ponder_node_is_boolean (JsonNode *node)
{
  return holds (node, G_TYPE_BOOLEAN);
}

PonderCell
ponder_node_cell (JsonNode *node)
{
  JsonArray *array = ponder_node_array (node);
  double row, column;

  if (ponder_json_length (array) == 2
      && ponder_node_number (json_array_get_element (array, 0), &row)
      && ponder_node_number (json_array_get_element (array, 1), &column) && fabs (row) <= G_MAXINT
      && fabs (column) <= G_MAXINT)
    return (PonderCell){ (int) row, (int) column };
  return PONDER_NO_CELL;
}

JsonNode *
ponder_json_member (JsonObject *object, const char *key)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, key) : NULL;

  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

const char *
ponder_json_string (JsonObject *object, const char *key, const char *fallback)
{
  const char *text = ponder_node_string (ponder_json_member (object, key));

  return text != NULL ? text : fallback;
}

JsonObject *
ponder_json_object (JsonObject *object, const char *key)
{
  return ponder_node_object (ponder_json_member (object, key));
}

JsonArray *
ponder_json_array (JsonObject *object, const char *key)
{
  return ponder_node_array (ponder_json_member (object, key));
}

gboolean
ponder_json_boolean (JsonObject *object, const char *key)
{
  JsonNode *node = ponder_json_member (object, key);

  return ponder_node_is_boolean (node) && json_node_get_boolean (node);
}

double
ponder_json_number (JsonObject *object, const char *key, double fallback)
{
  double value;

  return ponder_node_number (ponder_json_member (object, key), &value) ? value : fallback;
}

gint64
ponder_json_integer (JsonObject *object, const char *key, gint64 fallback)
{
  JsonNode *node = ponder_json_member (object, key);
  double value;

  if (holds (node, G_TYPE_INT64))
    return json_node_get_int (node);
  return ponder_node_number (node, &value) && fabs (value) < 0x1p63 && value == floor (value)
             ? (gint64) value
             : fallback;
}

PonderCell
ponder_json_cell (JsonObject *object, const char *key)
{
  return ponder_node_cell (ponder_json_member (object, key));
}

guint
ponder_json_length (JsonArray *array)
{
  return array != NULL ? json_array_get_length (array) : 0;
}

void
ponder_json_flatten (JsonNode *node, GArray *numbers)
{
  JsonArray *array = ponder_node_array (node);
  double value = NAN;

  for (guint i = 0; i < ponder_json_length (array); i++)
    ponder_json_flatten (json_array_get_element (array, i), numbers);
  if (node == NULL || array != NULL)
    return;
  if (ponder_node_is_boolean (node))
    value = json_node_get_boolean (node);
  else
    ponder_node_number (node, &value);
  g_array_append_val (numbers, value);
}

void
ponder_json_set_numbers (JsonObject *object, const char *key, const double *values, guint count)
{
  JsonArray *array = json_array_sized_new (count);

  for (guint i = 0; i < count; i++)
    json_array_add_double_element (array, values[i]);
  json_object_set_array_member (object, key, array);
}

void
ponder_json_set_cell (JsonObject *object, const char *key, PonderCell cell)
{
  ponder_json_set_numbers (object, key, (double[]){ cell.row, cell.column }, 2);
}
