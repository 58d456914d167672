#include "common/protocol/writer.h"

#include <math.h>

/* json-glib's own generator is not used: version 1.6 writes 1e-8, NaN and some control characters
 * as invalid JSON. */

PonderWriter
ponder_writer_new (void)
{
  return (PonderWriter){ .text = g_string_new (NULL) };
}

PonderWriter
ponder_writer_new_object (void)
{
  PonderWriter self = ponder_writer_new ();

  ponder_write_begin_object (&self, NULL);
  return self;
}

char *
ponder_writer_finish (PonderWriter *self)
{
  while (self->depth > 0)
    ponder_write_end (self);
  return g_string_free (g_steal_pointer (&self->text), FALSE);
}

void
ponder_writer_clear (PonderWriter *self)
{
  if (self->text != NULL)
    g_string_free (g_steal_pointer (&self->text), TRUE);
}

static void
append_quoted (GString *text, const char *value)
{
  g_autofree char *repaired =
      g_utf8_validate (value, -1, NULL) ? NULL : g_utf8_make_valid (value, -1);

  g_string_append_c (text, '"');
  for (const char *at = repaired != NULL ? repaired : value; *at != '\0'; at++)
    if (*at == '\n')
      g_string_append (text, "\\n");
    else if ((guchar) *at < 0x20 || *at == 0x7f)
      g_string_append_printf (text, "\\u%04x", *at);
    else if ((guchar) *at == 0xc2 && (guchar) at[1] < 0xa0) /* a terminal obeys these too */
      g_string_append_printf (text, "\\u%04x", (guchar) * ++at);
    else
      {
        if (*at == '"' || *at == '\\')
          g_string_append_c (text, '\\');
        g_string_append_c (text, *at);
      }
  g_string_append_c (text, '"');
}

static void
begin_value (PonderWriter *self, const char *key)
{
  GString *text = self->text;

  if (self->depth > 0 && text->str[text->len - 1] != '{' && text->str[text->len - 1] != '[')
    g_string_append_c (text, ',');
  if (key != NULL)
    {
      append_quoted (text, key);
      g_string_append_c (text, ':');
    }
  self->member_items++;
}

static void
begin_container (PonderWriter *self, const char *key, gboolean is_object)
{
  begin_value (self, key);
  self->member_items--;
  if (self->depth++ == 1)
    {
      self->member_key = key;
      self->member_start = self->text->len;
      self->member_items = 0;
    }
  self->in_object = self->in_object << 1 | (is_object ? 1 : 0);
  g_string_append_c (self->text, is_object ? '{' : '[');
}

void
ponder_write_begin_object (PonderWriter *self, const char *key)
{
  begin_container (self, key, TRUE);
}

void
ponder_write_begin_array (PonderWriter *self, const char *key)
{
  begin_container (self, key, FALSE);
}

void
ponder_write_end (PonderWriter *self)
{
  g_return_if_fail (self->depth > 0);

  g_string_append_c (self->text, self->in_object & 1 ? '}' : ']');
  self->in_object >>= 1;
  if (--self->depth == 1 && self->member_closed != NULL)
    self->member_closed (self, self->member_key, self->member_start, self->member_items);
}

void
ponder_write_json (PonderWriter *self, const char *key, const char *json)
{
  begin_value (self, key);
  g_string_append (self->text, json != NULL ? json : "null");
}

void
ponder_write_null (PonderWriter *self, const char *key)
{
  ponder_write_json (self, key, NULL);
}

void
ponder_write_boolean (PonderWriter *self, const char *key, gboolean value)
{
  ponder_write_json (self, key, value ? "true" : "false");
}

void
ponder_write_integer (PonderWriter *self, const char *key, gint64 value)
{
  begin_value (self, key);
  ponder_append_integer (self->text, value);
}

void
ponder_write_cell (PonderWriter *self, const char *key, PonderCell cell)
{
  ponder_write_begin_array (self, key);
  ponder_write_integer (self, NULL, cell.row);
  ponder_write_integer (self, NULL, cell.column);
  ponder_write_end (self);
}

void
ponder_write_number (PonderWriter *self, const char *key, double value)
{
  ponder_write_json (self, key, isfinite (value) ? ponder_number (value).text : NULL);
}

void
ponder_write_numbers (PonderWriter *self, const char *key, const double *values, gsize count)
{
  ponder_write_begin_array (self, key);
  for (gsize i = 0; i < count; i++)
    ponder_write_number (self, NULL, values[i]);
  ponder_write_end (self);
}

void
ponder_write_rounded (PonderWriter *self, const char *key, double value, int digits)
{
  ponder_write_json (self, key,
                     isfinite (value) ? ponder_number_rounded (value, digits).text : NULL);
}

void
ponder_write_string (PonderWriter *self, const char *key, const char *value)
{
  begin_value (self, key);
  if (value != NULL)
    append_quoted (self->text, value);
  else
    g_string_append (self->text, "null");
}

void
ponder_write_members (PonderWriter *self, JsonObject *object)
{
  g_autoptr (GList) keys = json_object_get_members (object);

  for (GList *key = keys; key != NULL; key = key->next)
    ponder_write_node (self, key->data, json_object_get_member (object, key->data));
}

void
ponder_write_object (PonderWriter *self, const char *key, JsonObject *object)
{
  if (object == NULL)
    {
      ponder_write_null (self, key);
      return;
    }
  ponder_write_begin_object (self, key);
  ponder_write_members (self, object);
  ponder_write_end (self);
}

void
ponder_write_node (PonderWriter *self, const char *key, JsonNode *node)
{
  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    ponder_write_null (self, key);
  else if (JSON_NODE_HOLDS_OBJECT (node))
    ponder_write_object (self, key, json_node_get_object (node));
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);
      ponder_write_begin_array (self, key);
      for (guint i = 0; i < json_array_get_length (array); i++)
        ponder_write_node (self, NULL, json_array_get_element (array, i));
      ponder_write_end (self);
    }
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    ponder_write_string (self, key, json_node_get_string (node));
  else if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    ponder_write_boolean (self, key, json_node_get_boolean (node));
  else if (json_node_get_value_type (node) == G_TYPE_INT64)
    ponder_write_integer (self, key, json_node_get_int (node));
  else
    ponder_write_number (self, key, json_node_get_double (node));
}
