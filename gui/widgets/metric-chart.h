/* One of a run's metrics against the first that it streams. It needs no display. */
#pragma once

#include "common/protocol/action.h"
#include "gui/draw/paper.h"

typedef struct
{
  const PonderFigure *metrics;
  const GArray *samples; /* a double for each of them, sample after sample */
  const PonderFigure *metric;
} PonderMetricChart;

/* A bit for each metric that has a sample. Both may be NULL. */
guint32 ponder_metrics_find_measured (const PonderFigure *metrics, const GArray *samples);

/* Whether `metric` gets a chart, where those are measured. */
gboolean ponder_metrics_are_charted (const PonderFigure *metrics, guint32 measured,
                                     const PonderFigure *metric);

/* A rule stands at `marked_x`, unless that is NAN. */
void ponder_metric_chart_draw (const PonderMetricChart *self, cairo_t *cr,
                               const PonderPalette *palette, double marked_x, double width,
                               double height);
void ponder_metric_chart_print (const PonderMetricChart *self, PonderPaper *paper);
char *ponder_metric_chart_to_csv (const PonderMetricChart *self);
