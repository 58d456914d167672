#include "gui/pages/tiles/picture.h"

#include "gui/draw/shapes.h"

/* A tile that is in its place is green, and ticked. */
static void
draw_tile (cairo_t *cr, const PonderViewport *viewport, const PonderTilesScene *scene, int place)
{
  const PonderPalette *palette = viewport->palette;
  PonderCell cell = { place / scene->board.columns, place % scene->board.columns };
  double x = ponder_viewport_x (viewport, cell), y = ponder_viewport_y (viewport, cell);
  double size = viewport->size;
  guint8 tile = scene->board.tiles[place];
  gboolean is_home = tile == scene->goal.tiles[place];
  PonderColour colour = is_home ? palette->green : palette->blue;

  ponder_path_rounded (cr, x - 0.45 * size, y - 0.45 * size, 0.9 * size, 0.9 * size, 0.09 * size);
  ponder_set_colour (cr, ponder_colour_mix (palette->surface, colour, 0.22));
  cairo_fill_preserve (cr);
  ponder_set_colour (cr, tile == scene->marked ? palette->orange : colour);
  cairo_set_line_width (cr, size * (tile == scene->marked ? 0.05 : 0.012));
  cairo_stroke (cr);
  if (is_home)
    {
      ponder_set_colour (cr, colour);
      cairo_set_line_width (cr, 0.025 * size);
      cairo_move_to (cr, x + 0.22 * size, y - 0.3 * size);
      cairo_rel_line_to (cr, 0.045 * size, 0.045 * size);
      cairo_rel_line_to (cr, 0.09 * size, -0.1 * size);
      cairo_stroke (cr);
    }
  ponder_set_colour (cr, palette->text);
  ponder_draw_text (cr, x, y, (PonderTextStyle){ 0.38 * size, 0.5, 0, TRUE },
                    ponder_number (tile).text);
}

void
ponder_tiles_draw (cairo_t *cr, const PonderViewport *viewport, const PonderTilesScene *scene)
{
  ponder_path_rounded (cr, viewport->x, viewport->y, viewport->columns * viewport->size,
                       viewport->rows * viewport->size, 0.12 * viewport->size);
  ponder_set_colour (cr, viewport->palette->line);
  cairo_fill (cr);
  for (int place = 0; place < ponder_tiles_count (&scene->board); place++)
    if (scene->board.tiles[place] != 0)
      draw_tile (cr, viewport, scene, place);
}
