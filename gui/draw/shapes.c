#include "gui/draw/shapes.h"

#include <math.h>

#include "gui/draw/svg-text.h"

static PangoLayout *
lay_out (cairo_t *cr, PonderTextStyle style, const char *text, PangoRectangle *extents)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (
      style.is_bold ? "Cantarell, Sans Bold" : "Cantarell, Sans");

  pango_font_description_set_absolute_size (font, MAX (1, round (style.size)) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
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

  x = round (x - style.anchor * extents.width);
  y = round (y - extents.height / 2.0);
  cairo_move_to (cr, x, y);
  if (!ponder_svg_text_show (cr, x, y, style.anchor, layout))
    pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return extents.width;
}

GStrv
ponder_wrap_text (cairo_t *cr, PonderTextStyle style, const char *text)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit_set (text, " \n", -1);
  g_autoptr (GString) line = g_string_new (NULL);
  double room = style.max_width;

  style.max_width = 0;
  for (char **word = words; *word != NULL; word++)
    {
      gsize before = line->len;

      g_string_append_printf (line, "%s%s", before > 0 ? " " : "", *word);
      if (before == 0 || ponder_measure_text (cr, style, line->str) <= room)
        continue;
      g_strv_builder_add (lines, g_string_truncate (line, before)->str);
      g_string_assign (line, *word);
    }
  if (line->len > 0)
    g_strv_builder_add (lines, line->str);
  return g_strv_builder_end (lines);
}

void
ponder_draw_fault (cairo_t *cr, const PonderPalette *palette, double x, double y, double radius)
{
  double reach = 0.4 * radius;

  cairo_save (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, radius / 4);
  ponder_path_circle (cr, x, y, radius);
  ponder_set_colour (cr, palette->surface);
  cairo_stroke_preserve (cr);
  ponder_set_colour (cr, palette->red);
  cairo_fill (cr);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, x - reach, y - side * reach);
      cairo_line_to (cr, x + reach, y + side * reach);
    }
  ponder_set_colour (cr, ponder_colour_ink (palette->red));
  cairo_stroke (cr);
  cairo_restore (cr);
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
