#include "gui/pages/cube/suggestions.h"

#include "common/problems/cube/steps.h"
#include "gui/pages/cube/strip.h"

struct _PonderCubeSuggestions
{
  GtkBox parent;
  PonderCubeView *view;
  GtkWidget *tiles, *next, *count;
  PonderCube *start;
  GArray *moves;
  GPtrArray *names;
  guint longest, position;
};

G_DEFINE_FINAL_TYPE (PonderCubeSuggestions, ponder_cube_suggestions, GTK_TYPE_BOX)

static guint chosen_signal;

/* The arrows on the cube show this move too. */
static void
word_next (PonderCubeSuggestions *self)
{
  g_autoptr (GString) words = g_string_new (NULL);

  if (self->position < self->moves->len)
    {
      g_string_printf (words, _ ("Next is %s: "), (char *) self->names->pdata[self->position]);
      ponder_cube_word_layers (self->start->size,
                               ponder_cube_moves_get (self->moves, self->position), words);
    }
  gtk_label_set_text (GTK_LABEL (self->next), words->str);
}

static void
show_position (PonderCubeSuggestions *self)
{
  gboolean has_next = self->position < self->moves->len;
  g_autofree char *count =
      g_strdup_printf (_ ("%s of %s made"), ponder_number_grouped (self->position).text,
                       ponder_number_grouped (self->moves->len).text);

  gtk_label_set_text (GTK_LABEL (self->count), count);
  word_next (self);
  gtk_widget_queue_draw (self->tiles);
  ponder_cube_view_point (self->view, has_next ? ponder_cube_moves_get (self->moves, self->position)
                                               : (PonderCubeMove){ 0 });
}

void
ponder_cube_suggestions_go (PonderCubeSuggestions *self, int position)
{
  if (self->moves->len == 0)
    return;

  g_autoptr (PonderCube) cube = ponder_cube_copy (self->start);
  guint from = self->position, to = (guint) CLAMP (position, 0, (int) self->moves->len);
  PonderCubeMove last = { 0 };

  for (guint i = 0; i < to; i++)
    ponder_cube_turn (cube, ponder_cube_moves_get (self->moves, i));
  if (to > from)
    last = ponder_cube_moves_get (self->moves, to - 1);
  else if (to + 1 == from)
    last = ponder_cube_move_inverse (ponder_cube_moves_get (self->moves, to));
  self->position = to;
  ponder_cube_view_show (self->view, cube, last);
  show_position (self);
}

void
ponder_cube_suggestions_set (PonderCubeSuggestions *self, const char *moves)
{
  const PonderCube *cube = ponder_cube_view_get_cube (self->view);
  g_autoptr (GArray) parsed =
      moves != NULL ? ponder_cube_moves_parse (cube->size, moves, -1, NULL, NULL) : NULL;

  g_clear_pointer (&self->start, ponder_cube_free);
  g_array_set_size (self->moves, 0);
  g_ptr_array_set_size (self->names, 0);
  self->start = ponder_cube_copy (cube);
  self->position = self->longest = 0;
  for (guint i = 0; parsed != NULL && i < parsed->len; i++)
    {
      PonderCubeMove move = ponder_cube_moves_get (parsed, i);
      char *name = ponder_cube_move_write (
          cube->size, move, *moves == '(' ? PONDER_CUBE_NOTATION_SLICE : PONDER_CUBE_NOTATION_WCA);

      self->longest = MAX (self->longest, (guint) strlen (name));
      g_array_append_val (self->moves, move);
      g_ptr_array_add (self->names, name);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->moves->len > 0);
  show_position (self);
}

static PonderCubeStrip
get_strip (PonderCubeSuggestions *self)
{
  return (PonderCubeStrip){ self->names, self->longest, self->position,
                            gtk_widget_get_width (self->tiles),
                            gtk_widget_get_height (self->tiles) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  PonderCubeStrip strip = get_strip (self);

  ponder_cube_strip_draw (&strip, cr, ponder_palette_current ());
}

static void
choose (PonderCubeSuggestions *self, int position)
{
  ponder_cube_suggestions_go (self, position);
  g_signal_emit (self, chosen_signal, 0, self->position);
}

static void
on_pressed (PonderCubeSuggestions *self, int n_presses, double x, double y)
{
  PonderCubeStrip strip = get_strip (self);
  int index = ponder_cube_strip_pick (&strip, x, y);

  if (index >= 0)
    choose (self, index + 1);
}

static void
on_rewind (PonderCubeSuggestions *self)
{
  choose (self, 0);
}

static void
on_previous (PonderCubeSuggestions *self)
{
  choose (self, (int) self->position - 1);
}

static void
on_next (PonderCubeSuggestions *self)
{
  choose (self, (int) self->position + 1);
}

static void
on_copy (PonderCubeSuggestions *self)
{
  g_autofree char *text = g_strjoinv (" ", (char **) self->names->pdata);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  ponder_toast (self, _ ("Copied the moves"));
}

static void
finalize (GObject *object)
{
  PonderCubeSuggestions *self = PONDER_CUBE_SUGGESTIONS (object);

  ponder_cube_free (self->start);
  g_array_unref (self->moves);
  g_ptr_array_unref (self->names);
  G_OBJECT_CLASS (ponder_cube_suggestions_parent_class)->finalize (object);
}

static void
ponder_cube_suggestions_class_init (PonderCubeSuggestionsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  chosen_signal = g_signal_new ("chosen", PONDER_TYPE_CUBE_SUGGESTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
add_button (PonderCubeSuggestions *self, GtkWidget *box, const char *name, const char *icon,
            void (*clicked) (PonderCubeSuggestions *self))
{
  GtkWidget *button = ponder_button_new (name, icon, NULL);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked), self);
  gtk_box_append (GTK_BOX (box), button);
}

static void
ponder_cube_suggestions_init (PonderCubeSuggestions *self)
{
  GtkWidget *list = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 6, 0);
  GtkWidget *side = ponder_box_new (GTK_ORIENTATION_VERTICAL, 0, 0);
  GtkWidget *buttons = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0);
  GtkGesture *click = gtk_gesture_click_new ();

  self->moves = ponder_cube_moves_new ();
  self->names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->tiles = ponder_drawing_new (_ ("Suggested moves"), draw, self);
  self->count = gtk_label_new (NULL);
  gtk_widget_add_css_class (self->count, "note");
  self->next = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "margin-top", 4,
                             "css-classes", (const char *[]){ "heading", NULL }, NULL);
  g_object_set (self->tiles, "hexpand", TRUE, "vexpand", TRUE, NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (self->tiles, GTK_EVENT_CONTROLLER (click));

  add_button (self, buttons, _ ("Before the First Move"), "go-first-symbolic", on_rewind);
  add_button (self, buttons, _ ("Previous Move"), "go-previous-symbolic", on_previous);
  add_button (self, buttons, _ ("Next Move"), "go-next-symbolic", on_next);
  add_button (self, buttons, _ ("Copy Moves"), "edit-copy-symbolic", on_copy);
  gtk_widget_set_direction (buttons, GTK_TEXT_DIR_LTR);
  gtk_box_append (GTK_BOX (side), buttons);
  gtk_box_append (GTK_BOX (side), self->count);
  gtk_widget_set_valign (side, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (list), self->tiles);
  gtk_box_append (GTK_BOX (list), side);
  gtk_box_append (GTK_BOX (self), self->next);
  gtk_box_append (GTK_BOX (self), list);
}

PonderCubeSuggestions *
ponder_cube_suggestions_new (PonderCubeView *view)
{
  PonderCubeSuggestions *self =
      g_object_new (PONDER_TYPE_CUBE_SUGGESTIONS, "visible", FALSE, "orientation",
                    GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, "vexpand", FALSE, NULL);

  self->view = view;
  return self;
}
