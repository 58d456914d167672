/* A line chart. */
#pragma once

#include "gui/draw/paper.h"

typedef struct
{
  double x, y;
} PonderPoint;

typedef struct
{
  const char *x_label, *y_label;
  gboolean is_logarithmic; /* in y. Points at or below 0 are left out, as are any not finite */
  const PonderPoint *points;
  gsize n_points;
  double marked_x; /* where a rule stands, or NAN */
} PonderPlot;

void ponder_plot_draw (const PonderPlot *self, cairo_t *cr, const PonderPalette *palette,
                       double width, double height);
void ponder_plot_print (const PonderPlot *self, PonderPaper *paper);
