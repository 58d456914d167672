/* Any drawing as an SVG, PDF or PNG file, on white and cropped to its ink. It needs no display. */
#pragma once

#include "common/base/error.h"
#include "gui/draw/viewport.h"

typedef struct
{
  cairo_t *cr; /* NULL until it is begun */
  const PonderPalette *palette;
  double width, height;
} PonderPaper;

/* Begins the paper and draws on it. FALSE with no error where there is nothing to draw. It is
 * called twice, and must draw the same each time. */
typedef gboolean (*PonderPrintFunc) (PonderPaper *paper, gconstpointer data, GError **error);

/* Room that is left empty is cropped away, so the size may be generous. */
cairo_t *ponder_paper_begin (PonderPaper *self, double width, double height);

/* The same at a size that suits a grid. */
PonderViewport ponder_paper_begin_board (PonderPaper *self, int rows, int columns);

/* Whether the name ends as that of a picture does. */
gboolean ponder_paper_knows_format (const char *path);

/* The file's contents, in the format that ends `path`, with any `caption` underneath. NULL with no
 * error where `print` had nothing to draw. */
GString *ponder_paper_print (const char *path, PonderPrintFunc print, gconstpointer data,
                             const char *caption, GError **error);
