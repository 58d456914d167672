#include "gui/draw/viewport.h"

#include <math.h>

#include "gui/draw/shapes.h"

#define MARGIN 34
#define LARGEST_FITTED 192
#define SMALLEST_RULED 7
#define MOST_OUTLINED 100000 /* cells */
#define SMALLEST_FRAMED 20

/* Centres what fits, and leaves no gap beside what does not. */
static double
keep_in_sight (double start, double length, double room)
{
  return round (length <= room - 2 * MARGIN ? (room - length) / 2
                                            : CLAMP (start, room - MARGIN - length, MARGIN));
}

void
ponder_viewport_place (PonderViewport *self, double x, double y, double size)
{
  self->size = size;
  self->x = keep_in_sight (x, self->columns * size, self->width);
  self->y = keep_in_sight (y, self->rows * size, self->height);

  PonderCell first = ponder_viewport_cell_at (self, 0, 0),
             last = ponder_viewport_cell_at (self, self->width, self->height);
  self->first = (PonderCell){ MAX (first.row, 0), MAX (first.column, 0) };
  self->end = (PonderCell){ MIN (last.row + 1, self->rows), MIN (last.column + 1, self->columns) };
}

PonderViewport
ponder_viewport_fit (const PonderPalette *palette, int rows, int columns, double width,
                     double height)
{
  PonderViewport self = {
    .palette = palette, .rows = rows, .columns = columns, .width = width, .height = height
  };
  double size = fmin (fmax (width - 2 * MARGIN, 1) / MAX (columns, 1),
                      fmax (height - 2 * MARGIN, 1) / MAX (rows, 1));

  /* Whole pixels keep the cells equal and their edges sharp. */
  ponder_viewport_place (&self, 0, 0, size >= 4 ? fmin (floor (size), LARGEST_FITTED) : size);
  return self;
}

PonderCell
ponder_viewport_cell_at (const PonderViewport *self, double x, double y)
{
  return (PonderCell){ (int) CLAMP (floor ((y - self->y) / self->size), -1, self->rows),
                       (int) CLAMP (floor ((x - self->x) / self->size), -1, self->columns) };
}

static void
rule (const PonderViewport *self, cairo_t *cr)
{
  double left = self->x + self->first.column * self->size,
         top = self->y + self->first.row * self->size;
  double width = (self->end.column - self->first.column) * self->size,
         height = (self->end.row - self->first.row) * self->size;

  for (int row = self->first.row; row <= self->end.row; row++)
    cairo_rectangle (cr, left, round (self->y + row * self->size), width, 1);
  for (int column = self->first.column; column <= self->end.column; column++)
    cairo_rectangle (cr, round (self->x + column * self->size), top, 1, height);
  ponder_set_colour_alpha (cr, self->palette->faint_text, 0.22);
  cairo_fill (cr);
}

/* The mean of four cells of the block at `corner`, an odd number apart. One cell of each block
 * could be a wall every time. */
static PonderColour
blend_block (const PonderViewport *self, PonderCell corner, int stride,
             PonderColour (*colour_of) (PonderCell cell, gconstpointer data), gconstpointer data)
{
  PonderCell far = { MIN (corner.row + (stride / 2 | 1), self->rows - 1),
                     MIN (corner.column + (stride / 2 | 1), self->columns - 1) };
  const PonderCell cells[] = {
    corner, { corner.row, far.column }, { far.row, corner.column }, far
  };
  PonderColour red_and_blue = 0, green = 0;

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      PonderColour colour = colour_of (cells[i], data);
      red_and_blue += colour & 0xff00ff;
      green += colour & 0x00ff00;
    }
  return (red_and_blue / 4 & 0xff00ff) | (green / 4 & 0x00ff00);
}

/* Readers of SVG and PDF blur an image that is enlarged, so there each run of one colour is a
 * rectangle. It reaches a little under the next ones, or seams would show. */
static void
fill_runs (const PonderViewport *self, cairo_t *cr,
           PonderColour (*colour_of) (PonderCell cell, gconstpointer data), gconstpointer data)
{
  for (int row = self->first.row; row < self->end.row; row++)
    for (int column = self->first.column, end; column < self->end.column; column = end)
      {
        PonderColour colour = colour_of ((PonderCell){ row, column }, data);

        end = column + 1;
        while (end < self->end.column && colour_of ((PonderCell){ row, end }, data) == colour)
          end++;
        ponder_set_colour (cr, colour);
        cairo_rectangle (cr, self->x + column * self->size, self->y + row * self->size,
                         (end - column) * self->size + (end < self->end.column),
                         self->size + (row + 1 < self->end.row));
        cairo_fill (cr);
      }
}

static void
fill_image (const PonderViewport *self, cairo_t *cr,
            PonderColour (*colour_of) (PonderCell cell, gconstpointer data), gconstpointer data)
{
  int stride = (int) ceil (1 / self->size);
  int rows = (self->end.row - self->first.row + stride - 1) / stride,
      columns = (self->end.column - self->first.column + stride - 1) / stride;

  if (rows <= 0 || columns <= 0)
    return;

  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, columns, rows);
  for (int row = 0; row < rows; row++)
    {
      guint32 *pixels =
          (guint32 *) (gpointer) (cairo_image_surface_get_data (image)
                                  + (gsize) row * (gsize) cairo_image_surface_get_stride (image));
      for (int column = 0; column < columns; column++)
        {
          PonderCell cell = { self->first.row + row * stride,
                              self->first.column + column * stride };
          pixels[column] = stride > 1 ? blend_block (self, cell, stride, colour_of, data)
                                      : colour_of (cell, data);
        }
    }
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  cairo_translate (cr, self->x + self->first.column * self->size,
                   self->y + self->first.row * self->size);
  cairo_scale (cr, self->size * stride, self->size * stride);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            self->size >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

void
ponder_viewport_fill (const PonderViewport *self, cairo_t *cr,
                      PonderColour (*colour_of) (PonderCell cell, gconstpointer data),
                      gconstpointer data)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  double n_cells =
      (double) (self->end.row - self->first.row) * (self->end.column - self->first.column);
  gboolean is_vector = type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF;

  (is_vector && n_cells <= MOST_OUTLINED ? fill_runs : fill_image) (self, cr, colour_of, data);
  if (self->size >= SMALLEST_RULED)
    rule (self, cr);
}

void
ponder_viewport_each (const PonderViewport *self, cairo_t *cr, double min_size,
                      void (*draw) (cairo_t *cr, PonderCell cell, gconstpointer data),
                      gconstpointer data)
{
  for (int row = self->first.row; self->size >= min_size && row < self->end.row; row++)
    for (int column = self->first.column; column < self->end.column; column++)
      draw (cr, (PonderCell){ row, column }, data);
}

void
ponder_viewport_outline (const PonderViewport *self, cairo_t *cr, PonderCell cell,
                         double line_width)
{
  double side = fmax (self->size, 8);

  cairo_set_line_width (cr, line_width);
  ponder_path_rounded (cr, ponder_viewport_x (self, cell) - side / 2 + 0.5,
                       ponder_viewport_y (self, cell) - side / 2 + 0.5, side, side,
                       fmin (side / 6, 4));
  cairo_stroke (cr);
}

void
ponder_viewport_mark_fault (const PonderViewport *self, cairo_t *cr, PonderCell cell)
{
  PonderCell inside = { CLAMP (cell.row, 0, self->rows - 1),
                        CLAMP (cell.column, 0, self->columns - 1) };
  double x = ponder_viewport_x (self, inside), y = ponder_viewport_y (self, inside);
  double radius = CLAMP (self->size * 0.17, 7, 12), out = self->size / 2 + radius + 2;

  if (!ponder_cell_equal (cell, inside))
    {
      x += out * ((cell.column > inside.column) - (cell.column < inside.column));
      y += out * ((cell.row > inside.row) - (cell.row < inside.row));
    }
  else if (self->size >= SMALLEST_FRAMED)
    {
      /* At its corner, so that what the cell holds can be read. */
      ponder_set_colour (cr, self->palette->red);
      ponder_viewport_outline (self, cr, cell, CLAMP (self->size / 14, 2.5, 4));
      x += self->size / 2 - radius / 2;
      y -= self->size / 2 - radius / 2;
    }
  ponder_draw_fault (cr, self->palette, x, y, radius);
}

void
ponder_viewport_number (const PonderViewport *self, cairo_t *cr)
{
  double room = MAX (self->rows, self->columns) > 100 ? 36 : 18;
  int every = 1;

  /* 1, 5, 10, 50, … */
  for (int factor = 5; every * self->size < room; factor = 7 - factor)
    every *= factor;

  ponder_set_colour (cr, self->palette->faint_text);
  for (int row = (self->first.row + every - 1) / every * every; self->x > 0 && row < self->end.row;
       row += every)
    ponder_draw_text (cr, self->x - 6, ponder_viewport_y (self, (PonderCell){ row, 0 }),
                      (PonderTextStyle){ 11, 1 }, ponder_number (row).text);
  for (int column = (self->first.column + every - 1) / every * every;
       self->y > 0 && column < self->end.column; column += every)
    ponder_draw_text (cr, ponder_viewport_x (self, (PonderCell){ 0, column }), self->y - 11,
                      (PonderTextStyle){ 11, 0.5 }, ponder_number (column).text);
}
