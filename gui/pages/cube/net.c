#include "gui/pages/cube/net.h"

#include <math.h>

#include "common/problems/cube/unfolding.h"
#include "gui/draw/shapes.h"
#include "gui/pages/cube/picture.h"

/* As shares of the distance from one face to the next. */
#define GAP 0.025
#define BORDER 0.022

#define SMALLEST_LETTERED 9.0

static cairo_rectangle_t
face_area (cairo_rectangle_t area, int face, double inset)
{
  PonderCell place = ponder_cube_net_place (face);
  double pitch = area.width / 4, side = pitch * (1 - 2 * inset);

  return (cairo_rectangle_t){ area.x + (place.column + inset) * pitch,
                              area.y + (place.row + inset) * pitch, side, side };
}

static cairo_rectangle_t
facelet_area (cairo_rectangle_t area, int size, int facelet)
{
  cairo_rectangle_t face = face_area (area, facelet / (size * size), GAP + BORDER);
  int row = facelet / size % size, column = facelet % size;
  double side = face.width / size;

  return (cairo_rectangle_t){ face.x + column * side, face.y + row * side, side, side };
}

static int
facelet_at (int size, PonderCell cell)
{
  for (int face = 0; face < PONDER_CUBE_N_FACES && cell.row >= 0 && cell.column >= 0; face++)
    if (ponder_cell_equal (ponder_cube_net_place (face),
                           (PonderCell){ cell.row / size, cell.column / size }))
      return ponder_cube_facelet (size, face, cell.row % size, cell.column % size);
  return PONDER_CUBE_NO_FACELET;
}

int
ponder_cube_net_pick (int size, cairo_rectangle_t area, double x, double y)
{
  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    {
      cairo_rectangle_t inside = face_area (area, face, GAP + BORDER);
      PonderCell cell = { (int) floor ((y - inside.y) / inside.height * size),
                          (int) floor ((x - inside.x) / inside.width * size) };

      if (ponder_cell_is_inside (cell, size, size))
        return ponder_cube_facelet (size, face, cell.row, cell.column);
    }
  return PONDER_CUBE_NO_FACELET;
}

int
ponder_cube_net_step (int size, int facelet, PonderHeading heading)
{
  PonderCell place = ponder_cube_net_place (facelet / (size * size));
  PonderCell cell = { place.row * size + facelet / size % size,
                      place.column * size + facelet % size };

  return facelet_at (size, ponder_cell_step (cell, heading));
}

static void
draw_facelet (cairo_t *cr, const PonderCube *cube, int facelet, cairo_rectangle_t cell)
{
  PonderColour colour = ponder_cube_colour (cube->facelets[facelet]);
  double inset = 0.05 * cell.width, side = cell.width - 2 * inset;

  ponder_set_colour (cr, colour);
  if (cell.width < SMALLEST_LETTERED)
    {
      cairo_rectangle (cr, cell.x + inset, cell.y + inset, side, side);
      cairo_fill (cr);
      return;
    }
  ponder_path_rounded (cr, cell.x + inset, cell.y + inset, side, side, 0.14 * side);
  cairo_fill (cr);
  ponder_set_colour_alpha (cr, ponder_colour_ink (colour), 0.8);
  ponder_draw_text (cr, cell.x + cell.width / 2, cell.y + cell.height / 2,
                    (PonderTextStyle){ fmax (8, 0.46 * cell.width), 0.5, 0, TRUE },
                    (char[]){ cube->letters[cube->facelets[facelet]], '\0' });
}

/* Each name stands in the free space nearest its face. The front has none. */
static void
draw_titles (cairo_t *cr, const PonderPalette *palette, cairo_rectangle_t area)
{
  PonderTextStyle style = { CLAMP (area.width / 28, 10, 16), 0.5, 0.2 * area.width };

  ponder_set_colour (cr, palette->faint_text);
  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    {
      cairo_rectangle_t whole = face_area (area, face, 0);
      double y = face == PONDER_CUBE_UP ? whole.y - 0.6 * style.size
                                        : whole.y + whole.height + 0.6 * style.size;

      if (face != PONDER_CUBE_FRONT)
        ponder_draw_text (cr, whole.x + whole.width / 2, y, style, ponder_cube_face_title (face));
    }
}

static void
draw_marks (cairo_t *cr, const PonderPalette *palette, const PonderCubeScene *scene,
            cairo_rectangle_t area)
{
  for (guint i = 0; scene->faulty != NULL && i < scene->faulty->len; i++)
    {
      cairo_rectangle_t cell =
          facelet_area (area, scene->cube->size, g_array_index (scene->faulty, int, i));
      double side = fmax (cell.width, SMALLEST_LETTERED);

      cairo_save (cr);
      cairo_translate (cr, cell.x + cell.width / 2, cell.y + cell.height / 2);
      cairo_scale (cr, side, side);
      ponder_cube_draw_fault (cr);
      cairo_restore (cr);
    }
  if (scene->cursor == PONDER_CUBE_NO_FACELET)
    return;

  cairo_rectangle_t cell = facelet_area (area, scene->cube->size, scene->cursor);
  ponder_path_rounded (cr, cell.x - 1, cell.y - 1, cell.width + 2, cell.height + 2, 3);
  cairo_set_line_width (cr, 5);
  ponder_set_colour (cr, 0xffffff);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 3);
  ponder_set_colour (cr, palette->purple);
  cairo_stroke (cr);
}

void
ponder_cube_draw_net (cairo_t *cr, const PonderPalette *palette, const PonderCubeScene *scene,
                      cairo_rectangle_t area)
{
  int size = scene->cube->size;

  for (int face = 0; face < PONDER_CUBE_N_FACES; face++)
    {
      cairo_rectangle_t body = face_area (area, face, GAP);
      ponder_path_rounded (cr, body.x, body.y, body.width, body.height, 0.05 * body.width);
    }
  ponder_set_colour (cr, PONDER_CUBE_PLASTIC);
  cairo_fill (cr);
  for (int i = 0; i < ponder_cube_n_facelets (size); i++)
    draw_facelet (cr, scene->cube, i, facelet_area (area, size, i));
  draw_titles (cr, palette, area);
  draw_marks (cr, palette, scene, area);
}
