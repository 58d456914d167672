#include "gui/pages/cards/table.h"

#include <math.h>

#include "gui/pages/cards/picture.h"

#define GLIDE_MILLISECONDS 230
#define DRAG_PIXELS 5

struct _PonderCardTable
{
  GtkBox parent;
  GtkWidget *area, *words, *tally;
  const PonderCardTableHandlers *handlers;
  gpointer data;

  PonderCardsScene scene;
  AdwAnimation *glide;
  PonderPoint origins[PONDER_DEAL_MAX_CARDS]; /* of each card's glide */
  gboolean is_dragging, is_dropping;
};

G_DEFINE_FINAL_TYPE (PonderCardTable, ponder_card_table, GTK_TYPE_BOX)

static PonderCardsLayout
lay_out (PonderCardTable *self)
{
  return ponder_cards_lay_out (&self->scene, gtk_widget_get_width (self->area),
                               gtk_widget_get_height (self->area));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderCardsLayout layout = lay_out (data);

  ponder_cards_draw (&PONDER_CARD_TABLE (data)->scene, &layout, ponder_palette_current (), cr);
}

static void
on_glide (double share, gpointer data)
{
  PonderCardTable *self = data;
  const PonderDeal *deal = &self->scene.deal;

  for (guint column = 0, i = 0; column < deal->n_columns; column++)
    for (guint row = 0; row < ponder_deal_height (deal, column); row++, i++)
      self->scene.places[i] = (PonderPoint){ column + (1 - share) * (self->origins[i].x - column),
                                             row + (1 - share) * (self->origins[i].y - row) };
  gtk_widget_queue_draw (self->area);
}

/* Sends the cards of `deal`, which may be the scene's own, from where they are to their places. */
static void
settle (PonderCardTable *self, const PonderDeal *deal, gboolean glides)
{
  /* A glide that is under way ends first, or quick play would leave every card in the air. But a
   * card that is being dropped goes on from where it was let go. */
  if (!self->is_dropping)
    adw_animation_skip (self->glide);
  for (guint column = 0, i = 0; column < deal->n_columns; column++)
    for (guint row = 0; row < ponder_deal_height (deal, column); row++, i++)
      {
        int before = glides ? ponder_deal_find (&self->scene.deal, deal->cards[i]) : -1;
        self->origins[i] = before >= 0 ? self->scene.places[before] : (PonderPoint){ column, row };
        self->scene.n_rows = MAX (self->scene.n_rows, row + 1);
      }
  self->scene.deal = *deal;
  self->scene.held = PONDER_NO_CELL;
  self->is_dragging = FALSE;
  adw_animation_reset (self->glide);
  on_glide (0, self);
  if (glides)
    adw_animation_play (self->glide);
}

static int
height_at (PonderCardTable *self, int column)
{
  return (int) ponder_deal_height (&self->scene.deal, (guint) column);
}

/* The nearest place that holds a card, or where the held one could go. */
static PonderCell
confine (PonderCardTable *self, PonderCell place)
{
  PonderCell held = self->scene.held;
  int column = CLAMP (place.column, 0, (int) self->scene.deal.n_columns - 1);
  int last = MAX (0, height_at (self, column) - (held.row < 0 || held.column == column));

  return (PonderCell){ self->scene.shows_targets ? last : CLAMP (place.row, 0, last), column };
}

static void
refresh (PonderCardTable *self)
{
  guint count = ponder_deal_count (&self->scene.deal);
  g_autofree char *tally = g_strdup_printf (
      _ ("✓ %u of %u in place"),
      count - ponder_deal_count_misplaced (&self->scene.deal, self->scene.goal), count);

  gtk_label_set_text (GTK_LABEL (self->tally), tally);
  if (self->scene.cursor.row >= 0)
    self->scene.cursor = confine (self, self->scene.cursor);
  gtk_widget_queue_draw (self->area);
}

void
ponder_card_table_show (PonderCardTable *self, const PonderDeal *deal, gboolean glides)
{
  settle (self, deal, glides);
  self->scene.has_hint = self->scene.is_faulted = FALSE;
  gtk_label_set_text (GTK_LABEL (self->words), "");
  refresh (self);
}

const PonderDeal *
ponder_card_table_get_deal (PonderCardTable *self)
{
  return &self->scene.deal;
}

void
ponder_card_table_refit (PonderCardTable *self)
{
  const PonderDeal *deal = &self->scene.deal;
  guint count = ponder_deal_count (deal);

  /* Room for a few cards on a whole colour, so that play seldom changes the scale. */
  self->scene.n_rows = MIN (count, count / MAX (ponder_deal_count_colours (deal), 1) + 2);
  for (guint column = 0; column < deal->n_columns; column++)
    self->scene.n_rows = MAX (self->scene.n_rows, ponder_deal_height (deal, column) + 1);
  gtk_widget_queue_draw (self->area);
}

void
ponder_card_table_set_goal (PonderCardTable *self, PonderCardsGoal goal)
{
  self->scene.has_hint &= goal == self->scene.goal;
  self->scene.goal = goal;
  refresh (self);
}

PonderCardsGoal
ponder_card_table_get_goal (PonderCardTable *self)
{
  return self->scene.goal;
}

PonderCell
ponder_card_table_get_held (PonderCardTable *self)
{
  return self->scene.held;
}

void
ponder_card_table_set_handlers (PonderCardTable *self, const PonderCardTableHandlers *handlers,
                                gpointer data)
{
  self->handlers = handlers;
  self->data = data;
  self->scene.shows_targets = handlers->deleted == NULL;
}

void
ponder_card_table_show_hint (PonderCardTable *self, PonderCardMove move)
{
  self->scene.has_hint = ponder_deal_allows (&self->scene.deal, move);
  self->scene.hint = move;
  self->scene.is_faulted = FALSE;
  gtk_widget_queue_draw (self->area);
}

void
ponder_card_table_show_fault (PonderCardTable *self, const PonderCardMove *move)
{
  self->scene.is_faulted = TRUE;
  self->scene.has_hint = move != NULL;
  self->scene.hint = move != NULL ? *move : self->scene.hint;
  gtk_widget_queue_draw (self->area);
}

void
ponder_card_table_say (PonderCardTable *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_text (GTK_LABEL (self->words), words);
}

/* Picks up the card there, or puts down the one that is held. */
static void
press (PonderCardTable *self, PonderCell place)
{
  PonderCell from = self->scene.held, to = confine (self, place);

  if (from.row >= 0)
    {
      self->is_dropping = TRUE;
      settle (self, &self->scene.deal, TRUE);
      if (!ponder_cell_equal (from, to))
        self->handlers->dropped (from, to, self->data);
      self->is_dropping = FALSE;
    }
  else if (height_at (self, to.column) > 0)
    {
      adw_animation_skip (self->glide);
      self->scene.held = to;
    }
  refresh (self);
}

static PonderPoint *
held_place (PonderCardTable *self)
{
  return &self->scene
              .places[self->scene.deal.starts[self->scene.held.column] + self->scene.held.row];
}

static void
on_drag_begin (PonderCardTable *self, double x, double y)
{
  PonderCardsLayout layout = lay_out (self);

  gtk_widget_grab_focus (self->area);
  self->scene.cursor = PONDER_NO_CELL;
  press (self,
         (PonderCell){ (int) floor ((y - layout.y) / layout.step),
                       (int) lround ((x - layout.x - layout.card_width / 2) / layout.pitch) });
}

static void
on_drag_update (PonderCardTable *self, double right, double down)
{
  PonderCardsLayout layout = lay_out (self);
  PonderCell held = self->scene.held;

  if (held.row < 0 || (!self->is_dragging && hypot (right, down) < DRAG_PIXELS))
    return;
  self->is_dragging = TRUE;
  *held_place (self) =
      (PonderPoint){ held.column + right / layout.pitch, held.row + down / layout.step };
  gtk_widget_queue_draw (self->area);
}

static void
on_drag_end (PonderCardTable *self)
{
  if (self->is_dragging)
    press (self, (PonderCell){ (int) lround (held_place (self)->y),
                               (int) lround (held_place (self)->x) });
}

/* While no cursor shows, Left and Right are the timeline's. */
static gboolean
move_cursor (PonderCardTable *self, guint keyval)
{
  PonderCell *cursor = &self->scene.cursor;
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
  int right = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);

  if (down == 0 && (right == 0 || cursor->row < 0))
    return FALSE;
  *cursor = confine (self, (PonderCell){ cursor->row + down, cursor->column + right });
  refresh (self);
  return TRUE;
}

static gboolean
on_key (PonderCardTable *self, guint keyval, guint keycode, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
  PonderCell cursor = self->scene.cursor;
  PonderCell chosen = self->scene.held.row >= 0 ? self->scene.held : cursor;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  if (digit >= 1 && digit <= (int) self->scene.deal.n_columns)
    press (self, (PonderCell){ PONDER_DEAL_MAX_CARDS, digit - 1 });
  else if ((keyval == GDK_KEY_space || keyval == GDK_KEY_Return) && cursor.row >= 0)
    press (self, cursor);
  else if (keyval == GDK_KEY_Delete && self->handlers->deleted != NULL && chosen.row >= 0
           && height_at (self, chosen.column) > 0)
    self->handlers->deleted (chosen, self->data);
  else if (keyval == GDK_KEY_Escape && chosen.row >= 0)
    {
      self->scene.cursor = PONDER_NO_CELL;
      settle (self, &self->scene.deal, TRUE);
    }
  else
    return move_cursor (self, keyval);
  return TRUE;
}

static void
on_focus (PonderCardTable *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean came_by_key =
      gtk_widget_has_focus (self->area) && gtk_window_get_focus_visible (GTK_WINDOW (window));

  self->scene.cursor = came_by_key ? confine (self, (PonderCell){ 0, 0 }) : PONDER_NO_CELL;
  gtk_widget_queue_draw (self->area);
}

static void
dispose (GObject *object)
{
  PonderCardTable *self = PONDER_CARD_TABLE (object);

  if (self->glide != NULL)
    adw_animation_reset (self->glide);
  g_clear_object (&self->glide);
  G_OBJECT_CLASS (ponder_card_table_parent_class)->dispose (object);
}

static void
ponder_card_table_class_init (PonderCardTableClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
make_area (PonderCardTable *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->area = ponder_drawing_new (_ ("Card Table"), draw, self);
  g_object_set (self->area, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, NULL);
  g_signal_connect_swapped (self->area, "notify::has-focus", G_CALLBACK (on_focus), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->area, keys);
}

static void
ponder_card_table_init (PonderCardTable *self)
{
  GtkWidget *line = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 12, 0);

  self->scene.held = self->scene.cursor = PONDER_NO_CELL;
  make_area (self);
  self->glide = adw_timed_animation_new (self->area, 0, 1, GLIDE_MILLISECONDS,
                                         adw_callback_animation_target_new (on_glide, self, NULL));

  /* With room for two lines of words, so that the cards hold still as those change. */
  self->words = ponder_label_new (NULL, "heading");
  self->tally = gtk_label_new (NULL);
  gtk_widget_set_hexpand (self->words, TRUE);
  g_object_set (line, "height-request", 44, "margin-start", 12, "margin-end", 12, NULL);
  gtk_box_append (GTK_BOX (line), self->words);
  gtk_box_append (GTK_BOX (line), self->tally);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->area);
  gtk_box_append (GTK_BOX (self), line);
}
