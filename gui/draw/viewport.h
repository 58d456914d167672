/* Where a grid of square cells lies on a surface, and which of them can be seen. */
#pragma once

#include "common/base/cell.h"
#include "gui/draw/palette.h"

typedef struct
{
  const PonderPalette *palette;
  int rows, columns;
  double width, height;  /* of the surface */
  double x, y;           /* of the grid's top left corner */
  double size;           /* of a cell */
  PonderCell first, end; /* what is visible: from `first` up to, but not, `end` */
} PonderViewport;

/* The whole grid, as large as fits within a margin. */
PonderViewport ponder_viewport_fit (const PonderPalette *palette, int rows, int columns,
                                    double width, double height);

/* Puts the corner at `x`, `y`, or as near as keeps the grid in sight, and works out what shows. */
void ponder_viewport_place (PonderViewport *self, double x, double y, double size);

/* The centre of a cell. */
static inline double
ponder_viewport_x (const PonderViewport *self, PonderCell cell)
{
  return self->x + (cell.column + 0.5) * self->size;
}

static inline double
ponder_viewport_y (const PonderViewport *self, PonderCell cell)
{
  return self->y + (cell.row + 0.5) * self->size;
}

/* May lie outside the grid. */
PonderCell ponder_viewport_cell_at (const PonderViewport *self, double x, double y);

/* Fills the visible cells, and rules lines between large ones. It asks for at most four colours
 * a pixel, so its cost does not grow with the grid. */
void ponder_viewport_fill (const PonderViewport *self, cairo_t *cr,
                           PonderColour (*colour_of) (PonderCell cell, gconstpointer data),
                           gconstpointer data);

/* Calls `draw` for each visible cell, if cells are at least `min_size` pixels. */
void ponder_viewport_each (const PonderViewport *self, cairo_t *cr, double min_size,
                           void (*draw) (cairo_t *cr, PonderCell cell, gconstpointer data),
                           gconstpointer data);

/* A frame around one cell, in the current source. */
void ponder_viewport_outline (const PonderViewport *self, cairo_t *cr, PonderCell cell,
                              double line_width);

/* Marks a cell as a fault of a checked answer. One that is off the grid is marked just outside. */
void ponder_viewport_mark_fault (const PonderViewport *self, cairo_t *cr, PonderCell cell);

/* Numbers the rows and columns in the margin, as densely as there is room for. */
void ponder_viewport_number (const PonderViewport *self, cairo_t *cr);
