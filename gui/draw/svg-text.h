/* Keeps text as text in an SVG file, where Cairo would write the outlines of its letters. */
#pragma once

#include <pango/pangocairo.h>

/* Stands in for pango_cairo_show_layout() at `x`, `y`, for one line in a plain colour. `anchor` is
 * the share of its width that a reader's own font should keep in place. FALSE, with nothing done,
 * unless `cr` draws an SVG file. */
gboolean ponder_svg_text_show (cairo_t *cr, double x, double y, double anchor, PangoLayout *layout);

/* Once the surface is finished: puts those texts into what it wrote. */
void ponder_svg_text_put_in (cairo_t *cr, GString *svg);
