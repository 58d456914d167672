#include "gui/widgets/print.h"

#include "gui/draw/shapes.h"

#define LABEL_SIZE 14

static void
list_parts (GtkWidget *widget, GPtrArray *parts)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_BUTTON (widget))
    return;
  if (GTK_IS_DRAWING_AREA (widget) || gtk_widget_has_css_class (widget, "printed"))
    g_ptr_array_add (parts, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_parts (child, parts);
}

gboolean
ponder_widget_has_drawing (GtkWidget *widget)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  list_parts (widget, parts);
  return parts->len > 0;
}

static void
print_label (GtkWidget *label, const PonderPaper *paper)
{
  g_auto (GStrv) lines = g_strsplit (gtk_label_get_text (GTK_LABEL (label)), "\n", -1);
  double width = gtk_widget_get_width (label);

  ponder_set_colour (paper->cr, paper->palette->text);
  for (guint i = 0; lines[i] != NULL; i++)
    ponder_draw_text (paper->cr, width / 2,
                      (i + 0.5) * gtk_widget_get_height (label) / g_strv_length (lines),
                      (PonderTextStyle){ LABEL_SIZE, 0.5, width, TRUE }, lines[i]);
}

void
ponder_widget_print (GtkWidget *widget, PonderPaper *paper)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  cairo_t *cr =
      ponder_paper_begin (paper, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  list_parts (widget, parts);
  for (guint i = 0; i < parts->len; i++)
    {
      GtkWidget *part = parts->pdata[i];
      double x = 0, y = 0;

      gtk_widget_translate_coordinates (part, widget, 0, 0, &x, &y);
      cairo_save (cr);
      cairo_translate (cr, x, y);
      cairo_rectangle (cr, 0, 0, gtk_widget_get_width (part), gtk_widget_get_height (part));
      cairo_clip (cr);
      if (GTK_IS_LABEL (part))
        print_label (part, paper);
      else
        ponder_drawing_draw (part, cr, paper->palette);
      cairo_restore (cr);
    }
}
