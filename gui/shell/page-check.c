/* The part of a page's frame that checks an answer, where its module can. A check is a run like any
 * other, so the page draws it; its pane takes the place of the timeline, since it has no steps. */
#include "gui/shell/page-private.h"

#include "common/base/files.h"
#include "common/protocol/input.h"

const PonderAction *
ponder_page_check_action (PonderPage *self)
{
  const PonderAction *action = PONDER_PAGE_GET_CLASS (self)->module->actions;

  while (action->name != NULL && action->checks == NULL)
    action++;
  return action->name != NULL ? action : NULL;
}

static void
drop_verdict (PonderPage *self)
{
  if (ponder_run_is_check (ponder_page_get_run (self)))
    ponder_page_clear_run (self);
}

static void
on_toggled (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  gboolean is_checking = gtk_toggle_button_get_active (priv->check_button);

  gtk_widget_set_visible (GTK_WIDGET (priv->check_pane), is_checking);
  gtk_widget_set_visible (priv->steps, !is_checking);
  if (!is_checking)
    {
      drop_verdict (self);
      return;
    }
  ponder_timeline_step (priv->timeline, 0);
  ponder_check_pane_focus (priv->check_pane);
}

static void
on_toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = ponder_page_private (PONDER_PAGE (widget))->check_button;

  if (button != NULL)
    gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

void
ponder_page_follow_checking (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);

  if (priv->check_button != NULL && priv->run != NULL)
    gtk_toggle_button_set_active (priv->check_button, ponder_run_is_check (priv->run));
}

JsonObject *
ponder_page_make_check_params (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autofree char *text = ponder_check_pane_get_text (priv->check_pane);

  if (text[strspn (text, " \t\r\n")] == '\0')
    {
      ponder_page_complain (self, _ ("Type, paste or open an answer first"));
      return NULL;
    }

  JsonObject *params =
      ponder_page_make_params (self, ponder_page_check_action (self)->checks->name);
  if (params == NULL)
    return NULL;
  json_object_remove_member (params, "trace");
  json_object_remove_member (params, "output");

  JsonObject *answer = json_object_new ();
  json_object_set_string_member (answer, "text", text);
  json_object_set_string_member (answer, "name", _ ("Answer"));
  json_object_set_object_member (params, "answer", answer);
  return params;
}

static void
on_check (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PonderPage *self = PONDER_PAGE (widget);
  g_autoptr (JsonObject) params = ponder_page_make_check_params (self);

  if (params != NULL)
    ponder_page_start (self, ponder_page_check_action (self), params);
}

static void
check_file (GtkWidget *widget, const char *path)
{
  PonderPage *self = PONDER_PAGE (widget);
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autofree char *encoding = ponder_page_get_encoding (self);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = ponder_file_read (path, PONDER_INPUT_MAX_COPIED, &error);
  g_autoptr (PonderReader) reader =
      contents != NULL ? ponder_reader_new (name, contents, encoding, &error) : NULL;

  if (reader == NULL)
    {
      ponder_page_complain (self, error->message);
      return;
    }
  ponder_check_pane_set_text (priv->check_pane, ponder_reader_text (reader).text);
  drop_verdict (self);
  on_check (widget, NULL, NULL);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ponder_choose_file (widget, NULL, check_file);
}

static gboolean
on_drop (GtkWidget *page, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files != NULL && g_file_peek_path (files->data) != NULL)
    check_file (page, g_file_peek_path (files->data));
  return TRUE;
}

void
ponder_page_take_answer (PonderPage *self, JsonObject *params, const char *folder)
{
  g_autoptr (PonderReader) reader = ponder_json_object (params, "answer") != NULL
                                        ? ponder_params_open_input (params, "answer", folder, NULL)
                                        : NULL;

  ponder_check_pane_set_text (ponder_page_private (self)->check_pane,
                              reader != NULL ? ponder_reader_text (reader).text : "");
}

void
ponder_page_check_init (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  const char *hint = PONDER_PAGE_GET_CLASS (self)->answer_hint;

  if (ponder_page_check_action (self) == NULL)
    return;

  GtkWidget *button = gtk_toggle_button_new_with_label (_ ("Check an Answer"));
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  priv->check_button = GTK_TOGGLE_BUTTON (button);
  priv->check_pane = ponder_check_pane_new (hint != NULL ? _ (hint) : NULL);
  ponder_set_accessible_name (button, _ ("Check an Answer"));
  gtk_widget_set_visible (GTK_WIDGET (priv->check_pane), FALSE);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (priv->form_holder)), button,
                              priv->form_holder);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (priv->steps)), GTK_WIDGET (priv->check_pane));
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  g_signal_connect_swapped (priv->check_pane, "edited", G_CALLBACK (drop_verdict), self);

  /* A verdict holds only under the options that it was given with. */
  g_signal_connect (self, "options-changed", G_CALLBACK (drop_verdict), NULL);

  /* Ahead of the text view, which would take the file's name, and of the page. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (priv->check_pane), GTK_EVENT_CONTROLLER (target));
}

void
ponder_page_check_class_init (PonderPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_install_action (widget_class, "page.toggle-check", NULL, on_toggle);
  gtk_widget_class_install_action (widget_class, "page.check", NULL, on_check);
  gtk_widget_class_install_action (widget_class, "page.open-answer", NULL, on_open);
}
