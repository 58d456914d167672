#include "gui/widgets/board.h"

#include "gui/widgets/direction.h"
#include "gui/widgets/zoom.h"

#include <math.h>

#define ZOOM_STEP 1.3
#define LARGEST_CELL 200

struct _PonderBoard
{
  AdwBin parent;
  const PonderBoardHandlers *handlers;
  gpointer data;
  GtkWidget *area;
  PonderBoard *twin; /* weak */

  PonderViewport viewport;
  gboolean is_zoomed;
  double pointer_x, pointer_y;
  double grabbed_x, grabbed_y; /* where the grid's corner was as a pan began */

  PonderCell cursor;
  gboolean shows_cursor, is_stroking;
};

G_DEFINE_FINAL_TYPE (PonderBoard, ponder_board, ADW_TYPE_BIN)

void
ponder_board_redraw (PonderBoard *self)
{
  gtk_widget_queue_draw (self->area);
}

static PonderViewport
fit (PonderBoard *self)
{
  return ponder_viewport_fit (ponder_palette_current (), self->viewport.rows,
                              self->viewport.columns, gtk_widget_get_width (self->area),
                              gtk_widget_get_height (self->area));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderBoard *self = data;
  PonderViewport before = self->viewport;

  self->viewport = fit (self);
  if (self->is_zoomed)
    ponder_viewport_place (&self->viewport, before.x, before.y, before.size);
  ponder_set_colour (cr, self->viewport.palette->background);
  cairo_paint (cr);
  if (self->viewport.rows > 0)
    self->handlers->draw (cr, &self->viewport, self->data);
  if (self->shows_cursor)
    {
      ponder_set_colour (cr, self->viewport.palette->purple);
      cairo_set_dash (cr, (double[]){ 5, 3 }, 2, 0);
      ponder_viewport_outline (&self->viewport, cr, self->cursor, 3);
    }
}

static void
move_to (PonderBoard *self, double x, double y, double size)
{
  self->is_zoomed = size > fit (self).size;
  ponder_viewport_place (&self->viewport, x, y, size);
  ponder_board_redraw (self);
  if (self->twin == NULL)
    return;
  self->twin->is_zoomed = self->is_zoomed;
  self->twin->viewport = self->viewport;
  ponder_board_redraw (self->twin);
}

/* Keeps what is at `x`, `y` in place. */
static void
zoom (PonderBoard *self, double factor, double x, double y)
{
  PonderViewport *viewport = &self->viewport;
  double size = fmax (fit (self).size, fmin (viewport->size * factor, LARGEST_CELL));

  size = size < 4 ? size : factor > 1 ? ceil (size) : floor (size);
  move_to (self, x - (x - viewport->x) * size / viewport->size,
           y - (y - viewport->y) * size / viewport->size, size);
}

static void
on_zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PonderBoard *self = PONDER_BOARD (widget);
  double factor = g_str_has_suffix (name, "-in")    ? ZOOM_STEP
                  : g_str_has_suffix (name, "-out") ? 1 / ZOOM_STEP
                                                    : 0;

  zoom (self, factor, self->viewport.width / 2, self->viewport.height / 2);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, PonderBoard *self)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  if (is_wheel
      || (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller))
          & GDK_CONTROL_MASK))
    zoom (self, pow (ZOOM_STEP, is_wheel ? -dy : -dy / 20), self->pointer_x, self->pointer_y);
  else
    move_to (self, self->viewport.x - dx, self->viewport.y - dy, self->viewport.size);
  return TRUE;
}

static void
on_motion (PonderBoard *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
}

static gboolean
is_inside (PonderBoard *self, PonderCell cell)
{
  return ponder_cell_is_inside (cell, self->viewport.rows, self->viewport.columns);
}

static void
press (PonderBoard *self, PonderCell cell)
{
  self->cursor = cell;
  self->is_stroking = TRUE;
  if (self->handlers->pressed != NULL)
    self->handlers->pressed (cell, self->data);
}

/* A quick hand skips cells, so this walks to `target` one side at a time. */
static void
drag_to (PonderBoard *self, PonderCell target)
{
  while (!ponder_cell_equal (self->cursor, target))
    {
      int down = target.row - self->cursor.row, right = target.column - self->cursor.column;
      self->cursor = ponder_cell_step (self->cursor, abs (down) > abs (right)
                                                         ? (down > 0 ? PONDER_SOUTH : PONDER_NORTH)
                                                         : (right > 0 ? PONDER_EAST : PONDER_WEST));
      if (self->handlers->dragged != NULL)
        self->handlers->dragged (self->cursor, self->data);
    }
}

static void
release (PonderBoard *self)
{
  if (self->is_stroking && self->handlers->released != NULL)
    self->handlers->released (self->data);
  self->is_stroking = FALSE;
  ponder_board_redraw (self);
}

static void
on_drag_begin (GtkGestureSingle *gesture, double x, double y, PonderBoard *self)
{
  PonderCell cell = ponder_viewport_cell_at (&self->viewport, x, y);

  gtk_widget_grab_focus (self->area);
  self->shows_cursor = FALSE;
  self->grabbed_x = self->viewport.x;
  self->grabbed_y = self->viewport.y;
  if (gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY
      && is_inside (self, cell))
    press (self, cell);
  ponder_board_redraw (self);
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, PonderBoard *self)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  PonderCell cell = ponder_viewport_cell_at (&self->viewport, x + dx, y + dy);
  if (!self->is_stroking)
    move_to (self, self->grabbed_x + dx, self->grabbed_y + dy, self->viewport.size);
  else
    drag_to (self, (PonderCell){ CLAMP (cell.row, 0, self->viewport.rows - 1),
                                 CLAMP (cell.column, 0, self->viewport.columns - 1) });
  ponder_board_redraw (self);
}

static void
move_cursor (PonderBoard *self, PonderHeading heading)
{
  PonderViewport *viewport = &self->viewport;

  if (self->shows_cursor && is_inside (self, ponder_cell_step (self->cursor, heading)))
    self->cursor = ponder_cell_step (self->cursor, heading);
  self->shows_cursor = TRUE;

  double x = ponder_viewport_x (viewport, self->cursor),
         y = ponder_viewport_y (viewport, self->cursor);
  move_to (self,
           viewport->x + fmax (viewport->size, fmin (x, viewport->width - viewport->size)) - x,
           viewport->y + fmax (viewport->size, fmin (y, viewport->height - viewport->size)) - y,
           viewport->size);
}

static gboolean
on_key (PonderBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  /* Ctrl+Enter runs, and Left and Right should then step. */
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    self->shows_cursor &= keyval != GDK_KEY_Return;
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || !is_inside (self, self->cursor))
    return FALSE;

  for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
    if (keyval == arrows[heading]
        && (self->shows_cursor || heading == PONDER_NORTH || heading == PONDER_SOUTH))
      {
        move_cursor (self, heading);
        return TRUE;
      }
  ponder_board_redraw (self);
  if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return)
    {
      self->shows_cursor = TRUE;
      press (self, self->cursor);
      release (self);
      return TRUE;
    }
  if (keyval == GDK_KEY_Escape && self->shows_cursor)
    {
      self->shows_cursor = FALSE;
      return TRUE;
    }
  return self->handlers->typed != NULL && self->handlers->typed (self->cursor, keyval, self->data);
}

static void
on_focus (PonderBoard *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  self->shows_cursor =
      gtk_widget_has_focus (self->area) && gtk_window_get_focus_visible (GTK_WINDOW (window));
  ponder_board_redraw (self);
}

static gboolean
on_tooltip (PonderBoard *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  PonderCell cell = by_keyboard ? self->cursor : ponder_viewport_cell_at (&self->viewport, x, y);
  g_autofree char *text =
      self->handlers->describe != NULL && is_inside (self, cell) && !self->is_stroking
          ? self->handlers->describe (cell, self->data)
          : NULL;
  g_autofree char *shown = text != NULL ? ponder_direction_isolate (text) : NULL;

  gtk_tooltip_set_text (tooltip, shown);
  return text != NULL;
}

static void
dispose (GObject *object)
{
  g_clear_weak_pointer (&PONDER_BOARD (object)->twin);
  G_OBJECT_CLASS (ponder_board_parent_class)->dispose (object);
}

static void
ponder_board_class_init (PonderBoardClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  ponder_zoom_install (GTK_WIDGET_CLASS (class), on_zoom_action);
}

static void
add_controllers (PonderBoard *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (release), self);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->area, scroll);
  gtk_widget_add_controller (self->area, motion);
  gtk_widget_add_controller (self->area, keys);
}

static void
ponder_board_init (PonderBoard *self)
{
  self->viewport.size = 1;
  self->area = ponder_drawing_new ("", draw, self);
  g_object_set (self->area, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, "has-tooltip",
                TRUE, NULL);
  g_signal_connect_swapped (self->area, "notify::has-focus", G_CALLBACK (on_focus), self);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_tooltip), self);
  add_controllers (self);
  adw_bin_set_child (ADW_BIN (self), ponder_zoom_overlay_new (self->area));
}

PonderBoard *
ponder_board_new (const char *name, const PonderBoardHandlers *handlers, gpointer data)
{
  PonderBoard *self = g_object_new (PONDER_TYPE_BOARD, NULL);

  self->handlers = handlers;
  self->data = data;
  ponder_set_accessible_name (self->area, name);
  return self;
}

void
ponder_board_set_size (PonderBoard *self, int rows, int columns)
{
  if (rows != self->viewport.rows || columns != self->viewport.columns)
    {
      self->viewport.rows = rows;
      self->viewport.columns = columns;
      self->viewport = fit (self);
      self->is_zoomed = self->is_stroking = FALSE;
      self->cursor = (PonderCell){ 0, 0 };
    }
  ponder_board_redraw (self);
}

PonderCell
ponder_board_get_size (PonderBoard *self)
{
  return (PonderCell){ self->viewport.rows, self->viewport.columns };
}

void
ponder_board_link (PonderBoard *self, PonderBoard *other)
{
  g_set_weak_pointer (&self->twin, other);
  g_set_weak_pointer (&other->twin, self);
}
