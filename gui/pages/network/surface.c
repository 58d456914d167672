/* The rows as points, over the network's answers: a decision surface, a heat map or a curve. */
#include <math.h>

#include "common/base/numbers.h"
#include "common/problems/network/description.h"
#include "gui/pages/network/picture.h"

#define MOST_POINTS 2000
#define MOST_LABELLED 16
#define MOST_IN_LEGEND 6

typedef struct
{
  cairo_t *cr;
  const PonderPalette *palette;
  const PonderNetworkScene *scene;
  cairo_rectangle_t box;
  const GPtrArray *classes;
  guint n_dimensions;
} Surface;

static PonderColour
colour_class (const PonderPalette *palette, guint class)
{
  const PonderColour colours[] = { palette->blue,   palette->orange, palette->green,
                                   palette->purple, palette->red,    palette->yellow };

  return colours[class % G_N_ELEMENTS (colours)];
}

/* There are five shapes to the six colours, so thirty classes look different. */
static void
draw_mark (const Surface *self, PonderPoint at, double radius, guint shape, PonderColour fill)
{
  static const struct
  {
    int corners;
    double turn, size;
  } shapes[] = {
    { 16, 0, 1 }, { 3, -G_PI_2, 1.35 }, { 4, G_PI_4, 1.25 }, { 4, 0, 1.3 }, { 3, G_PI_2, 1.35 }
  };

  shape %= G_N_ELEMENTS (shapes);
  cairo_new_path (self->cr);
  for (int i = 0; i < shapes[shape].corners; i++)
    {
      double angle = shapes[shape].turn + 2 * G_PI * i / shapes[shape].corners;
      cairo_line_to (self->cr, at.x + radius * shapes[shape].size * cos (angle),
                     at.y + radius * shapes[shape].size * sin (angle));
    }
  cairo_close_path (self->cr);
  ponder_set_colour (self->cr, fill);
  cairo_fill_preserve (self->cr);
  ponder_set_colour_alpha (self->cr, self->palette->text, 0.7);
  cairo_set_line_width (self->cr, 0.9);
  cairo_stroke (self->cr);
}

/* Where a value lies in the span numbered `axis`, from 0 to 1. */
static double
find_share (const Surface *self, gsize axis, double value)
{
  double least = ponder_item (self->scene->span, 2 * axis);

  return (value - least) / (ponder_item (self->scene->span, 2 * axis + 1) - least);
}

static PonderColour
colour_point (const Surface *self, gsize point)
{
  const GByteArray *regions = self->scene->regions;
  double level = self->scene->levels->data[point] / 255.0;

  if (point >= regions->len)
    return ponder_colour_heat (self->palette, 0.8 * (2 * level - 1));
  return ponder_colour_mix (self->palette->surface,
                            colour_class (self->palette, regions->data[point]), 0.36 * level);
}

static void
draw_answers (const Surface *self)
{
  const int columns = PONDER_NETWORK_GRID, rows = (int) self->scene->levels->len / columns;
  guint32 pixels[PONDER_NETWORK_GRID * PONDER_NETWORK_GRID];

  for (gsize point = 0; point < self->scene->levels->len; point++)
    pixels[point] = colour_point (self, point);

  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guint8 *) pixels, CAIRO_FORMAT_RGB24, columns, rows, columns * (int) sizeof *pixels);
  cairo_save (self->cr);
  cairo_translate (self->cr, self->box.x, self->box.y + self->box.height);
  cairo_scale (self->cr, self->box.width / columns, -self->box.height / rows);
  cairo_set_source_surface (self->cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (self->cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (self->cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (self->cr);
  cairo_restore (self->cr);
  cairo_surface_finish (image); /* whoever still needs the pixels now takes a copy */
  cairo_surface_destroy (image);
}

static void
draw_curve (const Surface *self)
{
  const GByteArray *levels = self->scene->levels;

  for (guint i = 0; i < levels->len; i++)
    cairo_line_to (self->cr, self->box.x + self->box.width * (i + 0.5) / levels->len,
                   self->box.y + self->box.height * (1 - levels->data[i] / 255.0));
  ponder_set_colour (self->cr, self->palette->orange);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (self->cr, 3);
  cairo_stroke (self->cr);
}

static void
draw_row (const Surface *self, const double *cells, double radius)
{
  double target = cells[self->n_dimensions];

  /* With one input, each class has a line of its own. */
  double up = self->n_dimensions == 1 && self->classes != NULL ? (target + 0.5) / self->classes->len
                                                               : find_share (self, 1, cells[1]);
  PonderPoint at = { self->box.x + self->box.width * find_share (self, 0, cells[0]),
                     self->box.y + self->box.height * (1 - up) };

  if (self->classes != NULL)
    draw_mark (self, at, radius, (guint) target, colour_class (self->palette, (guint) target));
  else if (self->n_dimensions == 1)
    draw_mark (self, at, radius, 0, self->palette->blue);
  else
    {
      PonderColour fill = ponder_colour_heat (self->palette, 2 * find_share (self, 2, target) - 1);
      gboolean is_labelled = self->scene->sheet->n_rows <= MOST_LABELLED;

      draw_mark (self, at, is_labelled ? 14 : radius, 0, fill);
      ponder_set_colour (self->cr, ponder_colour_ink (fill));
      if (is_labelled)
        ponder_draw_text (self->cr, at.x, at.y, (PonderTextStyle){ 14, 0.5, 24, TRUE },
                          ponder_number_rounded (target, 3).text);
    }
}

/* Numbers the axis across, or the one up, at round values. */
static void
draw_axis (const Surface *self, guint axis)
{
  cairo_rectangle_t box = self->box;
  double least = ponder_item (self->scene->span, 2 * (gsize) axis),
         most = ponder_item (self->scene->span, 2 * (gsize) axis + 1);
  double rough = (most - least) / 5, power = pow (10, floor (log10 (rough)));
  double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
  g_autofree char *name = ponder_sheet_name_column (self->scene->sheet, axis);

  ponder_set_colour (self->cr, self->palette->faint_text);
  for (int i = 0; i < 10 && (ceil (least / step) + i) * step <= most; i++)
    {
      double value = (ceil (least / step) + i) * step + 0.0, share = find_share (self, axis, value);
      PonderDigits digits = ponder_number_rounded (value, 9);

      if (axis == 0)
        ponder_draw_text (self->cr, box.x + share * box.width, box.y + box.height + 11,
                          (PonderTextStyle){ 12, 0.5, box.width / 5 - 6 }, digits.text);
      else
        ponder_draw_text (self->cr, box.x - 5, box.y + (1 - share) * box.height,
                          (PonderTextStyle){ 12, 1, 40 }, digits.text);
    }
  ponder_set_colour (self->cr, self->palette->text);
  if (axis == 0)
    ponder_draw_text (self->cr, box.x + box.width / 2, box.y + box.height + 29,
                      (PonderTextStyle){ 13, 0.5, box.width, TRUE }, name);
  else
    ponder_draw_text (self->cr, box.x - 14, box.y - 13, (PonderTextStyle){ 13, 0, box.width, TRUE },
                      name);
}

static void
draw_legend_item (const Surface *self, guint place, guint count, guint shape, PonderColour fill,
                  const char *name)
{
  double width = MIN (self->box.width / count, 110);
  PonderPoint at = { self->box.x + (self->box.width - count * width) / 2 + place * width + 14,
                     self->box.y + self->box.height + 54 };

  draw_mark (self, at, 5.5, shape, fill);
  ponder_set_colour (self->cr, self->palette->text);
  ponder_draw_text (self->cr, at.x + 12, at.y, (PonderTextStyle){ 13, 0, width - 24 }, name);
}

static void
draw_legend (const Surface *self)
{
  guint n_classes = self->classes != NULL ? MIN (self->classes->len, MOST_IN_LEGEND) : 0;

  for (guint i = 0; i < n_classes; i++)
    draw_legend_item (self, i, n_classes, i, colour_class (self->palette, i),
                      self->classes->pdata[i]);
  for (guint i = 0; self->classes == NULL && self->n_dimensions == 2 && i < 2; i++)
    {
      g_autofree char *name = g_strdup_printf (i == 0 ? _ ("Low %s") : _ ("High %s"),
                                               (const char *) self->scene->output_names->pdata[0]);
      draw_legend_item (self, i, 2, 0, ponder_colour_heat (self->palette, 2.0 * i - 1), name);
    }
}

void
ponder_network_draw_surface (cairo_t *cr, const PonderPalette *palette,
                             const PonderNetworkScene *scene, cairo_rectangle_t box)
{
  const PonderSheet *sheet = scene->sheet;
  Surface self = {
    cr, palette, scene, box, ponder_sheet_classes (sheet), ponder_sheet_count_dimensions (sheet)
  };
  gboolean is_curve = self.n_dimensions == 1 && self.classes == NULL;
  gsize n_points = MIN (sheet->n_rows, MOST_POINTS);
  double radius = CLAMP (box.width / 6 / sqrt ((double) n_points), 2, 6);

  cairo_save (cr);
  ponder_path_rounded (cr, box.x, box.y, box.width, box.height, 6);
  cairo_clip (cr);
  ponder_set_colour (cr, palette->surface);
  cairo_paint (cr);
  if (scene->levels->len > 0 && !is_curve)
    draw_answers (&self);
  for (gsize i = 0; i < n_points; i++)
    draw_row (&self, ponder_sheet_row (sheet, i * sheet->n_rows / n_points), radius);
  if (is_curve)
    draw_curve (&self);
  cairo_restore (cr);

  ponder_path_rounded (cr, box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1, 6);
  ponder_set_colour (cr, palette->line);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  draw_axis (&self, 0);
  if (scene->span->len > 2)
    draw_axis (&self, 1);
  draw_legend (&self);
}
