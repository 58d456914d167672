#include "gui/pages/network/picture.h"

#include <math.h>

#include "common/base/numbers.h"

#define MARGIN 14
#define AXIS_WIDTH 46
#define HEADING_HEIGHT 30
#define FOOT_HEIGHT 66
#define MOST_CONFUSED 12

/* The plot, or the confusion matrix, takes the right of the picture. */
static cairo_rectangle_t
place_plot (double width, double height)
{
  double across = floor (0.56 * width - AXIS_WIDTH - MARGIN);
  double room = height - 2 * MARGIN - HEADING_HEIGHT - FOOT_HEIGHT,
         down = floor (MIN (room, 1.15 * across));

  return (cairo_rectangle_t){ width - MARGIN - across,
                              floor (MARGIN + HEADING_HEIGHT + (room - down) / 2), across, down };
}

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

static void
draw_confusion (cairo_t *cr, const PonderPalette *palette, const PonderNetworkScene *scene,
                cairo_rectangle_t box)
{
  gsize n_classes = scene->output_names->len;
  double side = MIN (MIN (box.width, box.height) / (double) n_classes, 90),
         whole = side * (double) n_classes;
  double left = box.x + (box.width - whole) / 2, top = box.y + (box.height - whole) / 2;
  PonderTextStyle caption = { 12, 0.5, box.width + AXIS_WIDTH / 2.0 };

  for (gsize row = 0; row < n_classes; row++)
    {
      double total = 0, middle = ((double) row + 0.5) * side;
      for (gsize column = 0; column < n_classes; column++)
        total += ponder_item (scene->confusion, row * n_classes + column);
      for (gsize column = 0; column < n_classes; column++)
        {
          double count = ponder_item (scene->confusion, row * n_classes + column);
          draw_count (cr, palette,
                      (cairo_rectangle_t){ left + (double) column * side, top + (double) row * side,
                                           side, side },
                      count, count / total, row == column);
        }
      ponder_set_colour (cr, palette->text);
      ponder_draw_text (cr, left - 6, top + middle,
                        (PonderTextStyle){ 13, 1, left - box.x + AXIS_WIDTH - 6 },
                        scene->output_names->pdata[row]);
      ponder_draw_text (cr, left + middle, top + whole + 12, (PonderTextStyle){ 13, 0.5, side - 4 },
                        scene->output_names->pdata[row]);
    }
  ponder_draw_text (cr, left + whole / 2, top - 16, (PonderTextStyle){ 14, 0.5, box.width, TRUE },
                    scene->confuses_held_out ? _ ("The best network, on validation rows")
                                             : _ ("The best network, on training rows"));
  ponder_set_colour (cr, palette->faint_text);
  ponder_draw_text (cr, left + whole / 2, top + whole + 36, caption,
                    _ ("Rows are true classes; columns are answers"));
}

void
ponder_network_draw (cairo_t *cr, const PonderPalette *palette, const PonderNetworkScene *scene,
                     double width, double height)
{
  cairo_rectangle_t plot = place_plot (width, height);
  gboolean has_surface = scene->span->len > 0;
  gboolean has_confusion = scene->confusion->len > 0 && scene->output_names->len <= MOST_CONFUSED;
  double right = has_surface || has_confusion ? plot.x - AXIS_WIDTH : width;

  ponder_set_colour (cr, palette->background);
  cairo_paint (cr);
  if (plot.width < 40 || plot.height < 40)
    return;
  ponder_network_draw_diagram (
      cr, palette, scene,
      (cairo_rectangle_t){ MARGIN, MARGIN, right - 2 * MARGIN, height - 2 * MARGIN });
  if (has_surface)
    ponder_network_draw_surface (cr, palette, scene, plot);
  else if (has_confusion)
    draw_confusion (cr, palette, scene, plot);
}

gboolean
ponder_network_locate (const PonderNetworkScene *scene, double width, double height,
                       PonderPoint pixel, PonderPoint *values)
{
  cairo_rectangle_t plot = place_plot (width, height);
  double across = (pixel.x - plot.x) / plot.width, up = 1 - (pixel.y - plot.y) / plot.height;
  const GArray *span = scene->span;

  values->x = ponder_item (span, 0) + across * (ponder_item (span, 1) - ponder_item (span, 0));
  values->y = ponder_item (span, 2) + up * (ponder_item (span, 3) - ponder_item (span, 2));
  return span->len > 0 && across >= 0 && across <= 1 && up >= 0 && up <= 1;
}
