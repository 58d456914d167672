#include "gui/widgets/comparison.h"

#include "common/protocol/option-value.h"
#include "common/protocol/record.h"

static char *
format_option (JsonObject *record, const PonderOption *option)
{
  return ponder_option_format (
      ponder_json_member (ponder_json_object (record, "params"), option->name));
}

static gboolean
differs (GPtrArray *records, const PonderOption *option)
{
  g_autofree char *first = format_option (records->pdata[0], option);

  for (guint i = 1; i < records->len; i++)
    {
      g_autofree char *other = format_option (records->pdata[i], option);
      if (!g_str_equal (first, other))
        return TRUE;
    }
  return FALSE;
}

static char *
name_run (const PonderAction *action, GPtrArray *records, JsonObject *record)
{
  GString *name = g_string_new (NULL);
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (action, i)) != NULL; i++)
    {
      g_autofree char *typed = format_option (record, option);
      const PonderChoice *choice =
          option->choices != NULL ? ponder_option_find_choice (option, typed) : NULL;
      if (*typed == '\0' || option->type == PONDER_OPTION_INPUT
          || (ponder_option_is_common (option) && !g_str_equal (option->name, "seed"))
          || !ponder_option_applies (option, ponder_json_object (record, "params"))
          || !(g_str_equal (option->name, "algorithm") || differs (records, option)))
        continue;

      g_string_append (name, name->len > 0 ? ", " : "");
      if (choice != NULL)
        g_string_append_printf (name, "\u2068%s\u2069",
                                choice->label != NULL ? _ (choice->label) : choice->name);
      else
        g_string_append_printf (name, "%s %s", _ (option->label), typed);
    }
  if (name->len == 0)
    g_string_printf (name, _ ("Job %s"), ponder_number ((double) ponder_record_id (record)).text);
  return g_string_free (name, FALSE);
}

static void
add_cell (GtkWidget *grid, int row, int column, const char *text)
{
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.0 : 1.0, "hexpand", column == 0,
      "ellipsize", column == 0 || row == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
      "tooltip-text", column == 0 ? text : NULL, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "caption-heading" : "numeric");
  gtk_grid_attach (GTK_GRID (grid), label, column, row, 1, 1);
}

/* With no record, the headings. */
static void
add_figures (GtkWidget *grid, int row, const PonderAction *action, JsonObject *record)
{
  int column = 1;
  double value;

  for (const PonderFigure *scalar = action->scalars; scalar != NULL && scalar->name != NULL;
       scalar++)
    {
      gboolean is_known = ponder_node_number (
          ponder_json_member (ponder_json_object (record, "result"), scalar->name), &value);
      if (scalar->flags & PONDER_FIGURE_COMPARED)
        add_cell (grid, row, column++,
                  record == NULL ? _ (scalar->label)
                  : is_known     ? ponder_number_brief (value).text
                                 : "—");
    }
  add_cell (grid, row, column,
            record == NULL ? _ ("Time")
                           : ponder_duration (ponder_json_number (record, "wall_seconds", 0)).text);
}

GtkWidget *
ponder_comparison_new (const PonderAction *action, GPtrArray *records)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 12,
                                  "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);

  add_cell (grid, 0, 0, _ ("Runs"));
  add_figures (grid, 0, action, NULL);
  for (guint i = 0; i < records->len; i++)
    {
      g_autofree char *name = name_run (action, records, records->pdata[i]);
      add_cell (grid, (int) (records->len - i), 0, name);
      add_figures (grid, (int) (records->len - i), action, records->pdata[i]);
    }
  return grid;
}
