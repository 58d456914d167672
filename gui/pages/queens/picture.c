#include "gui/pages/queens/picture.h"

#include <math.h>

#include "gui/draw/shapes.h"
#include "gui/shell/answer.h"

#define SMALLEST_CHEQUERED 4
#define SMALLEST_CROWNED 14
#define SMALLEST_NUMBERED 16
#define MOST_WITH_LINES 2000
#define MOST_DOTS 25000

typedef struct
{
  const PonderViewport *viewport;
  const PonderQueensScene *scene;
  guint8 *is_attacked; /* of each column's queen, where lines are drawn */
  int fewest;          /* attacks in the chosen column */
  int stride;          /* between the columns that are drawn */
} Picture;

static PonderColour
colour_of (PonderCell square, gconstpointer data)
{
  const Picture *picture = data;
  const PonderPalette *palette = picture->viewport->palette;
  PonderColour plain =
      ponder_colour_mix (palette->surface, palette->solid, (square.row + square.column) % 2 * 0.16);

  if (square.column == picture->scene->emptied)
    return ponder_colour_mix (plain, palette->red, 0.3);
  return square.column == picture->scene->chosen ? ponder_colour_mix (plain, palette->blue, 0.2)
                                                 : plain;
}

static void
draw_ground (cairo_t *cr, const Picture *picture)
{
  const PonderViewport *viewport = picture->viewport;
  double side = viewport->size * viewport->rows;
  double left = fmax (viewport->x, -1), top = fmax (viewport->y, -1);

  if (viewport->size >= SMALLEST_CHEQUERED)
    {
      ponder_viewport_fill (viewport, cr, colour_of, picture);
      return;
    }
  ponder_set_colour (cr, viewport->palette->surface);
  cairo_rectangle (cr, left, top, fmin (viewport->x + side, viewport->width) - left,
                   fmin (viewport->y + side, viewport->height) - top);
  cairo_fill (cr);
}

/* Joins each queen to the one before it on each of its three lines, and notes both as attacked. */
static gint64
draw_attacks (cairo_t *cr, const Picture *picture)
{
  const PonderViewport *viewport = picture->viewport;
  int size = picture->scene->size;
  g_autofree int *latest = g_new0 (int, 5 * (gsize) size), *counts = g_new0 (int, 5 * (gsize) size);
  gint64 conflicts = 0;

  for (int column = 0; column < size; column++)
    {
      PonderCell queen = { ponder_queens_scene_row (picture->scene, column), column };
      int lines[] = { queen.row, size + queen.row + column, 4 * size + queen.row - column };

      for (gsize k = 0; queen.row >= 0 && k < G_N_ELEMENTS (lines); k++)
        {
          PonderCell other = { ponder_queens_scene_row (picture->scene, latest[lines[k]]),
                               latest[lines[k]] };
          latest[lines[k]] = column;
          conflicts += counts[lines[k]];
          if (counts[lines[k]]++ == 0)
            continue;
          picture->is_attacked[column] = picture->is_attacked[other.column] = TRUE;
          cairo_move_to (cr, ponder_viewport_x (viewport, other),
                         ponder_viewport_y (viewport, other));
          cairo_line_to (cr, ponder_viewport_x (viewport, queen),
                         ponder_viewport_y (viewport, queen));
        }
    }
  ponder_set_colour_alpha (cr, viewport->palette->red, viewport->size < 2 ? 0.25 : 0.6);
  cairo_set_line_width (cr, CLAMP (viewport->size / 16, 0.7, 4));
  cairo_stroke (cr);
  return conflicts;
}

static void
trace_crown (cairo_t *cr, double x, double y, double size)
{
  static const double outline[][2] = { { -0.22, 0.17 },  { -0.32, -0.17 }, { -0.16, 0.01 },
                                       { -0.13, -0.26 }, { 0, -0.02 },     { 0.13, -0.26 },
                                       { 0.16, 0.01 },   { 0.32, -0.17 },  { 0.22, 0.17 } };

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, x + outline[i][0] * size, y + outline[i][1] * size);
  cairo_close_path (cr);
  for (gsize i = 1; i < G_N_ELEMENTS (outline); i += 2)
    ponder_path_circle (cr, x + outline[i][0] * size, y + outline[i][1] * size, 0.05 * size);
  ponder_path_rounded (cr, x - 0.24 * size, y + 0.21 * size, 0.48 * size, 0.09 * size, 0.03 * size);
}

/* A ring tells an attacked queen by more than its colour. */
static void
draw_queen (cairo_t *cr, const Picture *picture, PonderCell queen)
{
  const PonderViewport *viewport = picture->viewport;
  const PonderPalette *palette = viewport->palette;
  double x = ponder_viewport_x (viewport, queen), y = ponder_viewport_y (viewport, queen);
  double size = viewport->size;
  gboolean is_attacked = picture->is_attacked != NULL && picture->is_attacked[queen.column];

  if (size < SMALLEST_CROWNED)
    {
      double side = fmax (size * 0.8, picture->scene->rows->len > 10000 ? 1 : 2.4);
      ponder_set_colour (cr, is_attacked ? palette->red : palette->blue);
      cairo_rectangle (cr, x - side / 2, y - side / 2, side, side);
      cairo_fill (cr);
      return;
    }
  if (is_attacked)
    {
      ponder_path_circle (cr, x, y, size * 0.44);
      ponder_set_colour (cr, palette->surface);
      cairo_fill_preserve (cr);
      ponder_set_colour (cr, palette->red);
      cairo_set_line_width (cr, fmax (1, size / 28));
      cairo_stroke (cr);
    }
  ponder_set_colour (cr, is_attacked ? palette->red : palette->text);
  trace_crown (cr, x, y - (is_attacked ? 0.02 * size : 0), size * (is_attacked ? 0.9 : 1.1));
  cairo_fill (cr);
}

static void
draw_queens (cairo_t *cr, const Picture *picture)
{
  const PonderViewport *viewport = picture->viewport;
  int stride = picture->stride;

  for (int column = viewport->first.column / stride * stride; column < viewport->end.column;
       column += stride)
    {
      int row = ponder_queens_scene_row (picture->scene, column);
      if (row >= viewport->first.row && row < viewport->end.row)
        draw_queen (cr, picture, (PonderCell){ row, column });
    }
}

static void
draw_cross (cairo_t *cr, const PonderViewport *viewport, PonderCell square, double reach)
{
  double x = ponder_viewport_x (viewport, square), y = ponder_viewport_y (viewport, square);

  reach *= viewport->size;
  cairo_set_line_width (cr, fmax (1, reach / 3.5));
  cairo_move_to (cr, x - reach, y - reach);
  cairo_line_to (cr, x + reach, y + reach);
  cairo_move_to (cr, x - reach, y + reach);
  cairo_line_to (cr, x + reach, y - reach);
  cairo_stroke (cr);
}

static void
cross_if_attacked (cairo_t *cr, PonderCell square, gconstpointer data)
{
  const Picture *picture = data;
  const PonderQueensScene *scene = picture->scene;

  if (ponder_queens_scene_row (scene, square.column) >= 0
      || ponder_queens_scene_attacks (scene, square) == 0)
    return;

  gboolean is_new = scene->moved.row >= 0 && ponder_queens_attack (scene->moved, square)
                    && ponder_queens_scene_attacks (scene, square) == 1;
  ponder_set_colour (cr, is_new ? picture->viewport->palette->orange
                                : picture->viewport->palette->faint_text);
  draw_cross (cr, picture->viewport, square, is_new ? 0.16 : 0.08);
}

/* The fewest are filled in. */
static void
number_attacks (cairo_t *cr, const Picture *picture, PonderCell square)
{
  const PonderViewport *viewport = picture->viewport;
  const PonderPalette *palette = viewport->palette;
  int attacks = ponder_queens_scene_attacks (picture->scene, square);
  gboolean has_queen = ponder_queens_scene_row (picture->scene, square.column) == square.row;
  double shift = has_queen ? viewport->size * 0.32 : 0;
  double x = ponder_viewport_x (viewport, square) + shift,
         y = ponder_viewport_y (viewport, square) - shift;
  double radius = fmax (7, viewport->size * (has_queen ? 0.17 : 0.24));
  PonderColour fill = attacks == picture->fewest ? palette->green : palette->surface;

  ponder_path_circle (cr, x, y, radius);
  ponder_set_colour (cr, fill);
  cairo_fill (cr);
  ponder_set_colour (cr, ponder_colour_ink (fill));
  ponder_draw_text (
      cr, x, y, (PonderTextStyle){ radius * 1.3, 0.5, radius * 1.8, attacks == picture->fewest },
      ponder_number (attacks).text);
}

static void
draw_chosen (cairo_t *cr, Picture *picture)
{
  PonderCell square = { 0, picture->scene->chosen };

  picture->fewest = G_MAXINT;
  for (; square.row < picture->scene->size; square.row++)
    {
      int attacks = ponder_queens_scene_attacks (picture->scene, square);
      picture->fewest = MIN (picture->fewest, attacks);
    }
  for (square.row = picture->viewport->first.row; square.row < picture->viewport->end.row;
       square.row++)
    number_attacks (cr, picture, square);
}

/* The arrow runs beside the middle of the column, which has the numbers. */
static void
draw_move (cairo_t *cr, const PonderViewport *viewport, PonderCell to, int from)
{
  double x = ponder_viewport_x (viewport, to) - viewport->size * 0.37;

  if (to.row < 0)
    return;
  ponder_set_colour (cr, viewport->palette->blue);
  ponder_viewport_outline (viewport, cr, to, 3);
  cairo_set_line_width (cr, CLAMP (viewport->size / 20, 1.5, 4));
  if (from != to.row)
    ponder_draw_arrow (cr, x, ponder_viewport_y (viewport, (PonderCell){ from, 0 }), x,
                       ponder_viewport_y (viewport, to)
                           + copysign (viewport->size / 2, from - to.row),
                       CLAMP (viewport->size / 5, 6, 14));
}

static void
draw_caption (cairo_t *cr, const Picture *picture, gint64 conflicts)
{
  const PonderViewport *viewport = picture->viewport;
  const PonderQueensScene *scene = picture->scene;
  g_autofree char *caption = NULL;

  if (scene->rows->len == 0)
    caption = g_strdup (_ ("The board is laid out when you press Run"));
  else if (picture->stride > 1)
    caption = g_strdup_printf (_ ("One queen in %s is shown"),
                               ponder_number_grouped (picture->stride).text);
  else if (scene->shades_attacked)
    caption = g_strdup (_ ("× marks a square that is attacked"));
  else if (picture->is_attacked != NULL)
    caption = g_strdup_printf (ngettext ("%s pair of queens in conflict",
                                         "%s pairs of queens in conflict", (gulong) conflicts),
                               ponder_number_grouped (conflicts).text);

  ponder_set_colour (cr, viewport->palette->faint_text);
  if (caption != NULL && viewport->y + viewport->rows * viewport->size < viewport->height - 24)
    ponder_draw_text (cr, 14, viewport->height - 16, (PonderTextStyle){ 13 }, caption);
}

/* A column that a checked answer leaves empty is marked under the board. */
static void
draw_faults (cairo_t *cr, const PonderViewport *viewport, const PonderQueensScene *scene)
{
  JsonArray *columns = ponder_json_array (ponder_run_fault (scene->run), "columns");

  ponder_run_mark_cells (scene->run, cr, viewport);
  for (guint i = 0; i < ponder_json_length (columns); i++)
    {
      int column = (int) json_array_get_int_element (columns, i);
      if (column >= 0 && ponder_queens_scene_row (scene, column) < 0
          && ponder_json_length (ponder_json_array (ponder_run_fault (scene->run), "cells")) == 0)
        ponder_viewport_mark_fault (viewport, cr, (PonderCell){ scene->size, column });
    }
}

void
ponder_queens_draw (cairo_t *cr, const PonderViewport *viewport, const PonderQueensScene *scene)
{
  g_autofree guint8 *is_attacked =
      scene->size <= MOST_WITH_LINES ? g_malloc0 ((gsize) scene->size) : NULL;
  Picture picture = { viewport, scene, is_attacked, .stride = scene->stride };

  if (scene->stride == 1)
    picture.stride += (viewport->end.column - viewport->first.column) / MOST_DOTS;

  draw_ground (cr, &picture);
  ponder_viewport_number (viewport, cr);
  if (scene->shades_attacked)
    ponder_viewport_each (viewport, cr, SMALLEST_CROWNED, cross_if_attacked, &picture);

  gint64 conflicts = is_attacked != NULL ? draw_attacks (cr, &picture) : 0;
  draw_queens (cr, &picture);
  draw_move (cr, viewport, scene->moved, scene->moved_from);
  draw_move (cr, viewport, scene->partner, scene->partner_from);
  if (scene->chosen >= 0 && viewport->size >= SMALLEST_NUMBERED && is_attacked != NULL)
    draw_chosen (cr, &picture);
  if (scene->withdrawn.row >= 0)
    {
      ponder_set_colour (cr, viewport->palette->red);
      ponder_viewport_outline (viewport, cr, scene->withdrawn, 3);
      draw_cross (cr, viewport, scene->withdrawn, 0.26);
    }
  draw_faults (cr, viewport, scene);
  draw_caption (cr, &picture, conflicts);
}
