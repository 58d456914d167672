#include "gui/pages/cube/learning-bars.h"

#include <math.h>

#include "common/base/numbers.h"
#include "gui/draw/shapes.h"

#define LABEL_HEIGHT 16
#define LABEL_SIZE 10.5
#define NARROWEST_LABEL 19
#define NAME_WIDTH 30
#define PERCENT_WIDTH 48
#define BAR_HEIGHT 10
#define PRINTED_WIDTH 400
#define PRINTED_HEIGHT 240
#define PRINTED_ZOOM 1.5

void
ponder_cube_read_rates (GArray *rates, JsonArray *depths)
{
  for (guint i = 0; i < ponder_json_length (depths); i++)
    {
      JsonObject *row = ponder_node_object (json_array_get_element (depths, i));
      PonderCubeRate rate = { (int) ponder_json_integer (row, "depth", 0),
                              ponder_json_number (row, "solved_rate", 0) };
      g_array_append_val (rates, rate);
    }
}

void
ponder_cube_draw_rates (const PonderCubeRate *rates, guint count, cairo_t *cr,
                        const PonderPalette *palette, double width, double height)
{
  double pitch = width / MAX (count, 1), floor = height - LABEL_HEIGHT,
         tallest = floor - LABEL_HEIGHT;
  guint stride = (guint) ceil (NARROWEST_LABEL / pitch);
  double thickness = MIN (0.76 * pitch, 40);
  PonderTextStyle style = { LABEL_SIZE, 0.5, stride * pitch - 1 };

  for (guint i = 0; i < count; i++)
    {
      double x = (i + 0.5) * pitch, top = floor - rates[i].rate * tallest;

      ponder_set_colour (cr, ponder_colour_mix (palette->surface, palette->line, 0.6));
      cairo_rectangle (cr, x - thickness / 2, LABEL_HEIGHT, thickness, tallest);
      cairo_fill (cr);
      ponder_set_colour (cr, palette->blue);
      cairo_rectangle (cr, x - thickness / 2, top, thickness, floor - top);
      cairo_fill (cr);
      if (i % stride != stride / 2)
        continue;

      ponder_set_colour (cr, palette->text);
      ponder_draw_text (cr, x, LABEL_HEIGHT / 2.0, style,
                        ponder_number_fixed (100 * rates[i].rate, 0).text);
      ponder_set_colour (cr, palette->faint_text);
      ponder_draw_text (cr, x, height - LABEL_HEIGHT / 2.0, style,
                        ponder_number (rates[i].depth).text);
    }
}

void
ponder_cube_print_rates (PonderPaper *paper, const GArray *rates)
{
  cairo_t *cr = ponder_paper_begin (paper, PRINTED_ZOOM * PRINTED_WIDTH,
                                    PRINTED_ZOOM * (PRINTED_HEIGHT + 2 * LABEL_HEIGHT));

  cairo_scale (cr, PRINTED_ZOOM, PRINTED_ZOOM);
  ponder_set_colour (cr, paper->palette->text);
  ponder_draw_text (cr, PRINTED_WIDTH / 2.0, LABEL_HEIGHT, (PonderTextStyle){ 12, 0.5, 0, TRUE },
                    _ ("Percent solved, by depth of scramble"));
  cairo_translate (cr, 0, 2 * LABEL_HEIGHT);
  ponder_cube_draw_rates (&g_array_index (rates, PonderCubeRate, 0), rates->len, cr, paper->palette,
                          PRINTED_WIDTH, PRINTED_HEIGHT);
}

void
ponder_cube_draw_chance (const char *move, double probability, cairo_t *cr,
                         const PonderPalette *palette, double width, double height)
{
  g_autofree char *percent =
      g_strconcat (ponder_number_fixed (100 * probability, 1).text, "%", NULL);
  double length = width - NAME_WIDTH - PERCENT_WIDTH - 6, top = (height - BAR_HEIGHT) / 2;

  ponder_set_colour (cr, palette->text);
  ponder_draw_text (cr, 0, height / 2, (PonderTextStyle){ 15, .is_bold = TRUE }, move);
  ponder_draw_text (cr, width, height / 2, (PonderTextStyle){ 13, 1, PERCENT_WIDTH }, percent);
  ponder_set_colour (cr, ponder_colour_mix (palette->surface, palette->line, 0.6));
  cairo_rectangle (cr, NAME_WIDTH, top, length, BAR_HEIGHT);
  cairo_fill (cr);
  ponder_set_colour (cr, palette->blue);
  cairo_rectangle (cr, NAME_WIDTH, top, length * probability, BAR_HEIGHT);
  cairo_fill (cr);
}
