#include "gui/draw/shapes.h"

#include <math.h>
#include <pango/pangocairo.h>

static PangoLayout *
lay_out (cairo_t *cr, PonderTextStyle style, const char *text, PangoRectangle *extents)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (
      style.is_bold ? "Cantarell, Sans Bold" : "Cantarell, Sans");

  pango_font_description_set_absolute_size (font, MAX (1, round (style.size)) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, extents);
  if (style.max_width > 0 && extents->width > style.max_width)
    {
      pango_font_description_set_absolute_size (
          font, MAX (1, floor (style.size * style.max_width / extents->width)) * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_extents (layout, NULL, extents);
    }
  return layout;
}

double
ponder_measure_text (cairo_t *cr, PonderTextStyle style, const char *text)
{
  PangoRectangle extents;

  g_object_unref (lay_out (cr, style, text, &extents));
  return extents.width;
}

double
ponder_draw_text (cairo_t *cr, double x, double y, PonderTextStyle style, const char *text)
{
  PangoRectangle extents;
  g_autoptr (PangoLayout) layout = lay_out (cr, style, text, &extents);

  cairo_move_to (cr, round (x - style.anchor * extents.width), round (y - extents.height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return extents.width;
}

void
ponder_draw_arrow (cairo_t *cr, double from_x, double from_y, double to_x, double to_y, double head)
{
  cairo_save (cr);
  cairo_translate (cr, to_x, to_y);
  cairo_rotate (cr, atan2 (to_y - from_y, to_x - from_x));
  cairo_move_to (cr, -hypot (to_x - from_x, to_y - from_y), 0);
  cairo_line_to (cr, -0.8 * head, 0);
  cairo_stroke (cr);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, -head, 0.55 * head);
  cairo_line_to (cr, -head, -0.55 * head);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
ponder_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
ponder_path_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}
