#include "gui/pages/lab/picture.h"

#include <math.h>

#include "gui/draw/axis.h"
#include "gui/draw/shapes.h"

#define TEXT_SIZE 12
#define LINE_HEIGHT 18
#define LEFT 58
#define RIGHT 20
#define BOTTOM 42
#define MOST_KEY_LINES 3
#define N_HUES 6
#define LEAST_LABELLED 34
#define MOST_NAMED 10
#define HEAT_KEY_WIDTH 96
#define PRINTED_WIDTH 720
#define PRINTED_HEIGHT 450

typedef struct
{
  PonderLabPicture picture;
  const PonderPivot *pivot;
  cairo_t *cr;
  const PonderPalette *palette;
  PonderScale x, y;
  gboolean is_banded; /* each value of x has a band of its own, one unit wide */
} Drawing;

static void
set_series_colour (const Drawing *self, guint series, double alpha)
{
  const PonderPalette *palette = self->palette;
  const PonderColour hues[N_HUES] = { palette->blue,   palette->orange, palette->green,
                                      palette->purple, palette->red,    palette->yellow };

  ponder_set_colour_alpha (
      self->cr,
      ponder_colour_mix (hues[series % N_HUES], palette->text, 0.3 * (series / N_HUES % 3)), alpha);
}

/* A disc, or a polygon of three to five corners, so that colour is not all that tells series apart.
 */
static void
draw_marker (const Drawing *self, guint series, double x, double y)
{
  static const struct
  {
    int n_corners;
    double turn;
  } shapes[] = { { 16, 0 }, { 4, 0.125 }, { 3, 0 }, { 4, 0 }, { 3, 0.5 }, { 5, 0 }, { 3, 0.25 } };
  guint shape = series % G_N_ELEMENTS (shapes);
  double radius = shape == 0 ? 4 : 5.5;

  cairo_new_path (self->cr);
  for (int i = 0; i < shapes[shape].n_corners; i++)
    {
      double angle = 2 * G_PI * ((double) i / shapes[shape].n_corners + shapes[shape].turn);
      cairo_line_to (self->cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  set_series_colour (self, series, 1);
  cairo_fill (self->cr);
}

static double
scale_y (const Drawing *self, double value)
{
  return self->picture.is_log_y ? log10 (value) : value;
}

static double
mean_at (const Drawing *self, guint series, guint place)
{
  const PonderSpread *spread = ponder_pivot_at (self->pivot, series, place);

  return spread->count > 0 ? scale_y (self, spread->mean) : NAN;
}

static double
x_at (const Drawing *self, guint place)
{
  if (self->is_banded)
    return place + 0.5;
  return self->picture.is_log_x ? log10 (self->pivot->x.numbers[place])
                                : self->pivot->x.numbers[place];
}

/* An end of the interval: `side` is 1 or -1. Not finite where there is none on the scale. */
static double
bound_at (const Drawing *self, guint series, guint place, int side)
{
  const PonderSpread *spread = ponder_pivot_at (self->pivot, series, place);

  return scale_y (self, spread->mean + side * ponder_spread_interval (spread));
}

static void
include (PonderScale *scale, double value)
{
  if (isfinite (value))
    {
      scale->low = fmin (scale->low, value);
      scale->high = fmax (scale->high, value);
    }
}

/* Where no mean is negative, nor is the axis, and an interval that is gets cut short. */
static void
measure (Drawing *self)
{
  double lowest = 0;

  for (guint place = 0; place < self->pivot->x.labels->len; place++)
    {
      include (&self->x, x_at (self, place));
      for (guint series = 0; series < self->pivot->series.labels->len; series++)
        {
          include (&self->y, mean_at (self, series, place));
          lowest = mean_at (self, series, place) < 0 ? -INFINITY : lowest;
          if (self->picture.kind == PONDER_CHART_HEAT)
            continue;
          include (&self->y, bound_at (self, series, place, 1));
          if (!self->picture.is_log_y)
            include (&self->y, bound_at (self, series, place, -1));
        }
    }
  if (!self->picture.is_log_y)
    self->y.low = fmax (self->y.low, lowest);
  if (self->is_banded)
    self->x = (PonderScale){ 0, self->pivot->x.labels->len, 1, self->x.from, self->x.to };
}

/* Gives where the chart may begin below it. */
static double
draw_key (const Drawing *self, double width)
{
  const PonderPivotAxis *series = &self->pivot->series;
  const PonderTextStyle style = { TEXT_SIZE, 0, width / 2 };
  double x = 12, y = 14;

  ponder_set_colour (self->cr, self->palette->text);
  x += 24
       + ponder_draw_text (self->cr, x, y, (PonderTextStyle){ TEXT_SIZE + 1, 0, width / 2, TRUE },
                           self->pivot->y_name);
  ponder_set_colour (self->cr, self->palette->faint_text);
  if (series->name != NULL)
    x += 12 + ponder_draw_text (self->cr, x, y, style, series->name);
  for (guint i = 0;
       series->name != NULL && self->picture.kind != PONDER_CHART_HEAT && i < series->labels->len;
       i++)
    {
      if (x + 16 + ponder_measure_text (self->cr, style, series->labels->pdata[i]) > width - RIGHT)
        {
          if (y > (MOST_KEY_LINES - 1) * LINE_HEIGHT)
            {
              ponder_draw_text (self->cr, x, y, style, "…");
              break;
            }
          x = 12;
          y += LINE_HEIGHT;
        }
      draw_marker (self, i, x + 5, y);
      ponder_set_colour (self->cr, self->palette->text);
      x += 28 + ponder_draw_text (self->cr, x + 15, y, style, series->labels->pdata[i]);
    }
  return y + LINE_HEIGHT + 4;
}

/* A logarithmic axis with few values names those, since it may hold no power of ten. */
static gboolean
names_places (const Drawing *self)
{
  return !self->is_banded && self->picture.is_log_x && self->pivot->x.labels->len <= MOST_NAMED;
}

static void
draw_x_labels (const Drawing *self)
{
  const GPtrArray *labels = self->pivot->x.labels;
  double band = (self->x.to - self->x.from) / labels->len, y = self->y.from + 12, value,
         free_from = -INFINITY;
  guint stride = (guint) ceil (LEAST_LABELLED / band);

  ponder_set_colour (self->cr, self->palette->faint_text);
  for (guint i = 0; self->is_banded && i < labels->len; i += stride)
    ponder_draw_text (self->cr, ponder_scale_place (&self->x, i + 0.5), y,
                      (PonderTextStyle){ TEXT_SIZE, 0.5, band * stride - 4 }, labels->pdata[i]);
  for (guint i = 0; names_places (self) && i < labels->len; i++)
    {
      double x = ponder_scale_place (&self->x, x_at (self, i));
      if (isfinite (x) && x >= free_from)
        free_from = x + 8
                    + ponder_draw_text (self->cr, x, y, (PonderTextStyle){ TEXT_SIZE, 0.5 },
                                        ponder_name_tick (self->pivot->x.numbers[i]).text);
    }
  for (int i = 0;
       !self->is_banded && !names_places (self) && ponder_scale_tick (&self->x, i, &value); i++)
    ponder_draw_text (self->cr, ponder_scale_place (&self->x, value), y,
                      (PonderTextStyle){ TEXT_SIZE, 0.5 },
                      ponder_name_tick (self->picture.is_log_x ? pow (10, value) : value).text);
  ponder_set_colour (self->cr, self->palette->text);
  ponder_draw_text (self->cr, (self->x.from + self->x.to) / 2, y + LINE_HEIGHT,
                    (PonderTextStyle){ TEXT_SIZE, 0.5 }, self->pivot->x.name);
}

static void
draw_grid (Drawing *self)
{
  gboolean is_log = self->picture.is_log_y;
  double value;

  /* A bar needs a foot: 0, or on a logarithmic axis a power of ten below the least. */
  if (self->picture.kind == PONDER_CHART_BARS)
    include (&self->y, is_log ? self->y.low - 0.01 : 0);
  ponder_scale_choose_ticks (&self->y, 34, is_log ? 1 : 0);
  ponder_scale_round_out (&self->y, is_log ? 1 : self->y.step);
  for (int i = 0; ponder_scale_tick (&self->y, i, &value); i++)
    {
      double y = ponder_scale_place (&self->y, value);

      ponder_set_colour (self->cr, self->palette->line);
      cairo_rectangle (self->cr, self->x.from, round (y), self->x.to - self->x.from, 1);
      cairo_fill (self->cr);
      ponder_set_colour (self->cr, self->palette->faint_text);
      ponder_draw_text (self->cr, self->x.from - 8, y, (PonderTextStyle){ TEXT_SIZE, 1, LEFT - 12 },
                        ponder_name_tick (is_log ? pow (10, value) : value).text);
    }
}

static void
draw_interval (const Drawing *self, guint series, guint place, double x)
{
  double high = bound_at (self, series, place, 1);

  if (!isfinite (high))
    return;

  double top = ponder_scale_place (&self->y, high);
  double bottom =
      ponder_scale_place (&self->y, fmax (self->y.low, bound_at (self, series, place, -1)));
  cairo_rectangle (self->cr, x - 0.75, top, 1.5, bottom - top);
  cairo_rectangle (self->cr, x - 3.5, top - 0.75, 7, 1.5);
  if (bound_at (self, series, place, -1) >= self->y.low)
    cairo_rectangle (self->cr, x - 3.5, bottom - 0.75, 7, 1.5);
  cairo_fill (self->cr);
}

static void
draw_line (const Drawing *self, guint series)
{
  guint n_places = self->pivot->x.labels->len;

  for (guint place = 0; place < n_places; place++)
    if (isfinite (mean_at (self, series, place) + x_at (self, place)))
      cairo_line_to (self->cr, ponder_scale_place (&self->x, x_at (self, place)),
                     ponder_scale_place (&self->y, mean_at (self, series, place)));
  set_series_colour (self, series, 1);
  cairo_set_line_width (self->cr, 2);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (self->cr);
  for (guint place = 0; place < n_places; place++)
    {
      double x = ponder_scale_place (&self->x, x_at (self, place));
      double y = ponder_scale_place (&self->y, mean_at (self, series, place));

      if (!isfinite (x + y))
        continue;
      set_series_colour (self, series, 0.55);
      draw_interval (self, series, place, x);
      if (n_places * 8 < self->x.to - self->x.from)
        draw_marker (self, series, x, y);
    }
}

static void
draw_bars (const Drawing *self, guint series)
{
  double band = ponder_scale_place (&self->x, 1) - self->x.from;
  double width = fmin (0.8 * band / self->pivot->series.labels->len, 72);
  double foot = ponder_scale_place (&self->y, self->picture.is_log_y ? self->y.low : 0);

  for (guint place = 0; place < self->pivot->x.labels->len; place++)
    {
      double x = ponder_scale_place (&self->x, place + 0.5)
                 + (series + 0.5 - self->pivot->series.labels->len / 2.0) * width;
      double y = ponder_scale_place (&self->y, mean_at (self, series, place));

      if (!isfinite (y))
        continue;
      set_series_colour (self, series, 0.6);
      cairo_rectangle (self->cr, x - width * 0.46, y, width * 0.92, foot - y);
      cairo_fill (self->cr);
      ponder_set_colour (self->cr, self->palette->text);
      draw_interval (self, series, place, x);
      if (self->pivot->series.name != NULL && width >= 10)
        draw_marker (self, series, x, y);
    }
}

static PonderColour
colour_heat (const Drawing *self, double level)
{
  return ponder_colour_heat (self->palette, 0.08 + 0.92 * level);
}

static void
draw_heat_row (const Drawing *self, guint series)
{
  double width = ponder_scale_place (&self->x, 1) - self->x.from;
  double height = (self->y.from - self->y.to) / self->pivot->series.labels->len;
  double y = self->y.from - (series + 0.5) * height;

  ponder_set_colour (self->cr, self->palette->faint_text);
  if (series % (guint) ceil (LINE_HEIGHT / height) == 0)
    ponder_draw_text (self->cr, self->x.from - 8, y,
                      (PonderTextStyle){ TEXT_SIZE, 1, self->x.from - 14 },
                      self->pivot->series.labels->pdata[series]);
  for (guint place = 0; place < self->pivot->x.labels->len; place++)
    {
      double level = (mean_at (self, series, place) - self->y.low)
                     / fmax (self->y.high - self->y.low, G_MINDOUBLE);
      double x = self->x.from + (place + 0.5) * width;

      if (!isfinite (level))
        continue;

      PonderColour fill = colour_heat (self, level);
      ponder_set_colour (self->cr, fill);
      cairo_rectangle (self->cr, x - width / 2, y - height / 2, width - (width > 8),
                       height - (height > 8));
      cairo_fill (self->cr);
      ponder_set_colour (self->cr, ponder_colour_ink (fill));
      if (width >= LEAST_LABELLED && height >= TEXT_SIZE + 2)
        ponder_draw_text (
            self->cr, x, y, (PonderTextStyle){ TEXT_SIZE + 1, 0.5, width - 6 },
            ponder_name_tick (ponder_pivot_at (self->pivot, series, place)->mean).text);
    }
}

/* A heat map has the names of its series down the side. */
static double
measure_margin (const Drawing *self, double width)
{
  const GPtrArray *labels = self->pivot->series.labels;
  double margin = LEFT;

  for (guint i = 0; self->picture.kind == PONDER_CHART_HEAT && i < labels->len; i++)
    margin = fmax (
        margin,
        20 + ponder_measure_text (self->cr, (PonderTextStyle){ TEXT_SIZE }, labels->pdata[i]));
  return fmin (margin, width / 3);
}

/* From the least mean to the greatest, ending at `right`. */
static void
draw_heat_key (const Drawing *self, double right, double y)
{
  const double ends[] = { self->y.low, self->y.high };
  PonderDigits names[2];

  for (int i = 0; i < 2; i++)
    names[i] = ponder_name_tick (self->picture.is_log_y ? pow (10, ends[i]) : ends[i]);
  ponder_set_colour (self->cr, self->palette->faint_text);

  double left =
      right - 6 - HEAT_KEY_WIDTH
      - ponder_draw_text (self->cr, right, y, (PonderTextStyle){ TEXT_SIZE, 1 }, names[1].text);
  ponder_draw_text (self->cr, left - 6, y, (PonderTextStyle){ TEXT_SIZE, 1 }, names[0].text);
  for (int x = 0; x < HEAT_KEY_WIDTH; x += 8)
    {
      ponder_set_colour (self->cr, colour_heat (self, x / (HEAT_KEY_WIDTH - 8.0)));
      cairo_rectangle (self->cr, left + x, y - 5, 8, 10);
      cairo_fill (self->cr);
    }
}

static void
add_note (GString *notes, const char *note)
{
  g_string_append_printf (notes, "%s%s", notes->len > 0 ? " · " : "", note);
}

/* What the marks stand for, and what they leave out. */
static char *
word_notes (const Drawing *self)
{
  const PonderPivot *pivot = self->pivot;
  GString *notes = g_string_new (NULL);
  gboolean has_means = FALSE, is_off_scale = FALSE;
  g_autofree char *unfinished =
      g_strdup_printf (ngettext ("%s unfinished run is left out", "%s unfinished runs are left out",
                                 pivot->n_unfinished),
                       ponder_number_grouped (pivot->n_unfinished).text);

  for (guint series = 0; series < pivot->series.labels->len; series++)
    for (guint place = 0; place < pivot->x.labels->len; place++)
      {
        has_means |= ponder_pivot_at (pivot, series, place)->count > 1;
        is_off_scale |= ponder_pivot_at (pivot, series, place)->count > 0
                        && !isfinite (mean_at (self, series, place) + x_at (self, place));
      }
  if (has_means && self->picture.kind == PONDER_CHART_HEAT)
    add_note (notes, _ ("Means"));
  else if (has_means)
    /* xgettext:no-c-format */
    add_note (notes, _ ("Means, with 95% intervals"));
  if (*pivot->conditions != '\0')
    add_note (notes, pivot->conditions);
  if (pivot->n_unfinished > 0)
    add_note (notes, unfinished);
  if (is_off_scale)
    add_note (notes, _ ("A log axis shows only what is above 0"));
  if (pivot->is_cut)
    add_note (notes, _ ("Only the first values are shown"));
  return g_string_free (notes, FALSE);
}

/* Gives where the chart must end above them. */
static double
draw_notes (const Drawing *self, double width, double height)
{
  g_autofree char *notes = word_notes (self);

  ponder_set_colour (self->cr, self->palette->faint_text);
  ponder_draw_text (self->cr, 12, height - 12, (PonderTextStyle){ TEXT_SIZE - 1, 0, width - 24 },
                    notes);
  return height - BOTTOM - (*notes != '\0' ? LINE_HEIGHT : 0);
}

void
ponder_lab_print (const PonderLabPicture *picture, PonderPaper *paper)
{
  ponder_paper_begin (paper, PRINTED_WIDTH, PRINTED_HEIGHT);
  ponder_lab_draw (picture, paper->cr, paper->palette, paper->width, paper->height);
}

void
ponder_lab_draw (const PonderLabPicture *picture, cairo_t *cr, const PonderPalette *palette,
                 double width, double height)
{
  static void (*const draw_series[]) (const Drawing *self,
                                      guint series) = { [PONDER_CHART_LINES] = draw_line,
                                                        [PONDER_CHART_BARS] = draw_bars,
                                                        [PONDER_CHART_HEAT] = draw_heat_row };
  Drawing self = { *picture, picture->pivot, cr, palette,
                   .is_banded =
                       picture->kind != PONDER_CHART_LINES || picture->pivot->x.numbers == NULL };

  self.x = (PonderScale){ INFINITY, -INFINITY, 0, measure_margin (&self, width), width - RIGHT };
  self.y = (PonderScale){ INFINITY, -INFINITY, 0, draw_notes (&self, width, height),
                          draw_key (&self, width) };
  measure (&self);
  ponder_set_colour (cr, palette->faint_text);
  if (isinf (self.y.low) || isinf (self.x.low))
    ponder_draw_text (cr, width / 2, height / 2, (PonderTextStyle){ 15, 0.5, width - 24 },
                      _ ("There are no numbers to show"));
  if (isinf (self.y.low) || isinf (self.x.low) || self.y.from <= self.y.to
      || self.x.to <= self.x.from)
    return;

  if (!self.is_banded)
    ponder_scale_choose_ticks (&self.x, 64, picture->is_log_x ? 1 : 0);
  if (!self.is_banded && picture->is_log_x && !names_places (&self))
    ponder_scale_round_out (&self.x, 1);
  if (picture->kind != PONDER_CHART_HEAT)
    draw_grid (&self);
  else
    draw_heat_key (&self, self.x.to, 14);
  draw_x_labels (&self);
  for (guint series = 0; series < self.pivot->series.labels->len; series++)
    draw_series[picture->kind](&self, series);
}
