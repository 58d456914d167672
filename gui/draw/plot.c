#include "gui/draw/plot.h"

#include <math.h>

#include "common/base/numbers.h"
#include "gui/draw/shapes.h"

#define TEXT_SIZE 11
#define LEFT 46
#define RIGHT 14
#define TOP 30
#define BOTTOM 36
#define ROUNDING 1e-6

typedef struct
{
  double low, high, step; /* in powers of ten, on a logarithmic axis */
  double from, to;        /* in pixels */
} Axis;

/* Ticks about `spacing` pixels apart, at 1, 2 or 5 times a power of ten. */
static void
choose_ticks (Axis *axis, double spacing, double least_step)
{
  if (!(axis->high > axis->low))
    axis->high = axis->low + fmax (1, fabs (axis->low));

  double rough = (axis->high - axis->low) / fmax (1, fabs (axis->to - axis->from) / spacing);
  double power = pow (10, floor (log10 (rough)));
  axis->step = fmax (least_step, power
                                     * (rough <= power       ? 1
                                        : rough <= 2 * power ? 2
                                        : rough <= 5 * power ? 5
                                                             : 10));
}

static double
tick_at (const Axis *axis, int index)
{
  return (floor (axis->low / axis->step + 1 - ROUNDING) + index) * axis->step;
}

static double
place (const Axis *axis, double value)
{
  return axis->from + (value - axis->low) / (axis->high - axis->low) * (axis->to - axis->from);
}

static double
height_of (const PonderPlot *self, gsize index)
{
  return self->is_logarithmic ? log10 (self->points[index].y) : self->points[index].y;
}

static PonderDigits
name_tick (double value)
{
  static const char *const prefixes[] = { "", "k", "M", "G", "T" };
  guint scale = 0;
  PonderDigits name;

  for (; fabs (value) >= 1000 && scale + 1 < G_N_ELEMENTS (prefixes); scale++)
    value /= 1000;
  g_snprintf (name.text, sizeof name.text, "%.40s%s", ponder_number_rounded (value, 4).text,
              prefixes[scale]);
  return name;
}

static void
draw_axes (const PonderPlot *self, cairo_t *cr, const PonderPalette *palette, const Axis *x,
           const Axis *y)
{
  for (int i = 0; tick_at (y, i) <= y->high + y->step * ROUNDING; i++)
    {
      double value = tick_at (y, i);
      ponder_set_colour (cr, palette->line);
      cairo_rectangle (cr, x->from, round (place (y, value)), x->to - x->from, 1);
      cairo_fill (cr);
      ponder_set_colour (cr, palette->faint_text);
      ponder_draw_text (cr, x->from - 6, place (y, value),
                        (PonderTextStyle){ TEXT_SIZE, 1, LEFT - 8 },
                        name_tick (self->is_logarithmic ? pow (10, value) : value).text);
    }
  for (int i = 0; tick_at (x, i) <= x->high; i++)
    {
      double value = tick_at (x, i);
      ponder_draw_text (cr, place (x, value), y->from + 10, (PonderTextStyle){ TEXT_SIZE, 0.5 },
                        name_tick (value).text);
    }
}

static void
draw_line (const PonderPlot *self, cairo_t *cr, const PonderPalette *palette, const Axis *x,
           const Axis *y)
{
  if (self->marked_x >= x->low && self->marked_x <= x->high)
    {
      ponder_set_colour (cr, palette->orange);
      cairo_rectangle (cr, round (place (x, self->marked_x)) - 1, y->to, 2, y->from - y->to);
      cairo_fill (cr);
    }
  for (gsize i = 0; i < self->n_points; i++)
    if (isfinite (height_of (self, i)) && isfinite (self->points[i].x))
      cairo_line_to (cr, place (x, self->points[i].x), place (y, height_of (self, i)));
  cairo_rel_line_to (cr, 0.01, 0); /* so that a lone point shows */
  ponder_set_colour (cr, palette->blue);
  cairo_set_line_width (cr, 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
ponder_plot_draw (const PonderPlot *self, cairo_t *cr, const PonderPalette *palette, double width,
                  double height)
{
  Axis x = { .low = 0, .high = -INFINITY, .from = LEFT, .to = width - RIGHT };
  Axis y = { .low = self->is_logarithmic ? INFINITY : 0,
             .high = -INFINITY,
             .from = height - BOTTOM,
             .to = TOP };

  for (gsize i = 0; i < self->n_points; i++)
    if (isfinite (height_of (self, i)) && isfinite (self->points[i].x))
      {
        x.low = fmin (x.low, self->points[i].x);
        x.high = fmax (x.high, self->points[i].x);
        y.low = fmin (y.low, height_of (self, i));
        y.high = fmax (y.high, height_of (self, i));
      }

  ponder_set_colour (cr, palette->text);
  ponder_draw_text (cr, 10, 14, (PonderTextStyle){ TEXT_SIZE + 1, 0, .is_bold = TRUE },
                    self->y_label);
  ponder_set_colour (cr, palette->faint_text);
  ponder_draw_text (cr, x.to, height - 11, (PonderTextStyle){ TEXT_SIZE, 1 }, self->x_label);
  if (isinf (y.high))
    return;

  choose_ticks (&x, 56, 0);
  choose_ticks (&y, 22, self->is_logarithmic ? 1 : 0);

  double unit = self->is_logarithmic ? 1 : y.step;
  y.low = floor (y.low / unit) * unit;
  y.high = ceil (y.high / unit) * unit;
  draw_axes (self, cr, palette, &x, &y);
  draw_line (self, cr, palette, &x, &y);
}
