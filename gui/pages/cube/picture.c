#include "gui/pages/cube/picture.h"

#include <math.h>

#include "gui/pages/cube/net.h"
#include "gui/pages/cube/solid.h"

#define MARGIN 12.0

/* The net's width and height, where the solid cube's square has a side of 1. */
#define NET_WIDTH 1.04
#define NET_HEIGHT 0.78

PonderCubeLayout
ponder_cube_lay_out (double width, double height)
{
  double beside = fmin ((width - 2 * MARGIN) / (1 + NET_WIDTH), height);
  double above = fmin ((height - 2 * MARGIN) / (1 + NET_HEIGHT), (width - 2 * MARGIN) / NET_WIDTH);
  double side = fmax (1, fmax (beside, above));
  cairo_rectangle_t solid = { (width - side) / 2, (height - side) / 2, side, side };
  cairo_rectangle_t net = { (width - NET_WIDTH * side) / 2, (height - NET_HEIGHT * side) / 2,
                            NET_WIDTH * side, NET_HEIGHT * side };

  if (beside >= above)
    {
      solid.x -= net.width / 2 + MARGIN / 2;
      net.x += side / 2;
    }
  else
    {
      solid.y -= net.height / 2;
      net.y += side / 2;
    }
  return (PonderCubeLayout){ solid, net };
}

void
ponder_cube_draw (cairo_t *cr, const PonderPalette *palette, const PonderCubeScene *scene,
                  double width, double height)
{
  PonderCubeLayout layout = ponder_cube_lay_out (width, height);

  ponder_set_colour (cr, palette->background);
  cairo_paint (cr);
  ponder_cube_draw_solid (cr, scene, layout.solid);
  ponder_cube_draw_net (cr, palette, scene, layout.net);
}

void
ponder_cube_draw_fault (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, -0.28, 0.28 * side);
      cairo_line_to (cr, 0.28, -0.28 * side);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 0.24);
  ponder_set_colour (cr, 0xffffff);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 0.13);
  ponder_set_colour (cr, PONDER_CUBE_PLASTIC);
  cairo_stroke (cr);
}

void
ponder_cube_find_strays (const PonderCube *cube, GArray *facelets)
{
  int area = cube->size * cube->size;

  for (int first = 0; first < ponder_cube_n_facelets (cube->size); first += area)
    {
      int counts[PONDER_CUBE_N_FACES] = { 0 }, most = cube->facelets[first + area / 2];

      for (int i = first; i < first + area; i++)
        counts[cube->facelets[i]]++;

      /* A middle facelet never leaves its face. */
      for (int colour = 0; cube->size % 2 == 0 && colour < PONDER_CUBE_N_FACES; colour++)
        most = counts[colour] > counts[most] ? colour : most;
      for (int i = first; i < first + area; i++)
        g_array_append_vals (facelets, &i, cube->facelets[i] != most);
    }
}

const char *
ponder_cube_face_title (int face)
{
  static const char *const titles[] = { N_ ("Up"),   N_ ("Right"), N_ ("Front"),
                                        N_ ("Down"), N_ ("Left"),  N_ ("Back") };

  return _ (titles[face]);
}
