/* Text and small shapes, in the current source. */
#pragma once

#include "gui/draw/palette.h"

typedef struct
{
  double size;      /* in pixels */
  double anchor;    /* the share of its width that lies left of the point: 0.5 centres it */
  double max_width; /* it shrinks to fit in this, unless 0 */
  gboolean is_bold;
} PonderTextStyle;

/* Plain text, never markup, with the middle of its height at `y`. Gives the width drawn. */
double ponder_draw_text (cairo_t *cr, double x, double y, PonderTextStyle style, const char *text);
double ponder_measure_text (cairo_t *cr, PonderTextStyle style, const char *text);

/* Breaks a text at its spaces into lines that fit the style's `max_width`. */
GStrv ponder_wrap_text (cairo_t *cr, PonderTextStyle style, const char *text);

/* The mark of a fault in a checked answer: a cross on a disc. It sets its own colours. */
void ponder_draw_fault (cairo_t *cr, const PonderPalette *palette, double x, double y,
                        double radius);

/* A line with a head of `head` pixels at its end. */
void ponder_draw_arrow (cairo_t *cr, double from_x, double from_y, double to_x, double to_y,
                        double head);

/* These only add to the path. */
void ponder_path_circle (cairo_t *cr, double x, double y, double radius);
void ponder_path_rounded (cairo_t *cr, double x, double y, double width, double height,
                          double radius);
