/* The network: a column of units for each layer, and a line for each weight. */
#include <math.h>

#include "common/base/numbers.h"
#include "gui/pages/network/picture.h"

#define HEADING_HEIGHT 26
#define LEGEND_HEIGHT 30
#define WIDEST_GAP 64
#define NAME_SIZE 13
#define N_SHADES 8 /* lines of one shade are stroked together */

typedef struct
{
  cairo_t *cr;
  const PonderPalette *palette;
  const PonderNetworkScene *scene;
  cairo_rectangle_t box; /* of the units' centres */
} Diagram;

static guint
count_shown (const Diagram *self, guint layer)
{
  return (guint) ponder_item (self->scene->shown, layer);
}

static gboolean
is_cut (const Diagram *self, guint layer)
{
  return ponder_item (self->scene->layers, layer) > count_shown (self, layer);
}

static double
find_gap (const Diagram *self, guint layer)
{
  return MIN (WIDEST_GAP, self->box.height / (count_shown (self, layer) + is_cut (self, layer)));
}

static PonderPoint
place_unit (const Diagram *self, guint layer, guint unit)
{
  double middle = (count_shown (self, layer) + is_cut (self, layer) - 1) / 2.0;

  return (PonderPoint){ self->box.x + self->box.width * layer / (self->scene->layers->len - 1),
                        self->box.y + self->box.height / 2
                            + (unit - middle) * find_gap (self, layer) };
}

/* Strokes the weights of one sign, whose size as a share of the layer's largest is of one shade. */
static void
draw_shade (const Diagram *self, guint layer, gsize first, double largest, int shade, int sign)
{
  guint n_from = count_shown (self, layer), n_to = count_shown (self, layer + 1);
  double strength = (shade + 1.0) / N_SHADES,
         crowding = CLAMP (9 / sqrt (n_from * n_to), 0.35, 1.2);

  for (guint i = 0; i < n_from * n_to; i++)
    {
      double weight = ponder_item (self->scene->weights, first + i);
      if (weight * sign <= 0
          || (int) MIN (fabs (weight) / largest * N_SHADES, N_SHADES - 1) != shade)
        continue;

      PonderPoint from = place_unit (self, layer, i / n_to),
                  to = place_unit (self, layer + 1, i % n_to);
      cairo_move_to (self->cr, from.x, from.y);
      cairo_line_to (self->cr, to.x, to.y);
    }
  ponder_set_colour_alpha (self->cr, sign > 0 ? self->palette->blue : self->palette->orange,
                           MIN (1, strength * (0.45 + crowding / 2)));
  cairo_set_line_width (self->cr, 0.6 + 3.2 * strength * crowding);
  cairo_set_dash (self->cr, (const double[]){ 7, 3 }, sign > 0 ? 0 : 2, 0);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

static void
draw_plan (const Diagram *self, guint layer)
{
  guint n_from = count_shown (self, layer), n_to = count_shown (self, layer + 1);

  ponder_set_colour_alpha (self->cr, self->palette->faint_text,
                           CLAMP (3 / sqrt (n_from * n_to), 0.08, 0.6));
  cairo_set_line_width (self->cr, 1);
  for (guint i = 0; i < n_from * n_to; i++)
    {
      PonderPoint from = place_unit (self, layer, i / n_to),
                  to = place_unit (self, layer + 1, i % n_to);
      cairo_move_to (self->cr, from.x, from.y);
      cairo_line_to (self->cr, to.x, to.y);
      if (i % n_to + 1 == n_to)
        cairo_stroke (self->cr);
    }
}

static void
draw_links (const Diagram *self)
{
  const GArray *weights = self->scene->weights;
  gsize first = 0;

  for (guint layer = 0; layer + 1 < self->scene->layers->len; layer++)
    {
      gsize count = (gsize) count_shown (self, layer) * count_shown (self, layer + 1);
      double largest = 0;

      for (gsize i = first; i < first + count; i++)
        largest = fmax (largest, fabs (ponder_item (weights, i)));
      if (weights->len == 0)
        draw_plan (self, layer);
      for (int shade = 0; largest > 0 && shade < 2 * N_SHADES; shade++)
        draw_shade (self, layer, first, largest, shade / 2, shade % 2 == 0 ? -1 : 1);
      first += count;
    }
}

/* `names` may be NULL. They stand on the `side` of -1 for the left, or 1 for the right. */
static void
draw_units (const Diagram *self, guint layer, const GPtrArray *names, int side, double name_width)
{
  cairo_t *cr = self->cr;
  double gap = find_gap (self, layer), spacing = self->box.width / (self->scene->layers->len - 1);
  double radius = MIN (MIN (0.36 * gap, 11), spacing / 4);
  PonderTextStyle style = { MIN (NAME_SIZE, 0.85 * gap), side < 0 ? 1 : 0, name_width };

  cairo_set_line_width (cr, radius > 6 ? 1.5 : 1);
  for (guint unit = 0; unit < count_shown (self, layer); unit++)
    {
      PonderPoint at = place_unit (self, layer, unit);

      ponder_path_circle (cr, at.x, at.y, radius);
      ponder_set_colour (cr, self->palette->surface);
      cairo_fill_preserve (cr);
      ponder_set_colour (cr, self->palette->text);
      cairo_stroke (cr);
      if (names != NULL && unit < names->len)
        ponder_draw_text (cr, at.x + side * (radius + 4), at.y, style, names->pdata[unit]);
    }

  PonderPoint top = place_unit (self, layer, 0),
              end = place_unit (self, layer, count_shown (self, layer));
  if (is_cut (self, layer))
    ponder_draw_text (cr, end.x, end.y + 2, (PonderTextStyle){ 14, 0.5, 0, TRUE }, "⋮");
  if (names == NULL || is_cut (self, layer))
    ponder_draw_text (cr, top.x, top.y - radius - 13, (PonderTextStyle){ 14, 0.5, spacing, TRUE },
                      ponder_number_brief (ponder_item (self->scene->layers, layer)).text);
}

static double
measure_names (cairo_t *cr, const GPtrArray *names, double shown, double most)
{
  double widest = 0;

  for (guint i = 0; i < MIN (names->len, (guint) shown); i++)
    widest =
        MAX (widest, ponder_measure_text (cr, (PonderTextStyle){ NAME_SIZE }, names->pdata[i]));
  return MIN (widest, most);
}

static void
draw_legend (const Diagram *self, cairo_rectangle_t box)
{
  cairo_t *cr = self->cr;
  double y = box.y + box.height - 8, half = MIN (box.width / 2, 150);

  ponder_set_colour (cr, self->palette->faint_text);
  if (self->scene->weights->len == 0)
    {
      ponder_draw_text (cr, box.x + box.width / 2, y, (PonderTextStyle){ 12, 0.5, box.width },
                        _ ("Not trained yet"));
      return;
    }
  for (int i = 0; i < 2; i++)
    {
      double x = box.x + box.width / 2 - half + i * half + 4;

      ponder_set_colour (cr, self->palette->faint_text);
      ponder_draw_text (cr, x + 32, y, (PonderTextStyle){ 12, 0, half - 38 },
                        i == 0 ? _ ("Weight > 0") : _ ("Weight < 0"));
      ponder_set_colour (cr, i == 0 ? self->palette->blue : self->palette->orange);
      cairo_set_dash (cr, (const double[]){ 7, 3 }, 2 * i, 0);
      cairo_set_line_width (cr, 3);
      cairo_move_to (cr, x, y);
      cairo_line_to (cr, x + 27, y);
      cairo_stroke (cr);
    }
  cairo_set_dash (cr, NULL, 0, 0);
}

void
ponder_network_draw_diagram (cairo_t *cr, const PonderPalette *palette,
                             const PonderNetworkScene *scene, cairo_rectangle_t box)
{
  if (scene->layers->len < 2)
    return;

  guint last = scene->layers->len - 1;
  double left =
      measure_names (cr, scene->input_names, ponder_item (scene->shown, 0), box.width / 4);
  double right =
      measure_names (cr, scene->output_names, ponder_item (scene->shown, last), box.width / 4);
  Diagram self = { cr,
                   palette,
                   scene,
                   { box.x + left + 15, box.y + HEADING_HEIGHT, box.width - left - right - 30,
                     box.height - HEADING_HEIGHT - LEGEND_HEIGHT } };

  draw_links (&self);
  draw_units (&self, 0, scene->input_names, -1, left);
  for (guint layer = 1; layer < last; layer++)
    draw_units (&self, layer, NULL, 0, 0);
  draw_units (&self, last, scene->output_names, 1, right);
  draw_legend (&self, box);
}
