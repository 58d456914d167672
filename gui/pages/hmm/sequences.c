#include "gui/pages/hmm/sequences.h"

#define MOST_BYTES_EDITED 20000
#define CHARACTERS_OF_EXCERPT 2000
#define HEIGHT 66

struct _PonderHmmSequences
{
  AdwBin parent;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *marked;
  GtkTextMark *marked_start;
  char *long_text; /* or NULL, where the buffer has it all */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (PonderHmmSequences, ponder_hmm_sequences, ADW_TYPE_BIN)

static guint typed_signal, moved_signal;

char *
ponder_hmm_sequences_get_text (PonderHmmSequences *self)
{
  char *text;

  if (self->long_text != NULL)
    return g_strdup (self->long_text);
  g_object_get (self->buffer, "text", &text, NULL);
  return g_strchomp (text);
}

void
ponder_hmm_sequences_set_text (PonderHmmSequences *self, const char *text)
{
  g_autofree char *before = ponder_hmm_sequences_get_text (self);
  gboolean is_long = strlen (text) > MOST_BYTES_EDITED;

  if (g_str_equal (text, before))
    return;

  g_autofree char *start = is_long ? g_utf8_substring (text, 0, CHARACTERS_OF_EXCERPT) : NULL;
  g_autofree char *excerpt = is_long ? g_strconcat (start, "…", NULL) : NULL;
  g_free (self->long_text);
  self->long_text = is_long ? g_strdup (text) : NULL;
  self->is_filling = TRUE;
  gtk_text_buffer_set_text (self->buffer, is_long ? excerpt : text, -1);
  self->is_filling = FALSE;
  gtk_text_view_set_editable (self->view, !is_long);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self),
      is_long ? _ ("These sequences are too long to edit here. Edit their file, and open it again.")
              : _ ("Sequences of symbols, one to a line"));
}

guint
ponder_hmm_sequences_get_line (PonderHmmSequences *self)
{
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &cursor,
                                    gtk_text_buffer_get_insert (self->buffer));
  return (guint) gtk_text_iter_get_line (&cursor) + 1;
}

void
ponder_hmm_sequences_mark_line (PonderHmmSequences *self, guint line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag (self->buffer, self->marked, &start, &end);
  if (line == 0 || !gtk_text_buffer_get_iter_at_line (self->buffer, &start, (int) line - 1))
    return;
  end = start;
  gtk_text_iter_forward_to_line_end (&end);
  gtk_text_buffer_apply_tag (self->buffer, self->marked, &start, &end);
  gtk_text_buffer_move_mark (self->buffer, self->marked_start, &start);
  if (!gtk_widget_has_focus (GTK_WIDGET (self->view)))
    gtk_text_view_scroll_mark_onscreen (self->view, self->marked_start);
}

static void
on_changed (PonderHmmSequences *self)
{
  if (!self->is_filling)
    g_signal_emit (self, typed_signal, 0);
}

static void
on_mark_set (PonderHmmSequences *self, const GtkTextIter *place, GtkTextMark *mark)
{
  if (!self->is_filling && mark == gtk_text_buffer_get_insert (self->buffer))
    g_signal_emit (self, moved_signal, 0);
}

/* The text view would take Ctrl+Enter for a new line. */
static void
let_run_through (GtkWidget *view)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Return, GDK_CONTROL_MASK),
                        gtk_named_action_new ("page.run")));
  gtk_widget_add_controller (view, keys);
}

static void
finalize (GObject *object)
{
  g_free (PONDER_HMM_SEQUENCES (object)->long_text);
  G_OBJECT_CLASS (ponder_hmm_sequences_parent_class)->finalize (object);
}

static void
ponder_hmm_sequences_class_init (PonderHmmSequencesClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  typed_signal = g_signal_new ("typed", PONDER_TYPE_HMM_SEQUENCES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  moved_signal = g_signal_new ("moved", PONDER_TYPE_HMM_SEQUENCES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
ponder_hmm_sequences_init (PonderHmmSequences *self)
{
  GtkTextIter start;

  self->view = g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE,
                             "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 12, "right-margin", 12,
                             "top-margin", 5, "bottom-margin", 5, NULL);
  self->buffer = gtk_text_view_get_buffer (self->view);
  self->marked =
      gtk_text_buffer_create_tag (self->buffer, NULL, "weight", PANGO_WEIGHT_BOLD, "insert-hyphens",
                                  FALSE, "paragraph-background", "rgba(53,132,228,0.15)", NULL);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  self->marked_start = gtk_text_buffer_create_mark (self->buffer, NULL, &start, TRUE);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->buffer, "mark-set", G_CALLBACK (on_mark_set), self,
                           G_CONNECT_SWAPPED);
  ponder_set_accessible_name (self->view, _ ("Sequences"));
  let_run_through (GTK_WIDGET (self->view));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER,
                                                   "height-request", HEIGHT, NULL));
}
