#include "gui/widgets/metric-chart.h"

#include <math.h>

#include "gui/draw/plot.h"

guint32
ponder_metrics_find_measured (const PonderFigure *metrics, const GArray *samples)
{
  guint n_metrics = ponder_figures_count (metrics);
  guint32 measured = 0;

  for (guint i = 0; n_metrics > 0 && samples != NULL && i < samples->len; i++)
    measured |= (guint32) !isnan (g_array_index (samples, double, i)) << i % n_metrics;
  return measured;
}

gboolean
ponder_metrics_are_charted (const PonderFigure *metrics, guint32 measured,
                            const PonderFigure *metric)
{
  return (metric->flags & PONDER_FIGURE_CHARTED) && (measured >> (metric - metrics) & 1);
}

static const PonderFigure *
find_axis (const PonderMetricChart *self)
{
  return self->metrics
         + g_bit_nth_lsf (ponder_metrics_find_measured (self->metrics, self->samples), -1);
}

static GArray *
list_points (const PonderMetricChart *self)
{
  const PonderFigure *axis = find_axis (self);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (PonderPoint));
  guint n_metrics = ponder_figures_count (self->metrics);

  for (guint i = 0; i < self->samples->len; i += n_metrics)
    {
      const double *sample = &g_array_index (self->samples, double, i);
      PonderPoint point = { sample[axis - self->metrics], sample[self->metric - self->metrics] };

      g_array_append_vals (points, &point, !isnan (point.x) && !isnan (point.y));
    }
  return points;
}

/* It borrows `points`. */
static PonderPlot
make_plot (const PonderMetricChart *self, const GArray *points, double marked_x)
{
  return (PonderPlot){ _ (find_axis (self)->label),
                       _ (self->metric->label),
                       (self->metric->flags & PONDER_FIGURE_LOGARITHMIC) != 0,
                       (gconstpointer) points->data,
                       points->len,
                       marked_x };
}

void
ponder_metric_chart_draw (const PonderMetricChart *self, cairo_t *cr, const PonderPalette *palette,
                          double marked_x, double width, double height)
{
  g_autoptr (GArray) points = list_points (self);
  PonderPlot plot = make_plot (self, points, marked_x);

  ponder_plot_draw (&plot, cr, palette, width, height);
}

void
ponder_metric_chart_print (const PonderMetricChart *self, PonderPaper *paper)
{
  g_autoptr (GArray) points = list_points (self);
  PonderPlot plot = make_plot (self, points, NAN);

  ponder_plot_print (&plot, paper);
}

char *
ponder_metric_chart_to_csv (const PonderMetricChart *self)
{
  g_autoptr (GArray) points = list_points (self);
  GString *csv = g_string_new (NULL);

  g_string_printf (csv, "%s,%s\n", find_axis (self)->name, self->metric->name);
  for (guint i = 0; i < points->len; i++)
    g_string_append_printf (csv, "%s,%s\n",
                            ponder_number (g_array_index (points, PonderPoint, i).x).text,
                            ponder_number (g_array_index (points, PonderPoint, i).y).text);
  return g_string_free (csv, FALSE);
}
