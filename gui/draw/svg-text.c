/* Each text leaves a speck in the file, so that it later lies over and under the same shapes as it
 * would on screen. */
#include "gui/draw/svg-text.h"

#include "common/base/numbers.h"

#define SPECK "<path [^>]*d=\"M 0.125 0.375 L 0.875 0.125 L 0.375 0.875 [^>]*/>"

static const cairo_user_data_key_t elements_key;

static void
leave_speck (cairo_t *cr)
{
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_reset_clip (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_new_path (cr);
  cairo_move_to (cr, 0.125, 0.375);
  cairo_line_to (cr, 0.875, 0.125);
  cairo_line_to (cr, 0.375, 0.875);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* XML has no way to hold a control character. */
static void
append_escaped (GString *element, const char *text)
{
  g_autoptr (GString) shown = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);
      g_string_append_unichar (
          shown, g_unichar_iscntrl (character) || (character | 1) == 0xffff ? ' ' : character);
    }

  g_autofree char *escaped = g_markup_escape_text (shown->str, -1);
  g_string_append (element, escaped);
}

static void
append_number (GString *element, const char *before, double number)
{
  g_string_append_printf (element, "%s%s", before, ponder_number_rounded (number, 6).text);
}

static void
append_place (GString *element, cairo_t *cr, double x, double y)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  if (matrix.xx == 1 && matrix.yy == 1)
    cairo_matrix_transform_point (&matrix, &x, &y);
  else
    {
      const double terms[] = { matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0 };
      for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
        append_number (element, i == 0 ? " transform=\"matrix(" : " ", terms[i]);
      g_string_append (element, ")\"");
    }
  append_number (element, " x=\"", x);
  append_number (element, "\" y=\"", y);
  g_string_append_c (element, '"');
}

/* The font that it was measured in comes first. */
static void
append_style (GString *element, cairo_t *cr, PangoLayout *layout)
{
  const PangoFontDescription *asked = pango_layout_get_font_description (layout);
  g_autoptr (PangoFont) font = pango_context_load_font (pango_layout_get_context (layout), asked);
  g_autoptr (PangoFontDescription) used = font != NULL ? pango_font_describe (font) : NULL;
  double red = 0, green = 0, blue = 0, alpha = 1;

  g_string_append (element, " font-family=\"");
  append_escaped (element, pango_font_description_get_family (used != NULL ? used : asked));
  append_number (element, ", sans-serif\" font-size=\"",
                 pango_units_to_double (pango_font_description_get_size (asked)));
  if (pango_font_description_get_weight (asked) >= PANGO_WEIGHT_BOLD)
    g_string_append (element, "\" font-weight=\"bold");
  cairo_pattern_get_rgba (cairo_get_source (cr), &red, &green, &blue, &alpha);
  g_string_append_printf (element, "\" fill=\"#%02x%02x%02x", (guint) (255 * red + 0.5),
                          (guint) (255 * green + 0.5), (guint) (255 * blue + 0.5));
  if (alpha < 1)
    append_number (element, "\" fill-opacity=\"", alpha);
  g_string_append_c (element, '"');
}

static void
free_elements (void *elements)
{
  g_queue_free_full (elements, g_free);
}

gboolean
ponder_svg_text_show (cairo_t *cr, double x, double y, double anchor, PangoLayout *layout)
{
  static const char *const anchors[] = { "start", "middle", "end" };
  int side = (int) CLAMP (2 * anchor + 0.5, 0, 2), width;

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_SVG)
    return FALSE;
  if (*pango_layout_get_text (layout) == '\0')
    return TRUE;
  if (cairo_get_user_data (cr, &elements_key) == NULL)
    cairo_set_user_data (cr, &elements_key, g_queue_new (), free_elements);

  GString *element = g_string_new ("<text");
  pango_layout_get_pixel_size (layout, &width, NULL);
  append_place (element, cr, x + side * width / 2.0,
                y + pango_units_to_double (pango_layout_get_baseline (layout)));
  append_style (element, cr, layout);
  g_string_append_printf (element, " text-anchor=\"%s\" xml:space=\"preserve\">", anchors[side]);
  append_escaped (element, pango_layout_get_text (layout));
  g_queue_push_tail (cairo_get_user_data (cr, &elements_key),
                     g_string_free (g_string_append (element, "</text>"), FALSE));
  leave_speck (cr);
  return TRUE;
}

static gboolean
replace_speck (const GMatchInfo *speck, GString *svg, gpointer elements)
{
  g_autofree char *element = g_queue_pop_head (elements);

  g_string_append (svg, element != NULL ? element : "");
  return FALSE;
}

void
ponder_svg_text_put_in (cairo_t *cr, GString *svg)
{
  GQueue *elements = cairo_get_user_data (cr, &elements_key);

  if (elements == NULL)
    return;

  g_autoptr (GRegex) speck = g_regex_new (SPECK, G_REGEX_RAW, 0, NULL);
  g_autofree char *whole = g_regex_replace_eval (speck, svg->str, (gssize) svg->len, 0, 0,
                                                 replace_speck, elements, NULL);
  g_string_assign (svg, whole);
}
