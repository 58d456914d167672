#include "gui/widgets/diagram-editor.h"

#include <math.h>

#include "gui/draw/diagram-picture.h"
#include "gui/draw/shapes.h"
#include "gui/widgets/zoom.h"

#define NONE PONDER_DIAGRAM_NONE
#define ZOOM_STEP 1.3
#define LARGEST_ROOM 120
#define DRAG_THRESHOLD 4
#define KEY_STEP 16
#define EDGE_MARGIN 24

struct _PonderDiagramEditor
{
  AdwBin parent;
  const PonderDiagramHandlers *handlers;
  const guint *tool;
  gpointer data;
  GtkWidget *area, *popover;

  PonderDiagram *diagram;
  PonderDiagramView view; /* fitted again whenever its size is not the area's */
  double fitted_room;

  PonderDiagramPart chosen;
  guint32 cursor; /* the node from which the keys go on, also while one of its edges is chosen */
  guint32 tail;   /* of an edge that is being made */
  PonderPoint pointer, grabbed; /* `grabbed` is where the node or the view was as a drag began */
  gboolean has_dragged, is_keyed;
};

G_DEFINE_FINAL_TYPE (PonderDiagramEditor, ponder_diagram_editor, ADW_TYPE_BIN)

void
ponder_diagram_editor_redraw (PonderDiagramEditor *self)
{
  gtk_widget_queue_draw (self->area);
}

static PonderDiagramView *
get_view (PonderDiagramEditor *self)
{
  double width = gtk_widget_get_width (self->area), height = gtk_widget_get_height (self->area);

  if (self->view.width != width || self->view.height != height)
    {
      self->view = ponder_diagram_view_fit (self->diagram, width, height);
      self->fitted_room = self->view.room;
    }
  return &self->view;
}

static void
fit (PonderDiagramEditor *self)
{
  self->view.width = -1;
  ponder_diagram_editor_redraw (self);
}

static PonderPoint
locate (PonderDiagramEditor *self, guint32 node)
{
  return ponder_diagram_view_box (get_view (self), &self->diagram->nodes[node]).centre;
}

static PonderPoint
keep_in_sight (PonderDiagramEditor *self, PonderPoint spot)
{
  return (PonderPoint){ fmax (EDGE_MARGIN, fmin (spot.x, get_view (self)->width - EDGE_MARGIN)),
                        fmax (EDGE_MARGIN, fmin (spot.y, get_view (self)->height - EDGE_MARGIN)) };
}

static void
move_node (PonderDiagramEditor *self, guint32 node, PonderPoint spot)
{
  PonderPoint place = ponder_diagram_view_unproject (get_view (self), keep_in_sight (self, spot));

  self->diagram->nodes[node].x = place.x;
  self->diagram->nodes[node].y = place.y;
}

static void
choose (PonderDiagramEditor *self, PonderDiagramPart part)
{
  self->chosen = part;
  self->cursor = part.node != NONE   ? part.node
                 : part.edge != NONE ? self->diagram->edges[part.edge].tail
                                     : self->cursor;
  ponder_diagram_editor_redraw (self);
}

static gboolean
is_something (PonderDiagramPart part)
{
  return part.node != NONE || part.edge != NONE;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderDiagramEditor *self = data;

  ponder_diagram_draw (cr, self->diagram, get_view (self), ponder_palette_current (), self->chosen);
  if (self->tail == NONE)
    return;

  PonderPoint from = locate (self, self->tail);
  PonderPoint to = self->is_keyed ? locate (self, self->cursor) : self->pointer;
  ponder_set_colour (cr, ponder_palette_current ()->purple);
  cairo_set_line_width (cr, 3);
  ponder_draw_arrow (cr, from.x, from.y, to.x, to.y, 14);
}

static void
zoom (PonderDiagramEditor *self, double factor, PonderPoint fixed)
{
  PonderDiagramView *view = get_view (self);

  if (factor > 1 ? view->room < LARGEST_ROOM : view->room > self->fitted_room / 2)
    ponder_diagram_view_zoom (view, factor, fixed);
  ponder_diagram_editor_redraw (self);
}

static void
on_zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PonderDiagramEditor *self = PONDER_DIAGRAM_EDITOR (widget);

  if (g_str_has_suffix (name, "-fit"))
    fit (self);
  else
    zoom (self, g_str_has_suffix (name, "-in") ? ZOOM_STEP : 1 / ZOOM_STEP,
          (PonderPoint){ get_view (self)->width / 2, get_view (self)->height / 2 });
}

static void
pan (PonderDiagramEditor *self, double across, double down)
{
  get_view (self)->origin.x += across;
  get_view (self)->origin.y += down;
  ponder_diagram_editor_redraw (self);
}

static gboolean
on_scroll (GtkEventControllerScroll *controller, double dx, double dy, PonderDiagramEditor *self)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));

  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL)
    zoom (self, pow (ZOOM_STEP, -dy), self->pointer);
  else if (state & GDK_CONTROL_MASK)
    zoom (self, pow (ZOOM_STEP, -dy / 20), self->pointer);
  else
    pan (self, -dx, -dy);
  return TRUE;
}

static void
on_motion (PonderDiagramEditor *self, double x, double y)
{
  self->pointer = (PonderPoint){ x, y };
}

static void
connect_to (PonderDiagramEditor *self, guint32 head, PonderPoint spot)
{
  guint32 tail = self->tail;

  self->tail = NONE;
  self->handlers->connected (
      tail, head, ponder_diagram_view_unproject (get_view (self), keep_in_sight (self, spot)),
      self->data);
}

/* What a click, or Space, does with any tool but Connect. */
static void
use_tool (PonderDiagramEditor *self)
{
  if (*self->tool == PONDER_DIAGRAM_ERASE && is_something (self->chosen))
    self->handlers->erased (self->chosen, self->data);
  else if (*self->tool >= PONDER_DIAGRAM_OWN_TOOL && self->chosen.node != NONE)
    self->handlers->used (*self->tool - PONDER_DIAGRAM_OWN_TOOL, self->chosen.node, self->data);
}

static gboolean
is_primary (gpointer gesture)
{
  return gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY;
}

static void
on_drag_begin (GtkGestureDrag *gesture, double x, double y, PonderDiagramEditor *self)
{
  gtk_widget_grab_focus (self->area);
  self->pointer = (PonderPoint){ x, y };
  self->has_dragged = self->is_keyed = FALSE;
  choose (self, is_primary (gesture)
                    ? ponder_diagram_view_find (get_view (self), self->diagram, self->pointer)
                    : PONDER_DIAGRAM_NOTHING);
  self->grabbed =
      self->chosen.node != NONE ? locate (self, self->chosen.node) : get_view (self)->origin;
  self->tail = *self->tool == PONDER_DIAGRAM_CONNECT ? self->chosen.node : NONE;
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, PonderDiagramEditor *self)
{
  PonderPoint spot = { self->grabbed.x + dx, self->grabbed.y + dy };

  self->has_dragged |= hypot (dx, dy) > DRAG_THRESHOLD;
  if (self->has_dragged && self->chosen.node == NONE)
    get_view (self)->origin = spot;
  else if (self->has_dragged && self->tail == NONE)
    move_node (self, self->chosen.node, spot);
  ponder_diagram_editor_redraw (self);
}

static void
on_drag_end (GtkGestureDrag *gesture, double dx, double dy, PonderDiagramEditor *self)
{
  gboolean is_click = !self->has_dragged && is_primary (gesture);

  if (self->tail != NONE && self->has_dragged)
    connect_to (self, ponder_diagram_view_find (get_view (self), self->diagram, self->pointer).node,
                self->pointer);
  else if (self->has_dragged && self->chosen.node != NONE)
    self->handlers->moved (self->data);
  else if (is_click && *self->tool == PONDER_DIAGRAM_CONNECT && !is_something (self->chosen))
    connect_to (self, NONE, self->pointer);
  else if (is_click)
    use_tool (self);
  self->tail = NONE;
  ponder_diagram_editor_redraw (self);
}

static void
on_clicked (PonderDiagramEditor *self, int n_presses)
{
  if (n_presses == 2 && *self->tool <= PONDER_DIAGRAM_CONNECT && is_something (self->chosen))
    self->handlers->opened (self->chosen, self->data);
}

/* The nearest node that way, where to the side counts double. */
static void
move_cursor (PonderDiagramEditor *self, PonderPoint way)
{
  PonderPoint from = locate (self, self->cursor);
  guint32 best = self->cursor;
  double least = INFINITY;

  for (guint32 node = 0; self->is_keyed && node < self->diagram->n_nodes; node++)
    {
      PonderPoint to = locate (self, node);
      double ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
      double effort = ahead + 2 * fabs ((to.x - from.x) * way.y + (to.y - from.y) * way.x);

      if (ahead > 1 && effort < least)
        {
          best = node;
          least = effort;
        }
    }
  self->is_keyed = TRUE;
  choose (self, (PonderDiagramPart){ best, NONE });

  PonderPoint spot = locate (self, best), seen = keep_in_sight (self, spot);
  pan (self, seen.x - spot.x, seen.y - spot.y);
}

static void
choose_next_edge (PonderDiagramEditor *self)
{
  const PonderDiagramEdge *edges = self->diagram->edges;
  guint32 next = self->chosen.edge == NONE ? 0 : self->chosen.edge + 1;

  while (next < self->diagram->n_edges
         && (edges[next].line < 0
             || (edges[next].tail != self->cursor && edges[next].head != self->cursor)))
    next++;
  self->chosen = next < self->diagram->n_edges ? (PonderDiagramPart){ NONE, next }
                                               : (PonderDiagramPart){ self->cursor, NONE };
}

/* The emptiest of eight spots around the cursor. */
static PonderPoint
find_room (PonderDiagramEditor *self)
{
  PonderPoint centre = locate (self, self->cursor), best = centre, scale = get_view (self)->scale;
  double most = 0;

  for (int i = 0; i < 8; i++)
    {
      PonderPoint spot =
          keep_in_sight (self, (PonderPoint){ centre.x + scale.x * cos (i * G_PI_4),
                                              centre.y + scale.y * sin (i * G_PI_4) });
      double room = INFINITY;

      for (guint32 node = 0; node < self->diagram->n_nodes; node++)
        room = fmin (room, hypot (locate (self, node).x - spot.x, locate (self, node).y - spot.y));
      best = room > most + 1 ? spot : best;
      most = fmax (most, room);
    }
  return best;
}

static gboolean
press_arrow (PonderDiagramEditor *self, PonderPoint way, gboolean is_shifted)
{
  PonderPoint spot = locate (self, self->cursor);

  if (is_shifted && self->chosen.node != NONE)
    {
      move_node (self, self->cursor,
                 (PonderPoint){ spot.x + KEY_STEP * way.x, spot.y + KEY_STEP * way.y });
      self->handlers->moved (self->data);
    }
  else if (self->is_keyed || way.x == 0)
    move_cursor (self, way);
  else
    return FALSE;
  return TRUE;
}

static void
press_space (PonderDiagramEditor *self)
{
  if (*self->tool == PONDER_DIAGRAM_MOVE)
    self->handlers->opened (self->chosen, self->data);
  else if (*self->tool != PONDER_DIAGRAM_CONNECT)
    use_tool (self);
  else if (self->tail != NONE)
    connect_to (self, self->cursor, self->pointer);
  else
    {
      self->tail = self->cursor;
      self->is_keyed = TRUE;
    }
}

static void
hide_cursor (PonderDiagramEditor *self)
{
  self->chosen = PONDER_DIAGRAM_NOTHING;
  self->tail = NONE;
  self->is_keyed = FALSE;
}

static gboolean
press_on_part (PonderDiagramEditor *self, guint keyval)
{
  if (keyval == GDK_KEY_space)
    press_space (self);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_F2)
    self->handlers->opened (self->chosen, self->data);
  else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace)
    self->handlers->erased (self->chosen, self->data);
  else if (keyval == GDK_KEY_e)
    choose_next_edge (self);
  else if (keyval == GDK_KEY_n || keyval == GDK_KEY_Insert)
    {
      self->tail = self->cursor;
      connect_to (self, NONE, find_room (self));
    }
  else if (keyval == GDK_KEY_Escape)
    hide_cursor (self);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key (PonderDiagramEditor *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const PonderPoint ways[] = { { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 } };

  ponder_diagram_editor_redraw (self);

  /* Ctrl+Enter runs, and Left and Right should then step. */
  if ((state & GDK_CONTROL_MASK) && keyval == GDK_KEY_Return)
    hide_cursor (self);
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || self->diagram->n_nodes == 0)
    return FALSE;
  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    return press_arrow (self, ways[keyval - GDK_KEY_Left], (state & GDK_SHIFT_MASK) != 0);
  return is_something (self->chosen) && press_on_part (self, gdk_keyval_to_lower (keyval));
}

static void
on_focus (PonderDiagramEditor *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (self->popover == NULL || gtk_widget_get_visible (self->popover) || window == NULL)
    return;
  if (!gtk_widget_is_focus (self->area))
    hide_cursor (self);
  else if (gtk_window_get_focus_visible (GTK_WINDOW (window)) && !is_something (self->chosen)
           && self->diagram->n_nodes > 0)
    move_cursor (self, (PonderPoint){ 0, 0 });
  ponder_diagram_editor_redraw (self);
}

void
ponder_diagram_editor_set (PonderDiagramEditor *self, PonderDiagram *diagram, gboolean keeps_view)
{
  guint32 kept = self->diagram != NULL && self->diagram->n_nodes > 0
                     ? ponder_diagram_find_node (diagram, self->diagram->nodes[self->cursor].key)
                     : NONE;

  gtk_popover_popdown (GTK_POPOVER (self->popover));
  self->diagram = diagram;
  self->cursor = kept != NONE ? kept : self->cursor < diagram->n_nodes ? self->cursor : 0;
  self->tail = NONE;
  self->is_keyed &= diagram->n_nodes > 0;
  self->chosen = (PonderDiagramPart){ self->is_keyed ? self->cursor : NONE, NONE };
  if (!keeps_view)
    fit (self);
  ponder_diagram_editor_redraw (self);
}

void
ponder_diagram_editor_pop_up (PonderDiagramEditor *self, PonderDiagramPart part, GtkWidget *content)
{
  PonderBox box = { .width = 8, .height = 8 };

  if (part.node != NONE)
    box = ponder_diagram_view_box (get_view (self), &self->diagram->nodes[part.node]);
  else
    {
      PonderCurve curve = ponder_diagram_view_curve (get_view (self), self->diagram,
                                                     &self->diagram->edges[part.edge]);
      box.centre = ponder_curve_at (&curve, 0.5);
    }
  box.centre = keep_in_sight (self, box.centre);
  choose (self, part);
  gtk_popover_set_child (GTK_POPOVER (self->popover), content);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                               &(GdkRectangle){ (int) (box.centre.x - box.width / 2),
                                                (int) (box.centre.y - box.height / 2),
                                                (int) box.width, (int) box.height });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
dispose (GObject *object)
{
  g_clear_pointer (&PONDER_DIAGRAM_EDITOR (object)->popover, gtk_widget_unparent);
  G_OBJECT_CLASS (ponder_diagram_editor_parent_class)->dispose (object);
}

static void
ponder_diagram_editor_class_init (PonderDiagramEditorClass *class)
{
  G_OBJECT_CLASS (class)->dispose = dispose;
  ponder_zoom_install (GTK_WIDGET_CLASS (class), on_zoom_action);
}

static void
heed (PonderDiagramEditor *self, gpointer controller, const char *signal, GCallback handler,
      GConnectFlags flags)
{
  g_signal_connect_data (controller, signal, handler, self, NULL, flags);
  gtk_widget_add_controller (self->area, controller);
}

static void
ponder_diagram_editor_init (PonderDiagramEditor *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  hide_cursor (self);
  self->area = ponder_drawing_new ("", draw, self);
  g_object_set (self->area, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, NULL);
  g_signal_connect_swapped (self->area, "notify::has-focus", G_CALLBACK (on_focus), self);
  adw_bin_set_child (ADW_BIN (self), ponder_zoom_overlay_new (self->area));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  heed (self, drag, "drag-end", G_CALLBACK (on_drag_end), 0);
  heed (self, gtk_gesture_click_new (), "released", G_CALLBACK (on_clicked), G_CONNECT_SWAPPED);
  heed (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
        G_CALLBACK (on_scroll), 0);
  heed (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion),
        G_CONNECT_SWAPPED);
  heed (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key),
        G_CONNECT_SWAPPED);

  self->popover = gtk_popover_new ();
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  g_signal_connect_swapped (self->popover, "closed", G_CALLBACK (gtk_widget_grab_focus),
                            self->area);
}

PonderDiagramEditor *
ponder_diagram_editor_new (const char *name, const PonderDiagramHandlers *handlers,
                           const guint *tool, gpointer data)
{
  PonderDiagramEditor *self = g_object_new (PONDER_TYPE_DIAGRAM_EDITOR, NULL);

  self->handlers = handlers;
  self->tool = tool;
  self->data = data;
  ponder_set_accessible_name (self->area, name);
  return self;
}
