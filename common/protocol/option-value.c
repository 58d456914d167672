#include "common/protocol/option-value.h"

#include <math.h>

#include "common/base/reader.h"
#include "common/base/words.h"

#define MAX_TEXT_LENGTH 65536
#define MAX_LIST_LENGTH 4096

static gboolean
refuse (JsonNode *given, const char *wanted, GError **error)
{
  g_autofree char *typed = ponder_option_format (given);
  g_autofree char *shown = ponder_excerpt (typed, -1);

  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("“%s” is not %s"), shown, wanted);
}

static gboolean
check_range (const PonderOption *self, double value, GError **error)
{
  if (self->minimum == self->maximum || (value >= self->minimum && value <= self->maximum))
    return TRUE;
  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("%s is out of range: it must be from %s to %s"),
                      ponder_number (value).text, ponder_number_brief (self->minimum).text,
                      ponder_number_brief (self->maximum).text);
}

static gboolean
read_number (JsonNode *given, double *value)
{
  const char *typed = ponder_node_string (given);

  if (typed == NULL)
    return ponder_node_number (given, value);

  PonderToken word = ponder_token_strip ((PonderToken){ typed, strlen (typed) });
  return ponder_parse_amount (word.text, (gssize) word.length, value);
}

static gboolean
convert_number (const PonderOption *self, JsonNode *given, JsonNode *value, GError **error)
{
  gboolean whole = self->type == PONDER_OPTION_INTEGER;
  double number;

  if (!read_number (given, &number) || (whole && number != floor (number)))
    return refuse (given, whole ? _ ("a whole number") : _ ("a number"), error);
  if (!check_range (self, number, error))
    return FALSE;
  if (whole)
    json_node_init_int (value, (gint64) fmax (fmin (number, 0x1p62), -0x1p62));
  else
    json_node_init_double (value, number);
  return TRUE;
}

/* The numbers of an array, of a text with commas, or of a lone number. NULL if one is bad. */
static JsonArray *
read_list (JsonNode *given)
{
  g_autoptr (JsonArray) list = json_array_new ();
  const char *typed = ponder_node_string (given);
  JsonArray *items = ponder_node_array (given);
  double number;

  if (typed != NULL)
    for (PonderToken rest = { typed, strlen (typed) }, word;
         ponder_token_next_word (&rest, ",;()[]", &word);)
      {
        if (!ponder_parse_amount (word.text, (gssize) word.length, &number)
            || json_array_get_length (list) == MAX_LIST_LENGTH)
          return NULL;
        json_array_add_double_element (list, number);
      }
  else
    for (guint i = 0; i < (items != NULL ? json_array_get_length (items) : 1); i++)
      {
        if (i == MAX_LIST_LENGTH
            || !read_number (items != NULL ? json_array_get_element (items, i) : given, &number))
          return NULL;
        json_array_add_double_element (list, number);
      }
  return json_array_get_length (list) > 0 ? g_steal_pointer (&list) : NULL;
}

static gboolean
convert_list (const PonderOption *self, JsonNode *given, JsonNode *value, GError **error)
{
  g_autoptr (JsonArray) list = read_list (given);
  gboolean is_cell = self->type == PONDER_OPTION_CELL;
  const char *wanted =
      is_cell ? _ ("a cell: type ROW,COLUMN, each from 0") : _ ("a list of numbers");

  if (list == NULL || (is_cell && json_array_get_length (list) != 2))
    return refuse (given, wanted, error);
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      double number = json_array_get_double_element (list, i);
      if (is_cell && (number < 0 || number > G_MAXINT || number != floor (number)))
        return refuse (given, wanted, error);
      if (!check_range (self, number, error))
        return FALSE;
    }
  json_node_init_array (value, list);
  return TRUE;
}

static gboolean
convert_flag (JsonNode *given, JsonNode *value, GError **error)
{
  g_autofree char *typed = ponder_option_format (given);

  if (!g_str_equal (typed, "true") && !g_str_equal (typed, "false"))
    return refuse (given, _ ("true or false"), error);
  json_node_init_boolean (value, g_str_equal (typed, "true"));
  return TRUE;
}

static gboolean
convert_choice (const PonderOption *self, JsonNode *given, JsonNode *value, GError **error)
{
  g_autofree char *typed = ponder_option_format (given);
  const PonderChoice *choice = ponder_option_find_choice (self, typed);

  if (choice != NULL)
    {
      json_node_init_string (value, choice->name);
      return TRUE;
    }

  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (choice = self->choices; choice->name != NULL; choice++)
    g_ptr_array_add (names, (gpointer) choice->name);
  g_autofree char *shown = ponder_excerpt (typed, -1);
  g_autofree char *advice = ponder_suggest (typed, names);
  return ponder_fail (error, PONDER_ERROR_USAGE, _ ("there is no choice “%s”. %s"), shown, advice);
}

static gboolean
convert_text (const PonderOption *self, JsonNode *given, JsonNode *value, GError **error)
{
  g_autofree char *typed = ponder_option_format (given);

  if (!JSON_NODE_HOLDS_VALUE (given)
      || (json_node_get_value_type (given) == G_TYPE_STRING && ponder_node_string (given) == NULL))
    return refuse (given, _ ("UTF-8 text"), error);
  if (strlen (typed) > MAX_TEXT_LENGTH)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("the limit is %d bytes"), MAX_TEXT_LENGTH);
  if (self->type == PONDER_OPTION_OUTPUT && !g_path_is_absolute (typed))
    return refuse (given, _ ("an absolute path"), error);
  json_node_init_string (value, typed);
  return TRUE;
}

static gboolean
convert_words (const PonderOption *self, JsonNode *given, JsonNode *value, GError **error)
{
  JsonArray *several = ponder_node_array (given);
  g_autoptr (JsonArray) words = json_array_new ();

  if (ponder_json_length (several) > MAX_LIST_LENGTH)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("the limit is %d words"), MAX_LIST_LENGTH);
  for (guint i = 0; i < (several != NULL ? json_array_get_length (several) : 1); i++)
    {
      g_autoptr (JsonNode) word = json_node_alloc ();
      if (!convert_text (self, several != NULL ? json_array_get_element (several, i) : given, word,
                         error))
        return FALSE;
      json_array_add_element (words, g_steal_pointer (&word));
    }
  json_node_init_array (value, words);
  return TRUE;
}

static gboolean
check_input (JsonNode *given, GError **error)
{
  JsonObject *input = ponder_node_object (given);
  const char *path = ponder_json_string (input, "path", NULL);
  gboolean has_text = ponder_json_string (input, "text", NULL) != NULL;

  if (path != NULL ? g_path_is_absolute (path) && !has_text
                   : has_text || ponder_json_string (input, "copy", NULL) != NULL)
    return TRUE;
  return refuse (given, _ ("an input: send {\"path\": \"/absolute\"} or {\"text\": \"…\"}"), error);
}

/* What nests could make a record too deep for a list of jobs to hold. */
static void
copy_if_plain (JsonObject *input, const char *key, JsonNode *value, gpointer copy)
{
  if (JSON_NODE_HOLDS_VALUE (value))
    json_object_set_member (copy, key, json_node_copy (value));
}

static gboolean
convert_input (const PonderOption *self, JsonNode *given, JsonNode *value, GError **error)
{
  JsonArray *several = self->flags & PONDER_OPTION_REPEATED ? ponder_node_array (given) : NULL;
  g_autoptr (JsonArray) inputs = json_array_new ();

  if (several != NULL && json_array_get_length (several) == 0)
    return check_input (given, error);
  for (guint i = 0; i < MAX (ponder_json_length (several), 1); i++)
    {
      JsonNode *input = several != NULL ? json_array_get_element (several, i) : given;
      if (!check_input (input, error))
        return FALSE;

      JsonObject *copy = json_object_new ();
      json_object_foreach_member (json_node_get_object (input), copy_if_plain, copy);
      json_array_add_object_element (inputs, copy);
    }
  if (self->flags & PONDER_OPTION_REPEATED)
    json_node_init_array (value, inputs);
  else
    json_node_init_object (value, json_array_get_object_element (inputs, 0));
  return TRUE;
}

static gboolean
convert (const PonderOption *self, JsonNode *given, JsonNode *value, GError **error)
{
  switch (self->type)
    {
    case PONDER_OPTION_FLAG:
      return convert_flag (given, value, error);
    case PONDER_OPTION_INTEGER:
    case PONDER_OPTION_NUMBER:
      return convert_number (self, given, value, error);
    case PONDER_OPTION_CHOICE:
      return convert_choice (self, given, value, error);
    case PONDER_OPTION_CELL:
    case PONDER_OPTION_NUMBERS:
      return convert_list (self, given, value, error);
    case PONDER_OPTION_INPUT:
      return convert_input (self, given, value, error);
    case PONDER_OPTION_WORDS:
      return convert_words (self, given, value, error);
    default:
      return convert_text (self, given, value, error);
    }
}

JsonNode *
ponder_option_convert (const PonderOption *self, JsonNode *given, GError **error)
{
  g_autoptr (JsonNode) value = json_node_alloc ();

  if (convert (self, given, value, error) && (self->check == NULL || self->check (value, error)))
    return g_steal_pointer (&value);

  g_autofree char *flag = ponder_option_flag (self);
  g_prefix_error (error, "%s: ", flag);
  return NULL;
}

JsonNode *
ponder_option_parse (const PonderOption *self, const char *typed, GError **error)
{
  g_autoptr (JsonNode) given = json_node_init_string (json_node_alloc (), typed);

  return ponder_option_convert (self, given, error);
}

JsonNode *
ponder_option_default (const PonderOption *self)
{
  const char *typed =
      self->type == PONDER_OPTION_FLAG && self->fallback == NULL ? "false" : self->fallback;

  return typed != NULL ? ponder_option_parse (self, typed, NULL) : NULL;
}

char *
ponder_option_format (JsonNode *value)
{
  if (value == NULL || JSON_NODE_HOLDS_NULL (value))
    return g_strdup ("");
  if (ponder_node_string (value) != NULL)
    return json_node_dup_string (value);

  g_autofree char *json = ponder_json_print (value);
  return JSON_NODE_HOLDS_ARRAY (value) ? g_strndup (json + 1, strlen (json) - 2)
                                       : g_steal_pointer (&json);
}
