/* A confusion matrix: a row for each true class, and a column for each answer. */
#pragma once

#include "gui/draw/palette.h"

typedef struct
{
  const char *title, *caption;
  const char *const *names;
  gsize n_classes;
  const double *counts; /* row by row */
} PonderConfusion;

/* Its cells fill `box`. The words lie around that, with the rows' names in `room` to its left. */
void ponder_confusion_draw (const PonderConfusion *self, cairo_t *cr, const PonderPalette *palette,
                            cairo_rectangle_t box, double room);
