#include "gui/pages/maze/picture.h"

#include <math.h>

#include "gui/draw/shapes.h"

#define SMALLEST_MARKED 7
#define SMALLEST_NUMBERED 24
#define SMALLEST_EXPLAINED 52

typedef struct
{
  const PonderViewport *viewport;
  const PonderMaze *maze;
  const PonderMazeReplay *replay;
  PonderColour fills[3]; /* by PonderMazeMark */
} Picture;

static PonderColour
fill_for (const PonderPalette *palette, PonderMazeMark mark)
{
  return ponder_colour_mix (palette->surface,
                            mark == PONDER_MAZE_WAITING ? palette->orange : palette->blue,
                            mark == PONDER_MAZE_UNSEEN    ? 0
                            : mark == PONDER_MAZE_WAITING ? 0.42
                                                          : 0.24);
}

static PonderColour
colour_of (PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;

  return ponder_maze_is_open (picture->maze, cell)
             ? picture->fills[ponder_maze_replay_mark (picture->replay, cell)]
             : picture->viewport->palette->solid;
}

/* A ring tells the frontier by more than its colour. */
static void
draw_ring (cairo_t *cr, const PonderPalette *palette, double x, double y, double size)
{
  ponder_set_colour (cr, palette->orange);
  cairo_set_line_width (cr, fmax (1, size / 14));
  ponder_path_circle (
      cr, x, y, size * (size >= SMALLEST_NUMBERED && size < SMALLEST_EXPLAINED ? 0.42 : 0.26));
  cairo_stroke (cr);
}

static void
mark_frontier (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;

  if (ponder_maze_is_open (picture->maze, cell)
      && ponder_maze_replay_mark (picture->replay, cell) == PONDER_MAZE_WAITING)
    draw_ring (cr, picture->viewport->palette, ponder_viewport_x (picture->viewport, cell),
               ponder_viewport_y (picture->viewport, cell), picture->viewport->size);
}

/* f in the middle, or g where there is no h. Large cells show both g and h in their corners. */
static void
number_cell (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  const PonderViewport *viewport = picture->viewport;
  double x = ponder_viewport_x (viewport, cell), y = ponder_viewport_y (viewport, cell),
         size = viewport->size, g, h;

  if (!ponder_maze_replay_costs (picture->replay, cell, &g, &h))
    return;
  ponder_set_colour (cr, viewport->palette->text);
  ponder_draw_text (cr, x, y, (PonderTextStyle){ CLAMP (size * 0.3, 11, 24), 0.5, size * 0.9 },
                    ponder_number_rounded (g + fmax (h, 0), 6).text);
  if (size < SMALLEST_EXPLAINED || isnan (h))
    return;

  g_autofree char *named_g = g_strconcat ("g ", ponder_number_rounded (g, 6).text, NULL);
  g_autofree char *named_h = g_strconcat ("h ", ponder_number_rounded (h, 6).text, NULL);
  ponder_set_colour (cr, viewport->palette->faint_text);
  ponder_draw_text (cr, x - size * 0.45, y - size * 0.36,
                    (PonderTextStyle){ CLAMP (size * 0.17, 10, 15), 0 }, named_g);
  ponder_draw_text (cr, x + size * 0.45, y + size * 0.36,
                    (PonderTextStyle){ CLAMP (size * 0.17, 10, 15), 1 }, named_h);
}

static void
draw_path (cairo_t *cr, const PonderViewport *viewport, GArray *path)
{
  double last_x = INFINITY, last_y = INFINITY;

  /* Points within a pixel of the last add nothing, and nor do those out of sight. */
  for (guint i = 0; i < path->len; i++)
    {
      PonderCell cell = g_array_index (path, PonderCell, i);
      double x = ponder_viewport_x (viewport, cell), y = ponder_viewport_y (viewport, cell);
      if (cell.row < viewport->first.row - 1 || cell.row > viewport->end.row
          || cell.column < viewport->first.column - 1 || cell.column > viewport->end.column)
        cairo_new_sub_path (cr);
      else if (fabs (x - last_x) + fabs (y - last_y) >= 1)
        cairo_line_to (cr, last_x = x, last_y = y);
    }
  ponder_set_colour_alpha (cr, viewport->palette->green,
                           viewport->size >= SMALLEST_NUMBERED ? 0.5 : 1);
  cairo_set_line_width (
      cr, fmax (2, viewport->size * (viewport->size >= SMALLEST_NUMBERED ? 0.56 : 0.4)));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_end (cairo_t *cr, const PonderViewport *viewport, PonderCell cell, PonderColour colour,
          const char *letter)
{
  double radius = CLAMP (viewport->size * 0.42, 8, 22);

  ponder_set_colour (cr, colour);
  ponder_path_circle (cr, ponder_viewport_x (viewport, cell), ponder_viewport_y (viewport, cell),
                      radius);
  cairo_fill (cr);
  ponder_set_colour (cr, ponder_colour_ink (colour));
  ponder_draw_text (cr, ponder_viewport_x (viewport, cell), ponder_viewport_y (viewport, cell),
                    (PonderTextStyle){ radius * 1.25, 0.5, .is_bold = TRUE }, letter);
}

void
ponder_maze_draw (cairo_t *cr, const PonderViewport *viewport, const PonderMaze *maze,
                  const PonderMazeReplay *replay)
{
  const PonderPalette *palette = viewport->palette;
  Picture picture = { viewport,
                      maze,
                      replay,
                      { fill_for (palette, PONDER_MAZE_UNSEEN),
                        fill_for (palette, PONDER_MAZE_WAITING),
                        fill_for (palette, PONDER_MAZE_EXPANDED) } };

  ponder_viewport_fill (viewport, cr, colour_of, &picture);
  ponder_viewport_number (viewport, cr);
  ponder_viewport_each (viewport, cr, SMALLEST_MARKED, mark_frontier, &picture);
  draw_path (cr, viewport, replay->path);
  ponder_viewport_each (viewport, cr, SMALLEST_NUMBERED, number_cell, &picture);
  if (replay->current.row >= 0)
    {
      ponder_set_colour (cr, palette->text);
      ponder_viewport_outline (viewport, cr, replay->current, 2.5);
    }

  /* Translators: the letters on a maze's start and goal. */
  draw_end (cr, viewport, maze->start, palette->green, C_ ("start", "S"));
  draw_end (cr, viewport, maze->goal, palette->red, C_ ("goal", "G"));
}

void
ponder_maze_draw_key (cairo_t *cr, const PonderPalette *palette, double x, double y)
{
  const char *names[] = { _ ("Frontier"), _ ("Expanded"), _ ("Path") };
  const PonderColour fills[] = { fill_for (palette, PONDER_MAZE_WAITING),
                                 fill_for (palette, PONDER_MAZE_EXPANDED), palette->green };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      ponder_set_colour (cr, fills[i]);
      ponder_path_rounded (cr, x, y - (i == 2 ? 3 : 7), 14, i == 2 ? 6 : 14, 3);
      cairo_fill (cr);
      if (i == 0)
        draw_ring (cr, palette, x + 7, y, 16);
      ponder_set_colour (cr, palette->faint_text);
      x += 34 + ponder_draw_text (cr, x + 20, y, (PonderTextStyle){ 12 }, names[i]);
    }
}
