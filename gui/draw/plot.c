#include "gui/draw/plot.h"

#include <math.h>

#include "gui/draw/axis.h"
#include "gui/draw/shapes.h"

#define TEXT_SIZE 11
#define LEFT 46
#define RIGHT 14
#define TOP 30
#define BOTTOM 36
#define PRINTED_WIDTH 520
#define PRINTED_HEIGHT 320
#define PRINTED_ZOOM 1.25 /* since the text is sized for the side of a page */

static double
height_of (const PonderPlot *self, gsize index)
{
  return self->is_logarithmic ? log10 (self->points[index].y) : self->points[index].y;
}

static void
draw_axes (const PonderPlot *self, cairo_t *cr, const PonderPalette *palette, const PonderScale *x,
           const PonderScale *y)
{
  double value;

  for (int i = 0; ponder_scale_tick (y, i, &value); i++)
    {
      ponder_set_colour (cr, palette->line);
      cairo_rectangle (cr, x->from, round (ponder_scale_place (y, value)), x->to - x->from, 1);
      cairo_fill (cr);
      ponder_set_colour (cr, palette->faint_text);
      ponder_draw_text (cr, x->from - 6, ponder_scale_place (y, value),
                        (PonderTextStyle){ TEXT_SIZE, 1, LEFT - 8 },
                        ponder_name_tick (self->is_logarithmic ? pow (10, value) : value).text);
    }
  for (int i = 0; ponder_scale_tick (x, i, &value); i++)
    ponder_draw_text (cr, ponder_scale_place (x, value), y->from + 10,
                      (PonderTextStyle){ TEXT_SIZE, 0.5 }, ponder_name_tick (value).text);
}

static void
draw_line (const PonderPlot *self, cairo_t *cr, const PonderPalette *palette, const PonderScale *x,
           const PonderScale *y)
{
  if (self->marked_x >= x->low && self->marked_x <= x->high)
    {
      ponder_set_colour (cr, palette->orange);
      cairo_rectangle (cr, round (ponder_scale_place (x, self->marked_x)) - 1, y->to, 2,
                       y->from - y->to);
      cairo_fill (cr);
    }
  for (gsize i = 0; i < self->n_points; i++)
    if (isfinite (height_of (self, i)) && isfinite (self->points[i].x))
      cairo_line_to (cr, ponder_scale_place (x, self->points[i].x),
                     ponder_scale_place (y, height_of (self, i)));
  cairo_rel_line_to (cr, 0.01, 0); /* so that a lone point shows */
  ponder_set_colour (cr, palette->blue);
  cairo_set_line_width (cr, self->n_points == 1 ? 7 : 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

void
ponder_plot_draw (const PonderPlot *self, cairo_t *cr, const PonderPalette *palette, double width,
                  double height)
{
  PonderScale x = { .low = 0, .high = -INFINITY, .from = LEFT, .to = width - RIGHT };
  PonderScale y = { .low = self->is_logarithmic ? INFINITY : 0,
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

  ponder_scale_choose_ticks (&x, 56, 0);
  ponder_scale_choose_ticks (&y, 22, self->is_logarithmic ? 1 : 0);
  ponder_scale_round_out (&y, self->is_logarithmic ? 1 : y.step);
  draw_axes (self, cr, palette, &x, &y);
  draw_line (self, cr, palette, &x, &y);
}

void
ponder_plot_print (const PonderPlot *self, PonderPaper *paper)
{
  ponder_paper_begin (paper, PRINTED_ZOOM * PRINTED_WIDTH, PRINTED_ZOOM * PRINTED_HEIGHT);
  cairo_scale (paper->cr, PRINTED_ZOOM, PRINTED_ZOOM);
  ponder_plot_draw (self, paper->cr, paper->palette, PRINTED_WIDTH, PRINTED_HEIGHT);
}
