#include "gui/pages/cube/strip.h"

#include <math.h>

#include "gui/draw/shapes.h"

#define ROW_HEIGHT 30.0
#define GAP 2.0

/* The screenful that holds the next move. */
typedef struct
{
  guint first, end, columns;
  double x, y, tile_width;
} Sheet;

static Sheet
lay_out (const PonderCubeStrip *self)
{
  guint count = self->names->len;
  Sheet sheet = { .tile_width = 16 + 9.0 * MAX (2, self->longest) };
  guint rows = (guint) fmax (1, self->height / ROW_HEIGHT);

  sheet.columns = (guint) fmax (1, self->width / sheet.tile_width);
  sheet.first = MIN (self->position, count - 1) / (rows * sheet.columns) * rows * sheet.columns;
  sheet.end = MIN (count, sheet.first + rows * sheet.columns);

  /* A short list is spread evenly over the rows that it needs. */
  rows = MIN (rows, (count + sheet.columns - 1) / sheet.columns);
  sheet.columns = MIN (sheet.columns, (count + rows - 1) / rows);
  sheet.x = round ((self->width - sheet.columns * sheet.tile_width) / 2);
  sheet.y = round ((self->height - rows * ROW_HEIGHT) / 2);
  return sheet;
}

void
ponder_cube_strip_draw (const PonderCubeStrip *self, cairo_t *cr, const PonderPalette *palette)
{
  Sheet sheet = self->names->len > 0 ? lay_out (self) : (Sheet){ 0 };

  for (guint i = sheet.first; i < sheet.end; i++)
    {
      guint row = (i - sheet.first) / sheet.columns, column = (i - sheet.first) % sheet.columns;
      double x = sheet.x + column * sheet.tile_width, y = sheet.y + row * ROW_HEIGHT;
      gboolean is_next = i == self->position, is_made = i < self->position;

      ponder_path_rounded (cr, x + GAP, y + GAP, sheet.tile_width - 2 * GAP, ROW_HEIGHT - 2 * GAP,
                           6);
      ponder_set_colour (cr, is_next ? palette->blue : palette->surface);
      if (!is_made)
        cairo_fill_preserve (cr);
      ponder_set_colour (cr, is_next ? palette->blue : palette->line);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
      ponder_set_colour (cr, is_next   ? ponder_colour_ink (palette->blue)
                             : is_made ? palette->faint_text
                                       : palette->text);
      ponder_draw_text (cr, x + sheet.tile_width / 2, y + ROW_HEIGHT / 2,
                        (PonderTextStyle){ 15, 0.5, sheet.tile_width - 8, !is_made },
                        self->names->pdata[i]);
    }
}

int
ponder_cube_strip_pick (const PonderCubeStrip *self, double x, double y)
{
  if (self->names->len == 0)
    return -1;

  Sheet sheet = lay_out (self);
  double column = floor ((x - sheet.x) / sheet.tile_width),
         row = floor ((y - sheet.y) / ROW_HEIGHT);
  double index = sheet.first + row * sheet.columns + column;
  return column >= 0 && column < sheet.columns && row >= 0 && index < sheet.end ? (int) index : -1;
}
