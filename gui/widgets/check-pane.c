#include "gui/widgets/check-pane.h"

#define HEIGHT 176
#define LONGEST_SHOWN 200000 /* bytes */

struct _PonderCheckPane
{
  GtkBox parent;
  GtkTextView *view;
  GtkWidget *head, *icon, *headline, *explanation, *warnings;
  const char *hint;
  char *held; /* in place of the view's text, or NULL */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (PonderCheckPane, ponder_check_pane, GTK_TYPE_BOX)

static guint edited_signal;

void
ponder_check_pane_set_text (PonderCheckPane *self, const char *text)
{
  gboolean fits = strlen (text) <= LONGEST_SHOWN;

  g_free (self->held);
  self->held = fits ? NULL : g_strdup (text);
  self->is_filling = TRUE;
  gtk_text_view_set_editable (self->view, fits);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->view),
                            fits ? text : _ ("This answer is too long to show here."), -1);
  self->is_filling = FALSE;
}

char *
ponder_check_pane_get_text (PonderCheckPane *self)
{
  char *text = g_strdup (self->held);

  if (text == NULL)
    g_object_get (gtk_text_view_get_buffer (self->view), "text", &text, NULL);
  return text;
}

void
ponder_check_pane_focus (PonderCheckPane *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
ponder_check_pane_show (PonderCheckPane *self, const char *verdict, const char *headline,
                        const char *explanation, const char *warnings)
{
  static const struct
  {
    const char *verdict, *style, *icon;
  } looks[] = { { "correct", "success", "object-select-symbolic" },
                { "suboptimal", "warning", "dialog-warning-symbolic" },
                { "wrong", "error", "window-close-symbolic" } };

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    if (g_strcmp0 (verdict, looks[i].verdict) != 0)
      gtk_widget_remove_css_class (self->head, looks[i].style);
    else
      {
        gtk_widget_add_css_class (self->head, looks[i].style);
        gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), looks[i].icon);
      }
  gtk_widget_set_visible (self->icon, verdict != NULL);
  gtk_label_set_text (GTK_LABEL (self->headline), headline != NULL ? headline : _ ("Your Answer"));
  ponder_label_show (self->explanation, headline != NULL ? explanation : self->hint);
  ponder_label_show (self->warnings, warnings);
}

static void
on_changed (PonderCheckPane *self)
{
  if (!self->is_filling)
    g_signal_emit (self, edited_signal, 0);
}

static void
on_clear (PonderCheckPane *self)
{
  ponder_check_pane_set_text (self, "");
  ponder_check_pane_focus (self);
  on_changed (self);
}

static void
finalize (GObject *object)
{
  g_free (PONDER_CHECK_PANE (object)->held);
  G_OBJECT_CLASS (ponder_check_pane_parent_class)->finalize (object);
}

static void
ponder_check_pane_class_init (PonderCheckPaneClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  edited_signal = g_signal_new ("edited", PONDER_TYPE_CHECK_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static GtkWidget *
make_buttons (PonderCheckPane *self)
{
  GtkBox *buttons = GTK_BOX (ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0));
  GtkWidget *clear = ponder_button_new (_ ("Clear the Answer"), "edit-clear-symbolic", NULL);
  GtkWidget *check = ponder_button_new (_ ("Check"), NULL, "page.check");

  g_signal_connect_swapped (clear, "clicked", G_CALLBACK (on_clear), self);
  gtk_widget_add_css_class (check, "suggested-action");
  gtk_widget_set_hexpand (check, TRUE);
  gtk_box_append (buttons, ponder_button_new (_ ("Open an Answer"), "document-open-symbolic",
                                              "page.open-answer"));
  gtk_box_append (buttons, clear);
  gtk_box_append (buttons, check);
  return GTK_WIDGET (buttons);
}

static GtkWidget *
make_editor (PonderCheckPane *self)
{
  GtkBox *editor = GTK_BOX (ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 0));
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE,
                             "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 8, "right-margin", 8,
                             "top-margin", 6, "bottom-margin", 6, NULL);
  ponder_set_accessible_name (self->view, _ ("The answer"));
  g_signal_connect_object (gtk_text_view_get_buffer (self->view), "changed",
                           G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  gtk_box_append (editor, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand",
                                        TRUE, "has-frame", TRUE, NULL));
  gtk_box_append (editor, make_buttons (self));

  /* The text view would take it for a new line. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Return, GDK_CONTROL_MASK),
                        gtk_named_action_new ("page.check")));
  gtk_widget_add_controller (GTK_WIDGET (editor), keys);
  return GTK_WIDGET (editor);
}

static GtkWidget *
make_verdict (PonderCheckPane *self)
{
  GtkBox *verdict = GTK_BOX (ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0));
  GtkBox *top = GTK_BOX (ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0));
  GtkBox *words = GTK_BOX (ponder_box_new (GTK_ORIENTATION_VERTICAL, 6, 0));
  GtkWidget *close =
      ponder_button_new (_ ("Stop Checking"), "go-down-symbolic", "page.toggle-check");

  self->head = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self->head), self->icon = gtk_image_new ());
  gtk_box_append (GTK_BOX (self->head), self->headline = ponder_label_new (NULL, "title-4"));
  gtk_widget_add_css_class (close, "flat");
  gtk_box_append (top, self->head);
  gtk_box_append (top, close);
  gtk_box_append (words, self->explanation = ponder_label_new (NULL, NULL));
  gtk_box_append (words, self->warnings = ponder_label_new (NULL, "note"));
  gtk_label_set_selectable (GTK_LABEL (self->explanation), TRUE);
  gtk_box_append (verdict, GTK_WIDGET (top));
  gtk_box_append (verdict, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", words, "vexpand", TRUE,
                                         "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  return GTK_WIDGET (verdict);
}

static void
ponder_check_pane_init (PonderCheckPane *self)
{
  g_object_set (self, "homogeneous", TRUE, "spacing", 12, "height-request", HEIGHT, "vexpand",
                FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "padded");
  gtk_box_append (GTK_BOX (self), make_editor (self));
  gtk_box_append (GTK_BOX (self), make_verdict (self));
}

PonderCheckPane *
ponder_check_pane_new (const char *hint)
{
  PonderCheckPane *self = g_object_new (PONDER_TYPE_CHECK_PANE, NULL);

  self->hint = hint;
  ponder_check_pane_show (self, NULL, NULL, NULL, NULL);
  return self;
}
