#include "gui/shell/answer-csv.h"

#include "common/base/csv.h"
#include "common/protocol/option-value.h"

static JsonNode *
item_at (JsonArray *array, guint index)
{
  return index < ponder_json_length (array) ? json_array_get_element (array, index) : NULL;
}

/* A list in one cell has spaces between its items. */
static void
spell (JsonNode *value, GString *text)
{
  JsonArray *list = ponder_node_array (value);
  g_autofree char *typed =
      value != NULL && JSON_NODE_HOLDS_VALUE (value) ? ponder_option_format (value) : NULL;

  g_string_append (text, typed != NULL ? typed : "");
  for (guint i = 0; i < ponder_json_length (list); i++)
    spell (item_at (list, i), g_string_append (text, i > 0 ? " " : ""));
}

static void
add_cell (GString *csv, JsonNode *value, gboolean begins_line)
{
  g_autoptr (GString) text = g_string_new (NULL);

  spell (value, text);
  ponder_csv_append (csv, text->str, begins_line);
}

static void
add_grid (GString *csv, JsonArray *rows, JsonArray *names)
{
  for (guint i = 0; i < ponder_json_length (names); i++)
    add_cell (csv, item_at (names, i), FALSE);
  g_string_append (csv, names != NULL ? "\n" : "");
  for (guint row = 0; row < ponder_json_length (rows); row++)
    {
      JsonArray *cells = ponder_node_array (item_at (rows, row));

      if (names != NULL)
        add_cell (csv, item_at (names, row), TRUE);
      for (guint column = 0; column < ponder_json_length (cells); column++)
        add_cell (csv, item_at (cells, column), column == 0 && names == NULL);
      g_string_append_c (csv, '\n');
    }
}

/* `name` may be NULL, and `columns` follow it. */
static void
add_row (GString *csv, const char *name, char **columns, JsonNode *item, JsonObject *beside)
{
  guint count = g_strv_length (columns) - (beside != NULL);

  ponder_csv_append (csv, name, TRUE);
  for (guint i = 0; i < count; i++)
    add_cell (csv,
              ponder_node_object (item) != NULL
                  ? ponder_json_member (ponder_node_object (item), columns[i])
              : count > 1 ? item_at (ponder_node_array (item), i)
                          : item,
              i == 0 && name == NULL);
  if (beside != NULL)
    add_cell (csv, ponder_json_member (beside, name), FALSE);
  g_string_append_c (csv, '\n');
}

static void
add_rows (GString *csv, JsonObject *answer, const PonderCsvLayout *layout)
{
  g_auto (GStrv) columns = g_strsplit (layout->heading, ",", -1);
  JsonArray *items = ponder_json_array (answer, layout->key);
  JsonObject *named = ponder_json_object (answer, layout->key);
  g_autoptr (GList) names = named != NULL ? json_object_get_members (named) : NULL;
  g_autoptr (JsonObject) nothing = json_object_new ();
  JsonObject *beside = layout->beside != NULL ? ponder_json_object (answer, layout->beside) : NULL;
  gboolean is_numbered = layout->first != PONDER_UNNUMBERED;

  g_string_append_printf (csv, "%s\n", layout->heading);
  for (guint i = 0; i < ponder_json_length (items); i++)
    add_row (csv, is_numbered ? ponder_number (layout->first + (double) i).text : NULL,
             columns + is_numbered, item_at (items, i), NULL);
  for (GList *name = names; name != NULL; name = name->next)
    add_row (csv, name->data, columns + 1, ponder_json_member (named, name->data),
             layout->beside != NULL && beside == NULL ? nothing : beside);
}

static void
add_scalars (GString *csv, JsonObject *answer)
{
  g_autoptr (GList) keys = json_object_get_members (answer);
  g_autoptr (GString) values = g_string_new (NULL);

  for (GList *key = keys; key != NULL; key = key->next)
    if (JSON_NODE_HOLDS_VALUE (json_object_get_member (answer, key->data)))
      {
        add_cell (values, json_object_get_member (answer, key->data), csv->len == 0);
        ponder_csv_append (csv, key->data, csv->len == 0);
      }
  if (csv->len > 0)
    g_string_append_printf (csv, "\n%s\n", values->str);
}

static gboolean
fits (const PonderCsvLayout *layout, JsonObject *answer, const char *action)
{
  return (layout->action == NULL || g_str_equal (layout->action, action))
         && (ponder_json_array (answer, layout->key) != NULL
             || ponder_json_object (answer, layout->key) != NULL);
}

gboolean
ponder_answer_is_filed (JsonObject *answer, GError **error)
{
  const char *path = ponder_json_string (answer, "output", NULL);

  return path != NULL && ponder_json_boolean (answer, "solved")
         && !ponder_fail (error, PONDER_ERROR_USAGE,
                          _ ("This answer is too large to export. It is in the file %s"), path);
}

char *
ponder_answer_to_csv (JsonObject *answer, const char *action, const PonderCsvLayout *layouts,
                      GError **error)
{
  const PonderCsvLayout *layout = layouts != NULL ? layouts : &(PonderCsvLayout){ 0 };
  g_autoptr (GString) csv = g_string_new (NULL);

  while (layout->key != NULL && !fits (layout, answer, action))
    layout++;
  if (layout->key == NULL && g_str_equal (action, "solve")
      && ponder_answer_is_filed (answer, error))
    return NULL;
  if (layout->key == NULL)
    add_scalars (csv, answer);
  else if (layout->heading != NULL)
    add_rows (csv, answer, layout);
  else
    add_grid (csv, ponder_json_array (answer, layout->key),
              layout->beside != NULL ? ponder_json_array (answer, layout->beside) : NULL);
  return csv->len > 0 ? g_string_free (g_steal_pointer (&csv), FALSE) : NULL;
}
