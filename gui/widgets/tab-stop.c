#include "gui/widgets/tab-stop.h"

#define PONDER_TYPE_TAB_STOP (ponder_tab_stop_get_type ())
G_DECLARE_FINAL_TYPE (PonderTabStop, ponder_tab_stop, PONDER, TAB_STOP, AdwBin)

struct _PonderTabStop
{
  AdwBin parent;
};

G_DEFINE_FINAL_TYPE (PonderTabStop, ponder_tab_stop, ADW_TYPE_BIN)

static GtkWidget *
find_focused_row (GtkWidget *widget)
{
  while (widget != NULL && !GTK_IS_LIST_BOX (widget) && !GTK_IS_LIST_VIEW (widget))
    widget = gtk_widget_get_focus_child (widget);
  return widget != NULL ? gtk_widget_get_focus_child (widget) : NULL;
}

static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *row = find_focused_row (widget);

  if (row != NULL && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return gtk_widget_child_focus (row, direction);
  return GTK_WIDGET_CLASS (ponder_tab_stop_parent_class)->focus (widget, direction);
}

static void
ponder_tab_stop_class_init (PonderTabStopClass *class)
{
  GTK_WIDGET_CLASS (class)->focus = focus;
}

static void
ponder_tab_stop_init (PonderTabStop *self)
{
}

GtkWidget *
ponder_tab_stop_new (GtkWidget *list, GtkPolicyType sideways)
{
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", sideways, NULL);

  return g_object_new (PONDER_TYPE_TAB_STOP, "child", scroller, "vexpand", TRUE, NULL);
}
