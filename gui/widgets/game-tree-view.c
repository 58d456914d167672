#include "gui/widgets/game-tree-view.h"

struct _PonderGameTreeView
{
  AdwBin parent;
  GtkWidget *area;
  PonderTreePicture picture;
  PonderTreeLayout layout; /* as last drawn */
};

G_DEFINE_FINAL_TYPE (PonderGameTreeView, ponder_game_tree_view, ADW_TYPE_BIN)

static guint selected_signal;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderGameTreeView *self = data;

  ponder_tree_layout_clear (&self->layout);
  self->layout = ponder_tree_picture_lay_out (&self->picture, width, height);
  ponder_tree_picture_draw (&self->picture, &self->layout, cr, ponder_palette_current ());
}

void
ponder_game_tree_view_select (PonderGameTreeView *self, guint node)
{
  gtk_widget_queue_draw (self->area);
  if (node == self->picture.selected)
    return;
  self->picture.selected = node;
  g_signal_emit (self, selected_signal, 0);
}

void
ponder_game_tree_view_set_tree (PonderGameTreeView *self, PonderGameTree *tree)
{
  ponder_tree_layout_clear (&self->layout);
  ponder_game_tree_free (self->picture.tree);
  self->picture.tree = tree;
  ponder_game_tree_view_show_step (self, 0);
}

void
ponder_game_tree_view_show_step (PonderGameTreeView *self, guint step)
{
  self->picture.step = step;
  ponder_game_tree_view_select (self, PONDER_NO_NODE);
}

const PonderTreePicture *
ponder_game_tree_view_picture (PonderGameTreeView *self)
{
  return &self->picture;
}

static void
on_pressed (PonderGameTreeView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (self->area);
  ponder_game_tree_view_select (self, ponder_tree_layout_find (&self->layout, x, y));
}

/* Where an arrow leads from the selected node, or PONDER_NO_NODE. */
static guint
find_neighbour (const PonderTreePicture *picture, guint keyval)
{
  PonderGameNode node = *ponder_game_tree_node (picture->tree, picture->selected);
  guint place = keyval == GDK_KEY_Left ? node.place - 1 : node.place + 1;

  if (keyval == GDK_KEY_Down)
    return ponder_game_tree_descend (picture->tree, picture->selected, picture->step);
  if (keyval == GDK_KEY_Up || node.parent == PONDER_NO_NODE)
    return node.parent;
  return place < ponder_game_tree_node (picture->tree, node.parent)->n_children
             ? ponder_game_tree_child (picture->tree, node.parent, place)
             : PONDER_NO_NODE;
}

static gboolean
on_key (PonderGameTreeView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean has_selection = self->picture.selected != PONDER_NO_NODE;
  gboolean is_arrow = keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
      || !(has_selection ? is_arrow || keyval == GDK_KEY_Escape : keyval == GDK_KEY_Down))
    return FALSE;

  guint node = !has_selection ? 0
               : is_arrow     ? find_neighbour (&self->picture, keyval)
                              : PONDER_NO_NODE;
  if (node != PONDER_NO_NODE || !is_arrow)
    ponder_game_tree_view_select (self, node);
  return TRUE;
}

/* The keyboard's focus shows as a selection. */
static void
on_focus (PonderGameTreeView *self)
{
  if (gtk_widget_has_focus (self->area) && self->picture.selected == PONDER_NO_NODE
      && gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (self->area))))
    ponder_game_tree_view_select (self, 0);
}

static gboolean
on_tooltip (PonderGameTreeView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const PonderTreePicture *picture = &self->picture;
  guint index = by_keyboard ? picture->selected : ponder_tree_layout_find (&self->layout, x, y);

  if (index == PONDER_NO_NODE)
    return FALSE;

  const PonderGameNode *node = ponder_game_tree_node (picture->tree, index);
  PonderStanding standing = ponder_game_tree_standing (picture->tree, index, picture->step);
  PonderDigits value = ponder_tree_picture_name_value (picture, index);
  g_autoptr (GString) text =
      g_string_new (picture->style.name_node (picture->tree, index, picture->style.data).text);

  if (*value.text != '\0')
    g_string_append_printf (text, ": %s", value.text);
  if (ponder_game_tree_is_pruned (picture->tree, index, picture->step))
    g_string_append_printf (text, "\n%s", _ ("Never looked at"));
  else if (picture->tree->prunes && node->n_children > 0 && node->entered <= picture->step)
    g_string_append_printf (text, "\nα = %s, β = %s",
                            ponder_name_bound (standing.alpha, picture->style.name_value).text,
                            ponder_name_bound (standing.beta, picture->style.name_value).text);
  gtk_tooltip_set_text (tooltip, text->str);
  return TRUE;
}

static void
finalize (GObject *object)
{
  ponder_tree_layout_clear (&PONDER_GAME_TREE_VIEW (object)->layout);
  ponder_game_tree_free (PONDER_GAME_TREE_VIEW (object)->picture.tree);
  G_OBJECT_CLASS (ponder_game_tree_view_parent_class)->finalize (object);
}

static void
ponder_game_tree_view_class_init (PonderGameTreeViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  selected_signal = g_signal_new ("selected", PONDER_TYPE_GAME_TREE_VIEW, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ponder_game_tree_view_init (PonderGameTreeView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->picture = (PonderTreePicture){ ponder_game_tree_new (FALSE), .selected = PONDER_NO_NODE };
  self->area = ponder_drawing_new (_ ("Game tree"), draw, self);
  g_object_set (self->area, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, "has-tooltip",
                TRUE, NULL);
  g_signal_connect_swapped (self->area, "notify::has-focus", G_CALLBACK (on_focus), self);
  g_signal_connect_swapped (self->area, "query-tooltip", G_CALLBACK (on_tooltip), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (self->area, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (self->area, keys);
  adw_bin_set_child (ADW_BIN (self), self->area);
}

PonderGameTreeView *
ponder_game_tree_view_new (PonderTreeStyle style)
{
  PonderGameTreeView *self = g_object_new (PONDER_TYPE_GAME_TREE_VIEW, NULL);

  self->picture.style = style;
  return self;
}
