#include "gui/pages/sudoku/picture.h"

#include <math.h>

#include "gui/draw/shapes.h"
#include "gui/pages/sudoku/colours.h"

#define SMALLEST_NUMBERED 12
#define SMALLEST_DETAILED 26
#define SMALLEST_CANDIDATE 9
#define MOST_CLASHES_DRAWN 2000

/* The share of a cell's height that its colour takes, at the bottom. */
#define STRIP 0.27

typedef struct
{
  const PonderViewport *viewport;
  const PonderSudokuScene *scene;
  PonderColour looks[PONDER_SUDOKU_MAX_COLOURS + 1];
} Picture;

typedef struct
{
  double x, y, width, height;
} Box;

static PonderColour
colour_of (PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  PonderColour surface = picture->viewport->palette->surface;
  int colour = ponder_sudoku_at (picture->scene->grid, cell)->colour;

  return colour == 0 ? surface
                     : ponder_colour_mix (surface, picture->looks[colour],
                                          picture->viewport->size < SMALLEST_DETAILED ? 0.55 : 0.3);
}

static void
strike (cairo_t *cr, const PonderPalette *palette, Box box)
{
  double x = box.x + box.width / 2, y = box.y + box.height / 2;
  double reach = fmin (box.width, box.height) * 0.42;

  ponder_set_colour (cr, palette->red);
  cairo_set_line_width (cr, fmax (1.2, reach / 6));
  cairo_move_to (cr, x - reach, y + reach);
  cairo_line_to (cr, x + reach, y - reach);
  cairo_stroke (cr);
}

static void
draw_in_box (cairo_t *cr, Box box, double size, gboolean is_bold, const char *text)
{
  ponder_draw_text (cr, box.x + box.width / 2, box.y + box.height / 2,
                    (PonderTextStyle){ size, 0.5, box.width, is_bold }, text);
}

/* Where there is no room for each candidate, this says how many there are. */
static void
draw_tally (cairo_t *cr, const PonderPalette *palette, Box box, const guint8 *marks, int count)
{
  int n_open = 0;

  for (int i = 0; i < count; i++)
    n_open += marks[i] == PONDER_CANDIDATE_OPEN;

  g_autofree char *tally = g_strdup_printf ("{%d}", n_open);
  ponder_set_colour (cr, memchr (marks, PONDER_CANDIDATE_JUST_PRUNED, (gsize) count) != NULL
                             ? palette->red
                             : palette->faint_text);
  draw_in_box (cr, box, CLAMP (box.height * 0.5, 9, 16), FALSE, tally);
}

static void
draw_number_candidates (cairo_t *cr, const Picture *picture, PonderCell cell, Box box)
{
  const PonderPalette *palette = picture->viewport->palette;
  const PonderSudokuScene *scene = picture->scene;
  const guint8 *marks = ponder_sudoku_scene_marks (scene, cell);
  int size = scene->grid->size, across = (int) ceil (sqrt (size)),
      down = (size + across - 1) / across;
  Box place = { 0, 0, box.width / across, box.height / down };

  if (place.height < SMALLEST_CANDIDATE)
    {
      draw_tally (cr, palette, box, marks, size);
      return;
    }
  for (int i = 0; i < size; i++)
    {
      int row = i / across;
      gboolean is_struck =
          marks[i] == PONDER_CANDIDATE_JUST_PRUNED
          || (ponder_cell_equal (cell, scene->current) && scene->withdrawn.number == i + 1);

      if (marks[i] == PONDER_CANDIDATE_GONE)
        continue;
      place.x = box.x + i % across * place.width;
      place.y = box.y + row * place.height;
      ponder_set_colour (cr, is_struck ? palette->red : palette->faint_text);
      draw_in_box (cr, place, CLAMP (fmin (place.height, place.width) * 0.8, 10, 20), FALSE,
                   ponder_number (i + 1).text);
      if (is_struck)
        strike (cr, palette, place);
    }
}

/* The highest priority is on the left, as in the file. */
static void
draw_colour_candidates (cairo_t *cr, const Picture *picture, PonderCell cell, Box box)
{
  const PonderSudokuScene *scene = picture->scene;
  const guint8 *marks = ponder_sudoku_scene_marks (scene, cell) + scene->grid->size;
  int n_colours = ponder_sudoku_n_colours (scene->grid);
  double pitch = box.width / n_colours, side = fmin (pitch - 1, box.height * 0.8);

  if (side < 3)
    {
      draw_tally (cr, picture->viewport->palette, box, marks, n_colours);
      return;
    }
  for (int colour = 1; colour <= n_colours; colour++)
    {
      Box place = { box.x + (n_colours - colour + 0.5) * pitch - side / 2,
                    box.y + (box.height - side) / 2, side, side };
      gboolean is_struck =
          marks[colour - 1] == PONDER_CANDIDATE_JUST_PRUNED
          || (ponder_cell_equal (cell, scene->current) && scene->withdrawn.colour == colour);

      if (marks[colour - 1] == PONDER_CANDIDATE_GONE)
        continue;
      ponder_sudoku_draw_chip (cr, place.x, place.y, side, side,
                               ponder_colour_mix (picture->looks[colour],
                                                  picture->viewport->palette->surface,
                                                  is_struck ? 0.75 : 0.15),
                               ponder_sudoku_colour_name (scene->grid, colour));
      if (is_struck)
        strike (cr, picture->viewport->palette,
                (Box){ place.x - 2, place.y - 2, side + 4, side + 4 });
    }
}

/* A clue is bold, or on a patch of its colour. What a run has filled in is neither. */
static void
draw_cell (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  const PonderViewport *viewport = picture->viewport;
  const PonderSudokuScene *scene = picture->scene;
  PonderSudokuEntry entry = *ponder_sudoku_at (scene->grid, cell),
                    clue = *ponder_sudoku_at (scene->clues, cell);
  gboolean is_detailed =
      viewport->size >= SMALLEST_DETAILED && !ponder_sudoku_is_ordinary (scene->grid);
  double side = viewport->size * 0.92, split = is_detailed ? 1 - STRIP : 1;
  Box top = { ponder_viewport_x (viewport, cell) - side / 2 + 0.5,
              ponder_viewport_y (viewport, cell) - side / 2 + 0.5, side, side * split };
  Box strip = { top.x, top.y + top.height, side, side - top.height };

  ponder_set_colour_alpha (cr, viewport->palette->text, clue.number > 0 ? 1 : 0.8);
  if (entry.number > 0)
    draw_in_box (cr, top, top.height * 0.72, clue.number > 0, ponder_number (entry.number).text);
  else if (scene->marks != NULL)
    draw_number_candidates (cr, picture, cell, top);
  if (!is_detailed)
    return;

  ponder_set_colour (cr, viewport->palette->text);
  if (clue.colour > 0)
    ponder_sudoku_draw_chip (cr, strip.x, strip.y, strip.width, strip.height,
                             picture->looks[clue.colour],
                             ponder_sudoku_colour_name (scene->grid, clue.colour));
  else if (entry.colour > 0)
    draw_in_box (cr, strip, fmax (strip.height * 0.76, 9), FALSE,
                 ponder_sudoku_colour_name (scene->grid, entry.colour));
  else if (scene->marks != NULL)
    draw_colour_candidates (cr, picture, cell, strip);
}

static void
outline (cairo_t *cr, const PonderViewport *viewport, PonderCell cell, PonderColour colour)
{
  ponder_set_colour (cr, colour);
  if (cell.row >= 0)
    ponder_viewport_outline (viewport, cr, cell, CLAMP (viewport->size / 16, 2, 4));
}

/* A sign between neighbours, and a dashed line between twins. */
static void
draw_clash (cairo_t *cr, const PonderViewport *viewport, PonderClash clash)
{
  double x = ponder_viewport_x (viewport, clash.first),
         y = ponder_viewport_y (viewport, clash.first);
  double dx = ponder_viewport_x (viewport, clash.second) - x,
         dy = ponder_viewport_y (viewport, clash.second) - y;
  double radius = CLAMP (viewport->size * 0.14, 5, 13), inset = viewport->size / 2 / hypot (dx, dy);

  /* Beside the middle, which has the numbers and the signs of the other rule. */
  if (clash.kind == PONDER_CLASH_NUMBER && (dx == 0 || dy == 0))
    *(clash.first.row == clash.second.row ? &y : &x) -= viewport->size * 0.36;

  outline (cr, viewport, clash.first, viewport->palette->red);
  outline (cr, viewport, clash.second, viewport->palette->red);
  cairo_set_dash (cr, (double[]){ 6, 5 }, 2, 0);
  cairo_move_to (cr, x + dx * inset, y + dy * inset);
  cairo_line_to (cr, x + dx * (1 - inset), y + dy * (1 - inset));
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  x += dx * inset;
  y += dy * inset;
  ponder_path_circle (cr, x, y, radius);
  cairo_fill (cr);
  ponder_set_colour (cr, ponder_colour_ink (viewport->palette->red));
  ponder_draw_text (cr, x, y, (PonderTextStyle){ radius * 1.5, 0.5, .is_bold = TRUE },
                    clash.kind == PONDER_CLASH_ORDER ? "!" : "=");
}

static void
draw_boxes (cairo_t *cr, const PonderViewport *viewport)
{
  double side = viewport->size * PONDER_SUDOKU_BOX_SIDE;

  for (int row = 0; row < PONDER_SUDOKU_BOX_SIDE; row++)
    for (int column = 0; column < PONDER_SUDOKU_BOX_SIDE; column++)
      cairo_rectangle (cr, round (viewport->x + column * side), round (viewport->y + row * side),
                       round (side), round (side));
  ponder_set_colour (cr, viewport->palette->text);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

/* The colours in order of priority, as many as fit. */
static void
draw_key (cairo_t *cr, const Picture *picture)
{
  const PonderViewport *viewport = picture->viewport;
  const PonderSudoku *grid = picture->scene->grid;
  const PonderTextStyle style = { 14 };
  double x = 14, y = viewport->height - 16;

  ponder_set_colour (cr, viewport->palette->faint_text);
  x += 8 + ponder_draw_text (cr, x, y, style, _ ("Priority"));
  for (int colour = ponder_sudoku_n_colours (grid); colour > 0; colour--)
    {
      const char *name = ponder_sudoku_colour_name (grid, colour);
      double width = 14 + ponder_measure_text (cr, style, name);

      if (x + width > viewport->width - 130)
        {
          ponder_draw_text (cr, x, y, style, "…");
          break;
        }
      ponder_sudoku_draw_chip (cr, x, y - 10, width, 20, picture->looks[colour], name);
      ponder_set_colour (cr, viewport->palette->faint_text);
      x += width + 4;
      if (colour > 1)
        x += 4 + ponder_draw_text (cr, x, y, style, ">");
    }
}

void
ponder_sudoku_draw (cairo_t *cr, const PonderViewport *viewport, const PonderSudokuScene *scene,
                    PonderCell selected)
{
  const PonderPalette *palette = viewport->palette;
  gboolean withdraws = scene->withdrawn.number > 0 || scene->withdrawn.colour > 0;
  Picture picture = { viewport, scene };

  ponder_sudoku_find_looks (scene->grid, picture.looks);
  ponder_viewport_fill (viewport, cr, colour_of, &picture);
  ponder_viewport_number (viewport, cr);
  ponder_viewport_each (viewport, cr, SMALLEST_NUMBERED, draw_cell, &picture);
  if (ponder_sudoku_is_ordinary (scene->grid))
    draw_boxes (cr, viewport);

  for (guint i = 0; i < scene->culprits->len; i++)
    outline (cr, viewport, g_array_index (scene->culprits, PonderCell, i), palette->purple);
  outline (cr, viewport, selected, palette->blue);
  outline (cr, viewport, scene->emptied, palette->red);
  outline (cr, viewport, scene->current, withdraws ? palette->orange : palette->text);
  for (guint i = 0; i < MIN (scene->clashes->len, MOST_CLASHES_DRAWN); i++)
    draw_clash (cr, viewport, g_array_index (scene->clashes, PonderClash, i));
  if (scene->clash.row >= 0)
    draw_clash (cr, viewport, (PonderClash){ PONDER_CLASH_ORDER, scene->current, scene->clash });
  if (!ponder_sudoku_is_ordinary (scene->grid)
      && viewport->y + viewport->rows * viewport->size < viewport->height - 24)
    draw_key (cr, &picture);
}
