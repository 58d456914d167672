#include "gui/pages/cube/brushes.h"

#include "gui/draw/shapes.h"
#include "gui/pages/cube/scene.h"

#define SWATCH_SIDE 24

typedef struct
{
  PonderCubeView *view;
  AdwBin *holder;
  GtkWidget *turning, *colours; /* references */
  guint tool;
  int colour;
} Brushes;

static void
free_brushes (gpointer data)
{
  Brushes *self = data;

  g_object_unref (self->turning);
  g_object_unref (self->colours);
  g_free (self);
}

static int
colour_of (gpointer widget)
{
  return GPOINTER_TO_INT (g_object_get_data (widget, "colour"));
}

static void
on_tool (Brushes *self)
{
  gboolean paints = self->tool == 1;

  adw_bin_set_child (self->holder, paints ? self->colours : self->turning);
  ponder_cube_view_set_brush (self->view, paints ? self->colour : PONDER_CUBE_NO_BRUSH);
}

static void
on_colour (GtkToggleButton *button, Brushes *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->colour = colour_of (button);
  on_tool (self);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  PonderColour fill = ponder_cube_colour (colour_of (area));

  ponder_path_rounded (cr, 0.5, 0.5, width - 1, height - 1, 5);
  ponder_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  ponder_set_colour (cr, PONDER_CUBE_PLASTIC);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  ponder_set_colour (cr, ponder_colour_ink (fill));
  ponder_draw_text (cr, width / 2.0, height / 2.0, (PonderTextStyle){ 13, 0.5, 0, TRUE },
                    (char[]){ ponder_cube_view_get_cube (view)->letters[colour_of (area)], '\0' });
}

static void
add_colour (Brushes *self, int colour, const char *name)
{
  GtkWidget *swatch = ponder_drawing_new (name, draw_swatch, self->view);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", swatch, "group",
                                    gtk_widget_get_first_child (self->colours), "active",
                                    colour == 0, "tooltip-text", name, NULL);

  gtk_widget_set_size_request (swatch, SWATCH_SIDE, SWATCH_SIDE);
  gtk_widget_set_margin_end (button, 3);
  ponder_set_accessible_name (button, name);
  g_object_set_data (G_OBJECT (swatch), "colour", GINT_TO_POINTER (colour));
  g_object_set_data (G_OBJECT (button), "colour", GINT_TO_POINTER (colour));
  g_signal_connect_object (self->view, "changed", G_CALLBACK (gtk_widget_queue_draw), swatch,
                           G_CONNECT_SWAPPED);
  g_signal_connect (button, "toggled", G_CALLBACK (on_colour), self);
  gtk_box_append (GTK_BOX (self->colours), button);
}

GtkWidget *
ponder_cube_brushes_new (PonderCubeView *view, AdwBin *holder, GtkWidget *turning)
{
  static const char *const tools[] = { N_ ("Turn"), N_ ("Paint"), NULL };
  const char *names[] = { _ ("White"),  _ ("Red"),    _ ("Green"),
                          _ ("Yellow"), _ ("Orange"), _ ("Blue") };
  Brushes *self = g_new (Brushes, 1);

  *self = (Brushes){ view, holder, g_object_ref_sink (turning),
                     g_object_ref_sink (ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 0, 0)) };
  for (int colour = 0; colour < PONDER_CUBE_N_FACES; colour++)
    add_colour (self, colour, names[colour]);
  gtk_box_append (GTK_BOX (self->colours),
                  g_object_new (GTK_TYPE_LABEL, "label",
                                _ ("Click facelets, or type their letters"), "ellipsize",
                                PANGO_ELLIPSIZE_END, "margin-start", 10, "css-classes",
                                (const char *[]){ "note", NULL }, NULL));

  GtkWidget *buttons = ponder_tools_new (tools, &self->tool);
  g_object_set_data_full (G_OBJECT (buttons), "brushes", self, free_brushes);
  g_signal_connect_swapped (gtk_widget_get_first_child (buttons), "toggled", G_CALLBACK (on_tool),
                            self);
  g_signal_connect_swapped (gtk_widget_get_last_child (buttons), "toggled", G_CALLBACK (on_tool),
                            self);
  on_tool (self);
  return buttons;
}
