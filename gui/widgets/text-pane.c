#include "gui/widgets/text-pane.h"

#define PAUSE_MS 500
#define LONGEST_TEXT (2 << 20)

struct _PonderTextPane
{
  AdwBin parent;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  guint timer;
};

G_DEFINE_FINAL_TYPE (PonderTextPane, ponder_text_pane, ADW_TYPE_BIN)

static guint typed_signal;

void
ponder_text_pane_accept (PonderTextPane *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
}

void
ponder_text_pane_set (PonderTextPane *self, const char *text)
{
  gboolean fits = strlen (text) <= LONGEST_TEXT;

  gtk_text_view_set_editable (self->view, fits);
  gtk_text_buffer_set_text (self->buffer, fits ? text : _ ("This file is too long to edit here."),
                            -1);
  ponder_text_pane_accept (self);
}

char *
ponder_text_pane_get_draft (PonderTextPane *self)
{
  char *text = NULL;

  if (gtk_text_buffer_get_modified (self->buffer))
    g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
on_paused (gpointer data)
{
  PONDER_TEXT_PANE (data)->timer = 0;
  g_signal_emit (data, typed_signal, 0);
}

static void
on_changed (PonderTextPane *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (PAUSE_MS, on_paused, self);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&PONDER_TEXT_PANE (object)->timer, g_source_remove);
  G_OBJECT_CLASS (ponder_text_pane_parent_class)->dispose (object);
}

static void
ponder_text_pane_class_init (PonderTextPaneClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  typed_signal = g_signal_new ("typed", PONDER_TYPE_TEXT_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
ponder_text_pane_init (PonderTextPane *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE,
                             "wrap-mode", GTK_WRAP_WORD_CHAR, "indent", -24, "left-margin", 8,
                             "right-margin", 8, "top-margin", 6, NULL);
  self->buffer = gtk_text_view_get_buffer (self->view);
  ponder_set_accessible_name (self->view, _ ("The file’s text"));
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL));

  /* The text view would take it for a new line. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Return, GDK_CONTROL_MASK),
                        gtk_named_action_new ("page.run")));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
