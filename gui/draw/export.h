/* Any drawing as a file, in the light palette. It needs no display. */
#pragma once

#include "common/base/error.h"
#include "gui/draw/palette.h"

typedef void (*PonderDrawFunc) (cairo_t *cr, const PonderPalette *palette, double width,
                                double height, gconstpointer data);

/* SVG, PDF or PNG, as the name ends; or for ".csv" the text `csv`. It is written whole or not at
 * all. */
gboolean ponder_export (const char *path, double width, double height, PonderDrawFunc draw,
                        gconstpointer data, const char *csv, GError **error);
