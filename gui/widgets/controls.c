#include "gui/widgets/controls.h"

void
ponder_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* The focus goes to the button within. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    ponder_set_accessible_name (gtk_widget_get_first_child (widget), name);
}

GtkWidget *
ponder_button_new (const char *name, const char *icon, const char *action)
{
  GtkWidget *button =
      icon != NULL ? gtk_button_new_from_icon_name (icon) : gtk_button_new_with_label (name);

  gtk_widget_set_tooltip_text (button, icon != NULL ? name : NULL);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  ponder_set_accessible_name (button, name);
  return button;
}

GtkWidget *
ponder_menu_button_new (const char *name, const char *icon, GtkWidget *popover)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, icon != NULL ? "icon-name" : "label",
                                    icon != NULL ? icon : name, "popover", popover, "tooltip-text",
                                    icon != NULL ? name : NULL, NULL);

  ponder_set_accessible_name (button, name);
  return button;
}

GtkWidget *
ponder_label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  return label;
}

void
ponder_label_show (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL && *text != '\0');
}

void
ponder_label_keep_cells (GtkWidget *label)
{
  static GRegex *cell;
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  if (cell == NULL)
    cell = g_regex_new ("\\(\\d+, \\d+\\)", 0, 0, NULL);
  for (g_regex_match (cell, gtk_label_get_text (GTK_LABEL (label)), 0, &match);
       g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end);
       g_match_info_next (match, NULL))
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = (guint) start;
      whole->end_index = (guint) end;
      pango_attr_list_insert (attributes, whole);
    }
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
}

GtkWidget *
ponder_box_new (GtkOrientation orientation, int spacing, int margin)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", spacing, "margin-top",
                       margin, "margin-bottom", margin, "margin-start", margin, "margin-end",
                       margin, NULL);
}

static void
on_tool_toggled (GtkToggleButton *button, guint *chosen)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  *chosen = 0;
  for (GtkWidget *before = GTK_WIDGET (button);
       (before = gtk_widget_get_prev_sibling (before)) != NULL;)
    ++*chosen;
}

GtkWidget *
ponder_tools_new (const char *const *names, guint *chosen)
{
  GtkWidget *box = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0);

  gtk_widget_add_css_class (box, "linked");
  for (const char *const *name = names; *name != NULL; name++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (*name), "group",
                        gtk_widget_get_first_child (box), "active", name == names, NULL);
      ponder_set_accessible_name (button, _ (*name));
      g_signal_connect (button, "toggled", G_CALLBACK (on_tool_toggled), chosen);
      gtk_box_append (GTK_BOX (box), button);
    }
  *chosen = 0;
  return box;
}

typedef struct
{
  GtkDrawingAreaDrawFunc draw;
  gpointer data;
} Drawing;

static const PonderPalette *imposed_palette;

GtkWidget *
ponder_drawing_new (const char *name, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, data, NULL);
  g_object_set_data_full (G_OBJECT (area), "drawing",
                          g_memdup2 (&(Drawing){ draw, data }, sizeof (Drawing)), g_free);
  ponder_set_accessible_name (area, name);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
  return area;
}

const PonderPalette *
ponder_palette_current (void)
{
  if (imposed_palette != NULL)
    return imposed_palette;
  return ponder_palette (adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

void
ponder_drawing_draw (GtkWidget *area, cairo_t *cr, const PonderPalette *palette)
{
  const Drawing *drawing = g_object_get_data (G_OBJECT (area), "drawing");

  imposed_palette = palette;
  drawing->draw (GTK_DRAWING_AREA (area), cr, gtk_widget_get_width (area),
                 gtk_widget_get_height (area), drawing->data);
  imposed_palette = NULL;
}

typedef struct
{
  GtkWidget *parent; /* a reference */
  PonderChosenFunc chosen;
} Choice;

static void
on_response (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autofree Choice *choice = data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL && g_file_peek_path (file) != NULL
      && gtk_widget_get_root (choice->parent) != NULL)
    choice->chosen (choice->parent, g_file_peek_path (file));
  g_object_unref (choice->parent);
  g_object_unref (chooser);
}

void
ponder_choose_file (GtkWidget *parent, const char *suggested, PonderChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      suggested != NULL ? _ ("Save As") : _ ("Open a File"),
      GTK_WINDOW (gtk_widget_get_root (parent)),
      suggested != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (suggested != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response),
                    g_memdup2 (&(Choice){ g_object_ref (parent), chosen }, sizeof (Choice)));
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

/* GTK 4.8 says each name twice on a dialog's buttons, since they have mnemonics. */
static void
name_buttons (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && gtk_button_get_label (GTK_BUTTON (widget)) != NULL)
    ponder_set_accessible_name (widget, gtk_button_get_label (GTK_BUTTON (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_buttons (child);
}

AdwMessageDialog *
ponder_question_new (gpointer widget, const char *heading, const char *body, const char *close,
                     const char *destroy, const char *suggest)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));

  adw_message_dialog_add_responses (dialog, "close", close, "destroy", destroy, NULL);
  adw_message_dialog_set_response_appearance (dialog, "destroy", ADW_RESPONSE_DESTRUCTIVE);
  if (suggest != NULL)
    {
      adw_message_dialog_add_response (dialog, "suggest", suggest);
      adw_message_dialog_set_response_appearance (dialog, "suggest", ADW_RESPONSE_SUGGESTED);
    }
  adw_message_dialog_set_default_response (dialog, suggest != NULL ? "suggest" : "close");
  name_buttons (GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
ponder_toast (gpointer widget, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  if (overlay != NULL)
    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), adw_toast_new (escaped));
}
