#include "gui/pages/cube/view.h"

#include <math.h>

#include "common/problems/cube/check.h"
#include "common/problems/cube/file.h"
#include "common/problems/cube/notation.h"
#include "gui/pages/cube/net.h"
#include "gui/pages/cube/picture.h"
#include "gui/pages/cube/solid.h"

#define RADIANS_A_PIXEL 0.01
#define RADIANS_A_SECOND 8.0
#define LEAST_DRAG 6.0
#define MOST_ANIMATED 30

typedef enum
{
  DRAG_LOOKS,
  DRAG_PAINTS,
  DRAG_WAITS, /* on a facelet, until it shows which way it goes */
  DRAG_TURNS,
} Drag;

struct _PonderCubeView
{
  AdwBin parent;
  GtkWidget *area;
  PonderCube *cube;
  GArray *faulty;
  GError *fault;

  /* The picture lags behind `cube` by the moves that are `waiting`. */
  PonderCubeScene scene;
  PonderCube *drawn;
  GArray *waiting;
  guint tick;
  gint64 last_frame;

  int brush, cursor;
  int typed_layer; /* the digits before a move's letter */
  Drag drag;
  int held;
  double last_dx, last_dy;
};

G_DEFINE_FINAL_TYPE (PonderCubeView, ponder_cube_view, ADW_TYPE_BIN)

static guint changed_signal, edited_signal;

const PonderCube *
ponder_cube_view_get_cube (PonderCubeView *self)
{
  return self->cube;
}

const char *
ponder_cube_view_get_fault (PonderCubeView *self)
{
  return self->fault != NULL ? self->fault->message : NULL;
}

void
ponder_cube_view_point (PonderCubeView *self, PonderCubeMove next)
{
  self->scene.next = next;
  gtk_widget_queue_draw (self->area);
}

void
ponder_cube_view_mark_strays (PonderCubeView *self)
{
  ponder_cube_find_strays (self->cube, g_array_set_size (self->faulty, 0));
  gtk_widget_queue_draw (self->area);
}

void
ponder_cube_view_set_brush (PonderCubeView *self, int colour)
{
  self->brush = colour;
  gtk_widget_queue_draw (self->area);
}

/* Has the picture show `drawn` as it would be just before the move that made it. */
static void
wind_back (PonderCubeView *self, PonderCubeMove move)
{
  self->scene.turning = move;
  self->scene.angle = move.quarters == 3 ? G_PI_2 : -G_PI_2 * move.quarters;
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PonderCubeView *self = PONDER_CUBE_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = self->last_frame > 0 ? (double) (now - self->last_frame) / G_USEC_PER_SEC : 0;

  /* It slows as the layer comes to rest, and hurries while others wait. */
  double pace =
      RADIANS_A_SECOND * (0.35 + 0.8 * fabs (self->scene.angle) + 0.3 * self->waiting->len);
  self->last_frame = now;
  self->scene.angle =
      copysign (fmax (0, fabs (self->scene.angle) - pace * seconds), self->scene.angle);
  if (self->scene.angle == 0 && self->waiting->len > 0)
    {
      ponder_cube_turn (self->drawn, ponder_cube_moves_get (self->waiting, 0));
      wind_back (self, ponder_cube_moves_get (self->waiting, 0));
      g_array_remove_index (self->waiting, 0);
    }
  gtk_widget_queue_draw (self->area);
  self->tick = self->scene.angle != 0 ? self->tick : 0;
  return self->tick != 0;
}

static void
catch_up (PonderCubeView *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  ponder_cube_free (self->drawn);
  self->scene.cube = self->drawn = ponder_cube_copy (self->cube);
  self->scene.angle = 0;
  g_array_set_size (self->waiting, 0);
  gtk_widget_queue_draw (self->area);
}

static void
animate (PonderCubeView *self)
{
  if (!adw_get_enable_animations (GTK_WIDGET (self)) || self->waiting->len > MOST_ANIMATED)
    catch_up (self);
  else if (self->tick == 0)
    {
      self->last_frame = 0;
      self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
    }
}

static void
note_change (PonderCubeView *self)
{
  g_clear_error (&self->fault);
  ponder_cube_check (self->cube, g_array_set_size (self->faulty, 0), &self->fault);
  self->scene.next.quarters = 0;
  g_signal_emit (self, changed_signal, 0);
}

void
ponder_cube_view_show (PonderCubeView *self, const PonderCube *cube, PonderCubeMove last)
{
  g_autoptr (PonderCube) shown = ponder_cube_copy (cube);

  if (g_str_equal (shown->letters, PONDER_CUBE_FACE_LETTERS))
    g_strlcpy (shown->letters, PONDER_CUBE_COLOUR_LETTERS, sizeof shown->letters);
  if (self->fault == NULL)
    g_array_set_size (self->faulty, 0);
  if (shown->size != self->cube->size)
    self->cursor = 0;
  else if (g_str_equal (shown->letters, self->cube->letters)
           && memcmp (shown->facelets, self->cube->facelets,
                      (gsize) ponder_cube_n_facelets (shown->size))
                  == 0)
    return;

  ponder_cube_free (self->cube);
  self->cube = g_steal_pointer (&shown);
  self->drag = DRAG_LOOKS;
  catch_up (self);
  wind_back (self, last);
  animate (self);
  note_change (self);
}

static void
finish_edit (PonderCubeView *self)
{
  note_change (self);
  g_signal_emit (self, edited_signal, 0);
}

void
ponder_cube_view_turn (PonderCubeView *self, const GArray *moves)
{
  ponder_cube_apply (self->cube, moves);
  g_array_append_vals (self->waiting, moves->data, moves->len);
  animate (self);
  finish_edit (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderCubeView *self = data;
  gboolean shows_cursor = self->brush != PONDER_CUBE_NO_BRUSH && gtk_widget_has_focus (self->area);

  self->scene.faulty = self->waiting->len == 0 ? self->faulty : NULL;
  self->scene.cursor = shows_cursor ? self->cursor : PONDER_CUBE_NO_FACELET;
  ponder_cube_draw (cr, ponder_palette_current (), &self->scene, width, height);
  if (!gtk_widget_has_visible_focus (self->area))
    return;
  ponder_set_colour_alpha (cr, ponder_palette_current ()->blue, 0.5);
  cairo_rectangle (cr, 1, 1, width - 2, height - 2);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static PonderCubeLayout
get_layout (PonderCubeView *self)
{
  return ponder_cube_lay_out (gtk_widget_get_width (self->area),
                              gtk_widget_get_height (self->area));
}

static void
look (PonderCubeView *self, double dx, double dy)
{
  self->scene.yaw -= RADIANS_A_PIXEL * dx;
  self->scene.pitch = CLAMP (self->scene.pitch + RADIANS_A_PIXEL * dy, -G_PI_2, G_PI_2);
  gtk_widget_queue_draw (self->area);
}

static void
paint (PonderCubeView *self, int facelet, int colour)
{
  self->cursor = facelet;
  self->cube->facelets[facelet] = (guint8) colour;
  g_array_set_size (self->faulty, 0);
  catch_up (self);
}

/* FALSE where there is no facelet. */
static gboolean
paint_at (PonderCubeView *self, double x, double y)
{
  int facelet = ponder_cube_solid_pick (&self->scene, get_layout (self).solid, x, y);

  if (facelet == PONDER_CUBE_NO_FACELET)
    facelet = ponder_cube_net_pick (self->cube->size, get_layout (self).net, x, y);
  if (facelet != PONDER_CUBE_NO_FACELET)
    paint (self, facelet, self->brush);
  return facelet != PONDER_CUBE_NO_FACELET;
}

static void
on_drag_begin (PonderCubeView *self, double x, double y, GtkGestureSingle *gesture)
{
  gtk_widget_grab_focus (self->area);
  catch_up (self);
  self->last_dx = self->last_dy = 0;
  self->held = ponder_cube_solid_pick (&self->scene, get_layout (self).solid, x, y);
  if (gtk_gesture_single_get_current_button (gesture) != GDK_BUTTON_PRIMARY)
    self->drag = DRAG_LOOKS;
  else if (self->brush != PONDER_CUBE_NO_BRUSH)
    self->drag = paint_at (self, x, y) ? DRAG_PAINTS : DRAG_LOOKS;
  else
    self->drag = self->held != PONDER_CUBE_NO_FACELET ? DRAG_WAITS : DRAG_LOOKS;
}

static void
on_drag_update (PonderCubeView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  cairo_rectangle_t solid = get_layout (self).solid;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->drag == DRAG_WAITS && hypot (dx, dy) >= LEAST_DRAG)
    {
      self->drag = DRAG_TURNS;
      self->scene.turning = ponder_cube_solid_grip (&self->scene, solid, self->held, dx, dy);
    }
  if (self->drag == DRAG_TURNS)
    self->scene.angle =
        ponder_cube_solid_angle (&self->scene, solid, self->held, self->scene.turning.axis, dx, dy);
  else if (self->drag == DRAG_PAINTS && self->brush != PONDER_CUBE_NO_BRUSH)
    paint_at (self, x + dx, y + dy);
  else if (self->drag == DRAG_LOOKS)
    look (self, dx - self->last_dx, dy - self->last_dy);
  self->last_dx = dx;
  self->last_dy = dy;
  gtk_widget_queue_draw (self->area);
}

static void
on_drag_end (PonderCubeView *self)
{
  Drag drag = self->drag;

  self->drag = DRAG_LOOKS;
  if (drag == DRAG_PAINTS)
    finish_edit (self);
  if (drag != DRAG_TURNS)
    return;

  /* A short flick is enough for a quarter. */
  int quarters = (int) round (self->scene.angle / G_PI_2 + copysign (0.3, self->scene.angle));
  PonderCubeMove move = self->scene.turning;

  move.quarters = (guint8) ((quarters % 4 + 4) % 4);
  self->scene.angle -= quarters * G_PI_2;
  ponder_cube_turn (self->cube, move);
  ponder_cube_turn (self->drawn, move);
  animate (self);
  if (move.quarters > 0)
    finish_edit (self);
}

/* A colour's letter paints and goes on, so that a real cube can be typed in face by face. */
static gboolean
type_paint (PonderCubeView *self, char letter)
{
  int colour = letter == ' ' ? self->brush
                             : (int) strcspn (self->cube->letters,
                                              (char[]){ g_ascii_toupper (letter), '\0' });

  if (colour == PONDER_CUBE_N_FACES)
    return FALSE;
  paint (self, self->cursor, colour);
  self->cursor = (self->cursor + 1) % ponder_cube_n_facelets (self->cube->size);
  finish_edit (self);
  return TRUE;
}

static gboolean
type_move (PonderCubeView *self, char letter, gboolean is_back)
{
  int layer = self->typed_layer;

  self->typed_layer = g_ascii_isdigit (letter) ? 10 * (layer % 10) + letter - '0' : 0;
  if (!g_ascii_isalpha (letter))
    return g_ascii_isdigit (letter);

  g_autofree char *name =
      g_strdup_printf ("%.0d%c%s", layer, g_ascii_toupper (letter), is_back ? "'" : "");
  g_autoptr (GArray) moves = ponder_cube_moves_parse (self->cube->size, name, -1, NULL, NULL);
  if (moves != NULL)
    ponder_cube_view_turn (self, moves);
  return moves != NULL;
}

static gboolean
press_arrow (PonderCubeView *self, PonderHeading heading, gboolean is_shifted)
{
  PonderCell step = ponder_cell_step ((PonderCell){ 0 }, heading);
  int facelet = ponder_cube_net_step (self->cube->size, self->cursor, heading);

  if (is_shifted)
    look (self, 20 * step.column, 20 * step.row);
  else if (self->brush == PONDER_CUBE_NO_BRUSH)
    return FALSE;
  else if (facelet != PONDER_CUBE_NO_FACELET)
    self->cursor = facelet;
  gtk_widget_queue_draw (self->area);
  return TRUE;
}

static gboolean
on_key (PonderCubeView *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };
  gboolean is_shifted = (state & GDK_SHIFT_MASK) != 0;
  gunichar letter = gdk_keyval_to_unicode (keyval);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || self->drag != DRAG_LOOKS)
    return FALSE;
  for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
    if (keyval == arrows[heading])
      return press_arrow (self, heading, is_shifted);
  if (keyval == GDK_KEY_Home)
    {
      self->scene.yaw = PONDER_CUBE_USUAL_YAW;
      self->scene.pitch = PONDER_CUBE_USUAL_PITCH;
      gtk_widget_queue_draw (self->area);
      return TRUE;
    }
  if (letter == 0 || letter > 127)
    return FALSE;
  return self->brush != PONDER_CUBE_NO_BRUSH ? type_paint (self, (char) letter)
                                             : type_move (self, (char) letter, is_shifted);
}

static void
finalize (GObject *object)
{
  PonderCubeView *self = PONDER_CUBE_VIEW (object);

  ponder_cube_free (self->cube);
  ponder_cube_free (self->drawn);
  g_array_unref (self->faulty);
  g_array_unref (self->waiting);
  g_clear_error (&self->fault);
  G_OBJECT_CLASS (ponder_cube_view_parent_class)->finalize (object);
}

static void
ponder_cube_view_class_init (PonderCubeViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", PONDER_TYPE_CUBE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  edited_signal = g_signal_new ("edited", PONDER_TYPE_CUBE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
ponder_cube_view_init (PonderCubeView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->area = ponder_drawing_new (_ ("Cube and net"), draw, self);
  self->cube = ponder_cube_new (PONDER_CUBE_DEFAULT_SIZE);
  self->faulty = g_array_new (FALSE, FALSE, sizeof (int));
  self->waiting = ponder_cube_moves_new ();
  self->scene = (PonderCubeScene){ .yaw = PONDER_CUBE_USUAL_YAW, .pitch = PONDER_CUBE_USUAL_PITCH };
  self->brush = PONDER_CUBE_NO_BRUSH;
  catch_up (self);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (self->area, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->area, keys);
  g_object_set (self->area, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, NULL);
  adw_bin_set_child (ADW_BIN (self), self->area);
}
