#include "gui/pages/2048/stage.h"

#include <math.h>

#include "common/problems/2048/format.h"
#include "gui/draw/plot.h"
#include "gui/draw/shapes.h"
#include "gui/pages/2048/picture.h"
#include "gui/pages/2048/tallies.h"

#define MOTION_MILLISECONDS 200
#define SWIPE_PIXELS 24
#define CURVE_MARGIN 16
#define CURVE_ZOOM 1.3

struct _Ponder2048Stage
{
  GtkBox parent;
  GtkWidget *area, *words;
  AdwAnimation *motion;

  Ponder2048Scene scene;
  double progress;
  JsonObject *tallies;
  PonderRun *training;

  const Ponder2048StageHandlers *handlers;
  gpointer data;
  gboolean uses_cursor, yields_arrows;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (Ponder2048Stage, ponder_2048_stage, GTK_TYPE_BOX)

static gboolean
shows_board (Ponder2048Stage *self)
{
  return self->tallies == NULL && self->training == NULL;
}

/* The second metric against the first. */
static void
draw_curve (PonderRun *run, cairo_t *cr, double width, double height)
{
  const PonderFigure *metrics = ponder_run_action (run)->metrics;
  GArray *samples = ponder_run_samples (run);
  gsize stride = ponder_figures_count (metrics),
        count = samples != NULL ? samples->len / stride : 0;
  g_autofree PonderPoint *points = g_new (PonderPoint, count + 1);

  for (gsize i = 0; i < count; i++)
    points[i] = (PonderPoint){ g_array_index (samples, double, i *stride),
                               g_array_index (samples, double, i *stride + 1) };
  cairo_translate (cr, CURVE_MARGIN, CURVE_MARGIN);
  cairo_scale (cr, CURVE_ZOOM, CURVE_ZOOM);
  ponder_plot_draw (&(PonderPlot){ _ ("Games played"), _ ("Mean score of the last 1,000 games"),
                                   FALSE, points, count, NAN },
                    cr, ponder_palette_current (), (width - 2 * CURVE_MARGIN) / CURVE_ZOOM,
                    (height - 2 * CURVE_MARGIN) / CURVE_ZOOM);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Ponder2048Stage *self = data;
  Ponder2048Layout layout = ponder_2048_lay_out (width, height);
  gboolean shows_cursor = self->uses_cursor && gtk_widget_has_focus (self->area);

  ponder_set_colour (cr, ponder_palette_current ()->background);
  cairo_paint (cr);
  if (self->training != NULL)
    draw_curve (self->training, cr, width, height);
  else if (self->tallies != NULL)
    ponder_2048_draw_tallies (self->tallies, cr, ponder_palette_current (), width, height);
  else
    ponder_2048_draw (&self->scene, cr, ponder_palette_current (), &layout, self->progress,
                      shows_cursor ? self->cursor : PONDER_2048_NO_CELL);
}

static void
on_motion (double progress, gpointer data)
{
  Ponder2048Stage *self = data;

  self->progress = progress;
  gtk_widget_queue_draw (self->area);
}

static void
forget_charts (Ponder2048Stage *self)
{
  if (self->training != NULL)
    g_signal_handlers_disconnect_by_data (self->training, self->area);
  g_clear_object (&self->training);
  g_clear_pointer (&self->tallies, json_object_unref);
}

void
ponder_2048_stage_show (Ponder2048Stage *self, const Ponder2048Scene *scene, gboolean moves)
{
  g_autofree char *typed = ponder_2048_type (&scene->board);

  forget_charts (self);
  self->scene = *scene;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  typed, -1);
  gtk_widget_queue_draw (self->area);
  if (!moves)
    return;

  /* With no slide, the new tile need not wait. */
  double from = scene->move == PONDER_2048_N_MOVES ? PONDER_2048_SLIDE_SHARE : 0;
  g_object_set (self->motion, "value-from", from, "duration",
                (guint) (MOTION_MILLISECONDS * (1 - from)), NULL);
  self->progress = from;
  adw_animation_play (self->motion);
}

const Ponder2048Scene *
ponder_2048_stage_get_scene (Ponder2048Stage *self)
{
  return &self->scene;
}

void
ponder_2048_stage_show_tallies (Ponder2048Stage *self, JsonObject *tallies)
{
  json_object_ref (tallies);
  forget_charts (self);
  self->tallies = tallies;
  gtk_widget_queue_draw (self->area);
}

void
ponder_2048_stage_show_curve (Ponder2048Stage *self, PonderRun *training)
{
  forget_charts (self);
  self->training = g_object_ref (training);
  g_signal_connect_object (training, "progressed", G_CALLBACK (gtk_widget_queue_draw), self->area,
                           G_CONNECT_SWAPPED);
  gtk_widget_queue_draw (self->area);
}

void
ponder_2048_stage_say (Ponder2048Stage *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_text (GTK_LABEL (self->words), words);
}

void
ponder_2048_stage_set_handlers (Ponder2048Stage *self, const Ponder2048StageHandlers *handlers,
                                gpointer data)
{
  self->handlers = handlers;
  self->data = data;
}

void
ponder_2048_stage_use_cursor (Ponder2048Stage *self, gboolean uses_cursor)
{
  self->uses_cursor = uses_cursor;
  gtk_widget_queue_draw (self->area);
}

void
ponder_2048_stage_yield_arrows (Ponder2048Stage *self, gboolean yields)
{
  self->yields_arrows = yields;
}

void
ponder_2048_stage_focus (Ponder2048Stage *self)
{
  gtk_widget_grab_focus (self->area);
}

static void
on_drag_end (Ponder2048Stage *self, double right, double down, GtkGestureDrag *drag)
{
  Ponder2048Layout layout =
      ponder_2048_lay_out (gtk_widget_get_width (self->area), gtk_widget_get_height (self->area));
  gboolean is_primary =
      gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) <= GDK_BUTTON_PRIMARY;
  double x, y;

  gtk_widget_grab_focus (self->area);
  if (!shows_board (self) || !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;

  guint cell = ponder_2048_cell_at (&layout, x, y);
  Ponder2048Move move = hypot (right, down) < SWIPE_PIXELS ? ponder_2048_move_at (&layout, x, y)
                        : fabs (right) > fabs (down)       ? PONDER_2048_LEFT + (right > 0)
                                                           : PONDER_2048_UP + (down > 0);
  if (self->uses_cursor && cell != PONDER_2048_NO_CELL)
    self->handlers->pressed (self->cursor = cell,
                             is_primary ? PONDER_2048_PRESS_FIRST : PONDER_2048_PRESS_SECOND,
                             self->data);
  else if (!self->uses_cursor && move != PONDER_2048_N_MOVES)
    self->handlers->moved (move, self->data);
}

static Ponder2048Move
move_of_key (guint keyval)
{
  static const guint keys[][3] = {
    [PONDER_2048_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a },
    [PONDER_2048_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d },
    [PONDER_2048_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w },
    [PONDER_2048_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s }
  };
  Ponder2048Move move = 0;

  while (move < PONDER_2048_N_MOVES && keyval != keys[move][0] && keyval != keys[move][1]
         && gdk_keyval_to_lower (keyval) != keys[move][2])
    move++;
  return move;
}

static void
move_cursor (Ponder2048Stage *self, Ponder2048Move move)
{
  static const PonderHeading headings[] = { PONDER_WEST, PONDER_EAST, PONDER_NORTH, PONDER_SOUTH };
  PonderCell cell = ponder_cell_step (ponder_2048_cell (self->cursor), headings[move]);

  if (ponder_cell_is_inside (cell, PONDER_2048_SIDE, PONDER_2048_SIDE))
    self->cursor = (guint) (cell.row * PONDER_2048_SIDE + cell.column);
  gtk_widget_queue_draw (self->area);
}

static gboolean
press_at_cursor (Ponder2048Stage *self, guint keyval)
{
  static const char *const characters[] = { [PONDER_2048_PRESS_FIRST] = " \r2+=",
                                            [PONDER_2048_PRESS_SECOND] = "4-",
                                            [PONDER_2048_PRESS_CLEAR] = "0\b\177" };
  gunichar typed = gdk_keyval_to_unicode (keyval);

  for (Ponder2048Press press = 0; typed != 0 && press < G_N_ELEMENTS (characters); press++)
    if (g_utf8_strchr (characters[press], -1, typed) != NULL)
      {
        self->handlers->pressed (self->cursor, press, self->data);
        return TRUE;
      }
  return FALSE;
}

static gboolean
on_key (Ponder2048Stage *self, guint keyval, guint keycode, GdkModifierType state)
{
  Ponder2048Move move = move_of_key (keyval);

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      || (self->yields_arrows && (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)))
    return FALSE;
  if (move == PONDER_2048_N_MOVES)
    return self->uses_cursor && shows_board (self) && press_at_cursor (self, keyval);
  if (self->uses_cursor)
    move_cursor (self, move);
  else
    self->handlers->moved (move, self->data);
  return TRUE;
}

static void
dispose (GObject *object)
{
  Ponder2048Stage *self = PONDER_2048_STAGE (object);

  if (self->motion != NULL)
    adw_animation_reset (self->motion);
  g_clear_object (&self->motion);
  forget_charts (self);
  G_OBJECT_CLASS (ponder_2048_stage_parent_class)->dispose (object);
}

static void
ponder_2048_stage_class_init (Ponder2048StageClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
}

static void
ponder_2048_stage_init (Ponder2048Stage *self)
{
  GtkGesture *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->progress = 1;
  self->area = ponder_drawing_new (_ ("Board"), draw, self);
  g_object_set (self->area, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, NULL);
  g_signal_connect (self->area, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->area, keys);

  self->motion =
      adw_timed_animation_new (self->area, 0, 1, MOTION_MILLISECONDS,
                               adw_callback_animation_target_new (on_motion, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->motion), ADW_LINEAR);

  /* With room for two lines, so that the board holds still as the words change. */
  self->words = ponder_label_new (NULL, "heading");
  g_object_set (self->words, "height-request", 44, "margin-start", 12, "margin-end", 12, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->area);
  gtk_box_append (GTK_BOX (self), self->words);
}
