/* A pivot as lines with intervals, as bars, or as a heat map. */
#pragma once

#include "gui/draw/paper.h"
#include "gui/pages/lab/pivot.h"

typedef enum
{
  PONDER_CHART_LINES,
  PONDER_CHART_BARS,
  PONDER_CHART_HEAT,
} PonderChartKind;

typedef struct
{
  const PonderPivot *pivot;
  PonderChartKind kind;
  gboolean is_log_x, is_log_y; /* what is not above 0 is then left out */
} PonderLabPicture;

void ponder_lab_draw (const PonderLabPicture *picture, cairo_t *cr, const PonderPalette *palette,
                      double width, double height);
void ponder_lab_print (const PonderLabPicture *picture, PonderPaper *paper);
