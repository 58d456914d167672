#include "gui/widgets/charts.h"

#include <math.h>

#include "gui/widgets/metric-chart.h"

#define CHART_HEIGHT 150

struct _PonderCharts
{
  GtkBox parent;
  const PonderFigure *metrics;
  GArray *samples;
  guint32 measured; /* a bit for each metric that has a sample */
  double marked_x;
};

G_DEFINE_FINAL_TYPE (PonderCharts, ponder_charts, GTK_TYPE_BOX)

/* Some metric must be measured. */
static const PonderFigure *
get_axis (PonderCharts *self)
{
  return self->metrics + g_bit_nth_lsf (self->measured, -1);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PonderCharts *self = PONDER_CHARTS (gtk_widget_get_parent (GTK_WIDGET (area)));

  ponder_metric_chart_draw (&(PonderMetricChart){ self->metrics, self->samples, data }, cr,
                            ponder_palette_current (), self->marked_x, width, height);
}

static void
rebuild (PonderCharts *self)
{
  for (GtkWidget *chart; (chart = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_box_remove (GTK_BOX (self), chart);
  for (const PonderFigure *metric = self->metrics; metric != NULL && metric->name != NULL; metric++)
    if (ponder_metrics_are_charted (self->metrics, self->measured, metric))
      {
        GtkWidget *chart = ponder_drawing_new (_ (metric->label), draw, (gpointer) metric);
        gtk_widget_set_size_request (chart, -1, CHART_HEIGHT);
        gtk_widget_add_css_class (chart, "card");
        gtk_box_append (GTK_BOX (self), chart);
      }
}

void
ponder_charts_mark (PonderCharts *self, double x)
{
  self->marked_x = x;
  for (GtkWidget *chart = gtk_widget_get_first_child (GTK_WIDGET (self)); chart != NULL;
       chart = gtk_widget_get_next_sibling (chart))
    gtk_widget_queue_draw (chart);
}

void
ponder_charts_mark_step (PonderCharts *self, PonderStep step)
{
  if (self->measured != 0)
    ponder_charts_mark (self, ponder_step_number (step, get_axis (self)->name));
}

void
ponder_charts_show (PonderCharts *self, const PonderFigure *metrics, GArray *samples)
{
  g_autoptr (GArray) before = self->samples;
  guint32 measured = ponder_metrics_find_measured (metrics, samples);

  self->samples = samples != NULL ? g_array_ref (samples) : NULL;
  if (metrics != self->metrics || measured != self->measured)
    {
      self->measured = measured;
      self->metrics = metrics;
      rebuild (self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self),
                          gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL);
  ponder_charts_mark (self, NAN);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_CHARTS (object)->samples, g_array_unref);
  G_OBJECT_CLASS (ponder_charts_parent_class)->finalize (object);
}

static void
ponder_charts_class_init (PonderChartsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
}

static void
ponder_charts_init (PonderCharts *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "visible", FALSE,
                NULL);
}
