#include "gui/widgets/wrap.h"

#define SPACING 6

static int
natural_size (GtkWidget *widget, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (widget, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static int
largest_size (GtkWidget *box, GtkOrientation orientation)
{
  int largest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    largest = MAX (largest, natural_size (child, orientation));
  return largest;
}

/* Gives the size of the lines, and with `places` puts the children there. The last may expand. */
static GtkRequisition
flow (GtkWidget *box, int width, gboolean places)
{
  GtkAllocation at = { .height = largest_size (box, GTK_ORIENTATION_VERTICAL) };
  int used = 0, widest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (!gtk_widget_should_layout (child))
        continue;
      at.width = natural_size (child, GTK_ORIENTATION_HORIZONTAL);
      if (used > 0 && used + at.width > width)
        {
          used = 0;
          at.y += at.height + SPACING;
        }
      if (places && gtk_widget_get_next_sibling (child) == NULL && gtk_widget_get_hexpand (child))
        at.width = MAX (at.width, width - used);
      at.x = gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL ? width - used - at.width : used;
      if (places)
        gtk_widget_size_allocate (child, &at, -1);
      widest = MAX (widest, used + at.width);
      used += at.width + SPACING;
    }
  return (GtkRequisition){ widest, at.y + at.height };
}

static GtkSizeRequestMode
request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = flow (box, for_size < 0 ? G_MAXINT : for_size, FALSE).height;
  else
    {
      *minimum = largest_size (box, orientation);
      *natural = flow (box, G_MAXINT, FALSE).width;
    }
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  flow (box, width, TRUE);
}

void
ponder_wrap_children (GtkWidget *box)
{
  gtk_widget_set_layout_manager (box, gtk_custom_layout_new (request_mode, measure, allocate));
}
