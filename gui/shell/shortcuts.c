#include "gui/shell/shortcuts.h"

#include "gui/shell/page.h"

/* A row with no keys starts a group. One with no action is handled by the board. */
static const struct
{
  const char *title, *keys, *action;
} shortcuts[] = {
  { N_ ("Running") },
  { N_ ("Run"), "<Control>Return", "page.run" },
  { N_ ("Pause or resume"), "<Control>p", "page.pause" },
  { N_ ("Cancel"), "Escape", "page.cancel" },
  { N_ ("Step back"), "Left", "page.step-back" },
  { N_ ("Step forward"), "Right", "page.step-forward" },
  { N_ ("Check an answer"), "<Control>k", "page.toggle-check" },
  { N_ ("Copy as command"), "<Control><Shift>c", "page.copy-command" },
  { N_ ("Problem") },
  { N_ ("Open"), "<Control>o", "page.open" },
  { N_ ("Save"), "<Control>s", "page.save" },
  { N_ ("Save as"), "<Control><Shift>s", "page.save-as" },
  { N_ ("Export"), "<Control>e", "page.export-menu" },
  { N_ ("Copy"), "<Control>c", "page.copy" },
  { N_ ("Paste"), "<Control>v", "page.paste" },
  { N_ ("Undo"), "<Control>z", "page.undo" },
  { N_ ("Redo"), "<Control><Shift>z", "page.redo" },
  { N_ ("Board") },
  { N_ ("Show the cursor, which the arrows move"), "Up Down" },
  { N_ ("Use the tool at the cursor"), "space" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Fit"), "0" },
  { N_ ("Diagram") },
  { N_ ("Add a node"), "n Insert" },
  { N_ ("Move the node"), "<Shift>Left <Shift>Right" },
  { N_ ("Go through the node’s edges"), "e" },
  { N_ ("Rename, or change a number"), "Return" },
  { N_ ("Erase"), "Delete" },
  { N_ ("Window") },
  { N_ ("Next page"), "<Alt>Down", "window.next-page" },
  { N_ ("Previous page"), "<Alt>Up", "window.previous-page" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Close"), "<Control>q", "window.close" },
};

static gboolean
on_keys (GtkWidget *window, GVariant *action, gpointer holder)
{
  GtkWidget *page = adw_bin_get_child (ADW_BIN (adw_bin_get_child (holder)));
  const char *name = g_variant_get_string (action, NULL);

  return (PONDER_IS_PAGE (page) || !g_str_has_prefix (name, "page."))
         && gtk_widget_activate_action (page, name, NULL);
}

void
ponder_shortcuts_install (GtkWidget *window, GtkWidget *holder)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                           gtk_callback_action_new (on_keys, holder, NULL), "s",
                                           shortcuts[i].action));
  gtk_widget_add_controller (window, controller);
}

static void append_escaped (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
append_escaped (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *escaped = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (text, escaped);
}

/* GTK 4.8 builds this window only from XML. */
void
ponder_shortcuts_show (GtkWindow *parent)
{
  g_autoptr (GString) xml =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'><child><object "
                    "class='GtkShortcutsSection'>");

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      append_escaped (
          g_string_append (xml, i > 0 ? "</object></child>" : ""),
          "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
          _ (shortcuts[i].title));
    else
      append_escaped (
          xml,
          "<child><object class='GtkShortcutsShortcut'><property "
          "name='title'>%s</property><property name='accelerator'>%s</property></object></child>",
          _ (shortcuts[i].title), shortcuts[i].keys);
  g_string_append (xml, "</object></child></object></child></object></interface>");

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml->str, -1);
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  g_object_set (window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (window);
}
