#include "gui/draw/confusion.h"

#include "common/base/numbers.h"
#include "gui/draw/shapes.h"

#define LARGEST_CELL 90

static void
draw_count (cairo_t *cr, const PonderPalette *palette, cairo_rectangle_t cell, double count,
            double share, gboolean is_right)
{
  PonderColour fill =
      ponder_colour_mix (palette->surface, is_right ? palette->blue : palette->orange,
                         count > 0 ? 0.2 + 0.7 * share : 0);

  ponder_path_rounded (cr, cell.x + 1, cell.y + 1, cell.width - 2, cell.height - 2, 4);
  ponder_set_colour (cr, fill);
  cairo_fill (cr);
  ponder_set_colour (cr, count > 0 ? ponder_colour_ink (fill) : palette->faint_text);
  ponder_draw_text (cr, cell.x + cell.width / 2, cell.y + cell.height / 2,
                    (PonderTextStyle){ MIN (18, cell.height / 2), 0.5, cell.width - 6, is_right },
                    ponder_number_brief (count).text);
}

void
ponder_confusion_draw (const PonderConfusion *self, cairo_t *cr, const PonderPalette *palette,
                       cairo_rectangle_t box, double room)
{
  gsize n_classes = self->n_classes;
  double side = MIN (MIN (box.width, box.height) / (double) n_classes, LARGEST_CELL),
         whole = side * (double) n_classes;
  double left = box.x + (box.width - whole) / 2, top = box.y + (box.height - whole) / 2;

  for (gsize row = 0; row < n_classes; row++)
    {
      const double *counts = self->counts + row * n_classes;
      double total = 0, middle = ((double) row + 0.5) * side;

      for (gsize column = 0; column < n_classes; column++)
        total += counts[column];
      for (gsize column = 0; column < n_classes; column++)
        draw_count (cr, palette,
                    (cairo_rectangle_t){ left + (double) column * side, top + (double) row * side,
                                         side, side },
                    counts[column], counts[column] / total, row == column);
      ponder_set_colour (cr, palette->text);
      ponder_draw_text (cr, left - 6, top + middle,
                        (PonderTextStyle){ 13, 1, left - box.x + room - 6 }, self->names[row]);
      ponder_draw_text (cr, left + middle, top + whole + 12, (PonderTextStyle){ 13, 0.5, side - 4 },
                        self->names[row]);
    }
  ponder_draw_text (cr, left + whole / 2, top - 16, (PonderTextStyle){ 14, 0.5, box.width, TRUE },
                    self->title);
  ponder_set_colour (cr, palette->faint_text);
  ponder_draw_text (cr, left + whole / 2, top + whole + 36,
                    (PonderTextStyle){ 12, 0.5, box.width + room / 2 }, self->caption);
}
