#include "gui/pages/maze/picture.h"

#include <math.h>

#include "gui/draw/shapes.h"
#include "gui/shell/answer.h"

#define SMALLEST_MARKED 7
#define SMALLEST_LABELLED 16
#define SMALLEST_NUMBERED 24
#define SMALLEST_EXPLAINED 52
#define NARROWEST_WITH_KEY 370

#define EARTH 0xa07850
#define SEA 0x1fb6b0

typedef struct
{
  const PonderViewport *viewport;
  const PonderMaze *maze;
  const PonderMazeReplay *replay;
  PonderColour fills[128][3]; /* by a cell's character, and its PonderMazeMark */
} Picture;

static PonderColour
fill_for (const PonderPalette *palette, char symbol, PonderMazeMark mark)
{
  PonderColour ground = symbol == 'W'
                            ? ponder_colour_mix (palette->surface, SEA, 0.35)
                            : ponder_colour_mix (palette->surface, EARTH,
                                                 sqrt (ponder_maze_price (symbol) - 1) * 0.27);

  if (ponder_maze_medium_of (symbol) == PONDER_MAZE_WALL)
    return ponder_colour_mix (palette->solid, palette->green, symbol == 'T' ? 0.35 : 0);
  if (mark == PONDER_MAZE_UNSEEN)
    return ground;
  return mark == PONDER_MAZE_WAITING ? ponder_colour_mix (ground, palette->orange, 0.42)
                                     : ponder_colour_mix (ground, palette->blue, 0.26);
}

static char
symbol_at (const Picture *picture, PonderCell cell)
{
  return picture->maze->cells[ponder_maze_index (picture->maze, cell)];
}

static PonderColour
colour_of (PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;

  return picture
      ->fills[(guchar) symbol_at (picture, cell)][ponder_maze_replay_mark (picture->replay, cell)];
}

/* Terrain shows its price, and water a wave: in the middle, unless the search needs that. */
static void
label_ground (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  const PonderViewport *viewport = picture->viewport;
  char symbol = symbol_at (picture, cell);
  gboolean is_marked = ponder_maze_replay_mark (picture->replay, cell) != PONDER_MAZE_UNSEEN;
  double shift = is_marked && viewport->size >= SMALLEST_NUMBERED ? viewport->size * 0.33 : 0;

  if (symbol != 'W' && ponder_maze_price (symbol) == 1)
    return;
  ponder_set_colour_alpha (cr, viewport->palette->text, symbol == 'W' ? 0.35 : 0.62);
  ponder_draw_text (
      cr, ponder_viewport_x (viewport, cell) + shift, ponder_viewport_y (viewport, cell) - shift,
      (PonderTextStyle){ CLAMP (viewport->size * (shift > 0 ? 0.22 : 0.4), 8, 22), 0.5 },
      symbol == 'W' ? "≈" : (char[]){ symbol, '\0' });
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

static PonderDigits
word_cost (double cost)
{
  return ponder_number_fixed (cost, fabs (cost - round (cost)) < 1e-6 ? 0 : 1);
}

/* What the algorithm goes by, in the middle. Large cells show both g and h in their corners. */
static void
number_cell (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  const PonderViewport *viewport = picture->viewport;
  const PonderMazeMethod *method = &picture->replay->method;
  double x = ponder_viewport_x (viewport, cell), y = ponder_viewport_y (viewport, cell),
         size = viewport->size, g, h;

  if (!ponder_maze_replay_costs (picture->replay, cell, &g, &h))
    return;
  ponder_set_colour (cr, viewport->palette->text);
  ponder_draw_text (
      cr, x, y, (PonderTextStyle){ CLAMP (size * 0.3, 11, 24), 0.5, size * 0.8 },
      word_cost (ponder_maze_priority (method->algorithm, method->weight, g, h)).text);
  if (size < SMALLEST_EXPLAINED || !ponder_maze_is_informed (method->algorithm))
    return;

  g_autofree char *named_g = g_strconcat ("g ", word_cost (g).text, NULL);
  g_autofree char *named_h = g_strconcat ("h ", word_cost (h).text, NULL);
  ponder_set_colour (cr, viewport->palette->faint_text);
  ponder_draw_text (cr, x - size * 0.45, y - size * 0.36,
                    (PonderTextStyle){ CLAMP (size * 0.17, 10, 15), 0 }, named_g);
  ponder_draw_text (cr, x + size * 0.45, y + size * 0.36,
                    (PonderTextStyle){ CLAMP (size * 0.17, 10, 15), 1 }, named_h);
}

/* An arrow to each jump point that this step pushed. */
static void
draw_jumps (cairo_t *cr, const PonderViewport *viewport, const PonderMazeReplay *replay)
{
  double x = ponder_viewport_x (viewport, replay->current),
         y = ponder_viewport_y (viewport, replay->current);

  ponder_set_colour (cr, viewport->palette->orange);
  cairo_set_line_width (cr, CLAMP (viewport->size / 10, 1.5, 4));
  for (guint i = 0; i < replay->pushed->len; i++)
    {
      PonderCell cell = g_array_index (replay->pushed, PonderCell, i);
      double dx = ponder_viewport_x (viewport, cell) - x,
             dy = ponder_viewport_y (viewport, cell) - y;
      double inset = viewport->size * 0.35 / hypot (dx, dy);
      ponder_draw_arrow (cr, x + dx * inset, y + dy * inset, x + dx * (1 - inset),
                         y + dy * (1 - inset), CLAMP (viewport->size * 0.3, 5, 12));
    }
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

/* What the marks mean, in a line that starts at `x` and is centred on `y`. */
static void
draw_key (cairo_t *cr, const PonderPalette *palette, double x, double y)
{
  const char *names[] = { _ ("Frontier"), _ ("Expanded"), _ ("Path") };
  const PonderColour fills[] = { fill_for (palette, '0', PONDER_MAZE_WAITING),
                                 fill_for (palette, '0', PONDER_MAZE_EXPANDED), palette->green };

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

void
ponder_maze_draw (cairo_t *cr, const PonderViewport *viewport, const PonderMaze *maze,
                  const PonderMazeReplay *replay)
{
  const PonderPalette *palette = viewport->palette;
  Picture picture = { viewport, maze, replay };

  for (guint symbol = 0; symbol < G_N_ELEMENTS (picture.fills); symbol++)
    for (PonderMazeMark mark = 0; mark <= PONDER_MAZE_EXPANDED; mark++)
      picture.fills[symbol][mark] = fill_for (palette, (char) symbol, mark);
  ponder_viewport_fill (viewport, cr, colour_of, &picture);
  ponder_viewport_number (viewport, cr);
  ponder_viewport_each (viewport, cr, SMALLEST_MARKED, mark_frontier, &picture);
  draw_path (cr, viewport, replay->path);
  if (replay->method.algorithm == PONDER_MAZE_JPS)
    draw_jumps (cr, viewport, replay);
  ponder_viewport_each (viewport, cr, SMALLEST_LABELLED, label_ground, &picture);
  ponder_viewport_each (viewport, cr, SMALLEST_NUMBERED, number_cell, &picture);
  if (replay->current.row >= 0)
    {
      ponder_set_colour (cr, palette->text);
      ponder_viewport_outline (viewport, cr, replay->current, 2.5);
    }

  /* Translators: the letters on a maze's start and goal. */
  draw_end (cr, viewport, maze->start, palette->green, C_ ("start", "S"));
  draw_end (cr, viewport, maze->goal, palette->red, C_ ("goal", "G"));
  ponder_run_mark_cells (replay->run, cr, viewport);
  if (ponder_maze_replay_has_marks (replay) && viewport->width >= NARROWEST_WITH_KEY
      && viewport->y + viewport->rows * viewport->size < viewport->height - 24)
    draw_key (cr, palette, 14, viewport->height - 16);
}
