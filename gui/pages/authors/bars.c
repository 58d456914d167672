#include "gui/pages/authors/bars.h"

#include <math.h>

#include "common/base/numbers.h"
#include "gui/draw/shapes.h"

#define BADGE_SIZE 20
#define BAR_HEIGHT 14

/* In pixels, since a bold row's characters are wider, and its bar would be shorter. */
#define PERCENTAGE_WIDTH 58

typedef struct
{
  guint author;
  double share;
} Mark;

PonderColour
ponder_author_colour (const PonderPalette *palette, guint author)
{
  const PonderColour colours[] = { palette->blue,   palette->orange, palette->green,
                                   palette->purple, palette->red,    palette->yellow };

  return author == PONDER_NO_AUTHOR ? palette->faint_text
                                    : colours[author % G_N_ELEMENTS (colours)];
}

static GtkWidget *
make_drawing (const char *name, GtkDrawingAreaDrawFunc draw, Mark mark, int width, int height)
{
  Mark *kept = g_memdup2 (&mark, sizeof mark);
  GtkWidget *area = ponder_drawing_new (name, draw, kept);

  g_object_set_data_full (G_OBJECT (area), "mark", kept, g_free);
  g_object_set (area, "content-width", width, "content-height", height, "valign", GTK_ALIGN_CENTER,
                "halign", width == height ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL, NULL);
  return area;
}

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  guint author = ((Mark *) data)->author;
  PonderColour colour = ponder_author_colour (ponder_palette_current (), author);

  ponder_set_colour (cr, colour);
  ponder_path_circle (cr, width / 2.0, height / 2.0, BADGE_SIZE / 2.0);
  cairo_fill (cr);
  ponder_set_colour (cr, ponder_colour_ink (colour));
  ponder_draw_text (cr, width / 2.0, height / 2.0,
                    (PonderTextStyle){ 12, 0.5, BADGE_SIZE - 4, TRUE },
                    ponder_number (author + 1).text);
}

GtkWidget *
ponder_author_badge_new (guint author)
{
  return make_drawing (ponder_number (author + 1).text, draw_badge, (Mark){ author }, BADGE_SIZE,
                       BADGE_SIZE);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Mark *mark = data;

  ponder_path_rounded (cr, 0, 0, width, height, 4);
  cairo_clip (cr);
  ponder_set_colour_alpha (cr, ponder_palette_current ()->text, 0.09);
  cairo_paint (cr);
  ponder_set_colour (cr, ponder_author_colour (ponder_palette_current (), mark->author));
  cairo_rectangle (cr, 0, 0, width * fmax (mark->share, 0), height);
  cairo_fill (cr);
}

GtkWidget *
ponder_name_label_new (const char *text, int max_characters)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", max_characters, NULL);
}

GtkWidget *
ponder_bar_row_new (const char *name, double share, guint author, gboolean is_bold,
                    GtkSizeGroup *column)
{
  GtkWidget *row = ponder_box_new (GTK_ORIENTATION_HORIZONTAL, 8, 0);
  GtkWidget *label = ponder_name_label_new (name, 18);
  GtkWidget *bar = make_drawing (name, draw_bar, (Mark){ author, share }, 30, BAR_HEIGHT);
  g_autofree char *percentage =
      g_strdup_printf (_ ("%s%%"), ponder_number_fixed (100 * share, 1).text);

  gtk_size_group_add_widget (column, label);
  gtk_widget_set_hexpand (bar, TRUE);
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (row), bar);
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "label", isnan (share) ? "—" : percentage,
                                "width-request", PERCENTAGE_WIDTH, "xalign", 1.0, NULL));
  gtk_widget_add_css_class (row, "numeric");
  if (is_bold)
    gtk_widget_add_css_class (row, "heading");
  return row;
}

GtkWidget *
ponder_face_button_new (const char *name, GtkWidget *face)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_GROUP, "child", face, NULL);

  gtk_widget_set_halign (gtk_widget_get_parent (face), GTK_ALIGN_FILL);
  ponder_set_accessible_name (gtk_widget_get_first_child (button), name);
  return button;
}
