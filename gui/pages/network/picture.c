#include "gui/pages/network/picture.h"

#include <math.h>

#include "gui/draw/confusion.h"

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
draw_confusion (cairo_t *cr, const PonderPalette *palette, const PonderNetworkScene *scene,
                cairo_rectangle_t box)
{
  const PonderConfusion confusion = { scene->confuses_held_out
                                          ? _ ("The best network, on validation rows")
                                          : _ ("The best network, on training rows"),
                                      _ ("Rows are true classes; columns are answers"),
                                      (const char *const *) scene->output_names->pdata,
                                      scene->output_names->len,
                                      &g_array_index (scene->confusion, double, 0) };

  ponder_confusion_draw (&confusion, cr, palette, box, AXIS_WIDTH);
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
