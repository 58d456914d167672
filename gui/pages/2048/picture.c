#include "gui/pages/2048/picture.h"

#include <math.h>

#include "common/problems/2048/steps.h"
#include "gui/draw/shapes.h"

#define MARGIN 16.0
#define PANEL_SHARE 0.48 /* of the board's side */
#define GAP_SHARE 0.025

Ponder2048Layout
ponder_2048_lay_out (double width, double height)
{
  double side = fmax (fmin (height - 2 * MARGIN, (width - 3 * MARGIN) / (1 + PANEL_SHARE)), 40);
  double x = round ((width - MARGIN - side * (1 + PANEL_SHARE)) / 2),
         y = round ((height - side) / 2);

  return (Ponder2048Layout){
    x, y, side, x + side + MARGIN, side * PANEL_SHARE, y + side * 0.42, side * 0.145
  };
}

guint
ponder_2048_cell_at (const Ponder2048Layout *layout, double x, double y)
{
  PonderCell cell = { (int) floor ((y - layout->y) / layout->side * PONDER_2048_SIDE),
                      (int) floor ((x - layout->x) / layout->side * PONDER_2048_SIDE) };

  return ponder_cell_is_inside (cell, PONDER_2048_SIDE, PONDER_2048_SIDE)
             ? (guint) (cell.row * PONDER_2048_SIDE + cell.column)
             : PONDER_2048_NO_CELL;
}

Ponder2048Move
ponder_2048_move_at (const Ponder2048Layout *layout, double x, double y)
{
  double row = floor ((y - layout->moves_y) / layout->move_height);

  return x >= layout->panel_x && x < layout->panel_x + layout->panel_width && row >= 0
                 && row < PONDER_2048_N_MOVES
             ? (Ponder2048Move) row
             : PONDER_2048_N_MOVES;
}

/* Pale for 2, then warmer up to 64, and from there round the wheel. */
PonderColour
ponder_2048_tile_colour (const PonderPalette *palette, guint rank)
{
  static const PonderColour colours[] = { 0xf3ead8, 0xefdcae, 0xf7bd6b, 0xf59a4a, 0xe9713f,
                                          0xcf432f, 0xf2d64b, 0xb9d450, 0x63bf6a, 0x1f8f80,
                                          0x2a72d4, 0x5b4bc8, 0x8e3fb0, 0xb52d7c, 0x7a1f3d,
                                          0x3d4a5c, 0x14181f };
  PonderColour colour = colours[CLAMP (rank, 1, G_N_ELEMENTS (colours)) - 1];

  /* The palest would glare in the dark. */
  return rank <= 2 ? ponder_colour_mix (colour, palette->surface, 0.15) : colour;
}

typedef struct
{
  double x, y, size; /* its centre, and its side */
} Square;

static Square
square_of (const Ponder2048Layout *layout, guint cell)
{
  double gap = layout->side * GAP_SHARE, pitch = (layout->side - gap) / PONDER_2048_SIDE;

  return (Square){ layout->x + gap / 2 + pitch * (ponder_2048_cell (cell).column + 0.5),
                   layout->y + gap / 2 + pitch * (ponder_2048_cell (cell).row + 0.5), pitch - gap };
}

static void
path_square (cairo_t *cr, Square square)
{
  ponder_path_rounded (cr, square.x - square.size / 2, square.y - square.size / 2, square.size,
                       square.size, square.size * 0.09);
}

static void
draw_tile (cairo_t *cr, const PonderPalette *palette, Square square, guint rank)
{
  PonderColour fill = ponder_2048_tile_colour (palette, rank);

  if (square.size < 4)
    return;
  path_square (cr, square);
  ponder_set_colour (cr, fill);
  cairo_fill (cr);
  ponder_set_colour (cr, ponder_colour_ink (fill));
  ponder_draw_text (cr, square.x, square.y,
                    (PonderTextStyle){ square.size * 0.42, 0.5, square.size * 0.84, TRUE },
                    ponder_number (ponder_2048_value (rank)).text);
}

static void
draw_sliding (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
              const Ponder2048Layout *layout, double share)
{
  Ponder2048Slide slide = ponder_2048_slide (&scene->before, scene->move);
  double eased = 1 - (1 - share) * (1 - share);

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    if (scene->before.ranks[cell] != 0)
      {
        Square from = square_of (layout, cell), to = square_of (layout, slide.targets[cell]);
        draw_tile (cr, palette,
                   (Square){ from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased,
                             from.size },
                   scene->before.ranks[cell]);
      }
}

/* A bit for each cell in which two tiles have just merged. */
static guint
find_merged (const Ponder2048Scene *scene)
{
  guint merged = 0;

  if (scene->move == PONDER_2048_N_MOVES)
    return 0;

  Ponder2048Slide slide = ponder_2048_slide (&scene->before, scene->move);
  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    if (scene->before.ranks[cell] != 0
        && slide.board.ranks[slide.targets[cell]] != scene->before.ranks[cell])
      merged |= 1U << slide.targets[cell];
  return merged;
}

/* Merged tiles swell and shrink back, and the new one grows. A dot goes on marking it. */
static void
draw_settling (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
               const Ponder2048Layout *layout, double share)
{
  guint merged = find_merged (scene);

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    {
      Square square = square_of (layout, cell);
      guint rank = scene->board.ranks[cell];
      if (rank == 0)
        continue;
      square.size *= cell == scene->new_cell ? share
                     : (merged >> cell & 1)  ? 1 + 0.14 * sin (G_PI * share)
                                             : 1;
      draw_tile (cr, palette, square, rank);
      if (cell == scene->new_cell)
        {
          ponder_path_circle (cr, square.x + square.size * 0.35, square.y - square.size * 0.35,
                              square.size * 0.055);
          ponder_set_colour (cr, ponder_palette (FALSE)->blue);
          cairo_fill (cr);
        }
    }
}

static void
draw_tile_values (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
                  const Ponder2048Layout *layout)
{
  double least = INFINITY;

  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    least = fmin (least, fmin (scene->tile_values[cell][0], scene->tile_values[cell][1]));
  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    for (guint rank = 1; rank <= 2 && scene->board.ranks[cell] == 0; rank++)
      {
        double value = scene->tile_values[cell][rank - 1];
        Square square = square_of (layout, cell);
        if (isnan (value))
          continue;

        g_autofree char *text = g_strdup_printf ("%u: %s", ponder_2048_value (rank),
                                                 ponder_2048_worth (value, _ ("lost")).text);
        ponder_set_colour (cr, value == least ? palette->red : palette->text);
        ponder_draw_text (
            cr, square.x, square.y + square.size * (rank == 1 ? -0.13 : 0.13),
            (PonderTextStyle){ square.size * 0.16, 0.5, square.size * 0.92, value == least }, text);
      }
}

static void
draw_game_over (cairo_t *cr, const PonderPalette *palette, const Ponder2048Layout *layout)
{
  double height = layout->side * 0.11;

  ponder_path_rounded (cr, layout->x + layout->side * 0.27, layout->y + (layout->side - height) / 2,
                       layout->side * 0.46, height, height / 2);
  ponder_set_colour_alpha (cr, palette->text, 0.92);
  cairo_fill (cr);
  ponder_set_colour (cr, palette->background);
  ponder_draw_text (cr, layout->x + layout->side / 2, layout->y + layout->side / 2,
                    (PonderTextStyle){ height * 0.5, 0.5, layout->side * 0.4, TRUE },
                    _ ("Game over"));
}

static void
draw_score (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
            const Ponder2048Layout *layout)
{
  double middle = layout->panel_x + layout->panel_width / 2, side = layout->side,
         room = layout->panel_width * 0.9;
  g_autofree char *heading =
      scene->n_moves > 0
          ? g_strdup_printf (_ ("Score after move %s"), ponder_number_grouped (scene->n_moves).text)
          : g_strdup (_ ("Score"));

  ponder_path_rounded (cr, layout->panel_x, layout->y, layout->panel_width, side * 0.25,
                       side * 0.025);
  ponder_set_colour (cr, ponder_colour_mix (palette->background, palette->text, 0.07));
  cairo_fill (cr);
  ponder_set_colour (cr, palette->faint_text);
  ponder_draw_text (cr, middle, layout->y + side * 0.06,
                    (PonderTextStyle){ side * 0.04, 0.5, room }, heading);
  ponder_set_colour (cr, palette->text);
  ponder_draw_text (cr, middle, layout->y + side * 0.155,
                    (PonderTextStyle){ side * 0.1, 0.5, room, TRUE },
                    ponder_number_grouped (scene->score).text);
}

/* How long a move's bar is: full for the best, and short for the worst that is no certain loss. */
static double
measure_bar (const double *values, Ponder2048Move move)
{
  double least = INFINITY, most = -INFINITY;

  if (!isfinite (values[move]))
    return 0;
  for (guint i = 0; i < PONDER_2048_N_MOVES; i++)
    if (isfinite (values[i]))
      {
        least = fmin (least, values[i]);
        most = fmax (most, values[i]);
      }
  return most > least ? 0.15 + 0.85 * (values[move] - least) / (most - least) : 1;
}

static void
draw_move (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
           const Ponder2048Layout *layout, Ponder2048Move move)
{
  Ponder2048Slide slide =
      ponder_2048_slide (scene->values_are_past ? &scene->before : &scene->board, move);
  double height = layout->move_height * 0.86, width = layout->panel_width, x = layout->panel_x;
  double y = layout->moves_y + layout->move_height * (move + 1) - height, middle = y + height / 2;
  double right = height * 0.22 * ((move == PONDER_2048_RIGHT) - (move == PONDER_2048_LEFT));
  double down = height * 0.22 * ((move == PONDER_2048_DOWN) - (move == PONDER_2048_UP));
  gboolean is_chosen = move == scene->chosen;
  g_autofree char *words = !slide.moved ? g_strdup (_ ("blocked"))
                           : !isnan (scene->values[move])
                               ? g_strdup (ponder_2048_worth (scene->values[move], _ ("lost")).text)
                               : g_strconcat ("+", ponder_number_grouped (slide.score).text, NULL);

  cairo_save (cr);
  ponder_path_rounded (cr, x, y, width, height, height * 0.18);
  ponder_set_colour (
      cr, ponder_colour_mix (palette->background, palette->text, slide.moved ? 0.07 : 0.025));
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  cairo_rectangle (cr, x, y, width * measure_bar (scene->values, move), height);
  ponder_set_colour_alpha (cr, palette->blue, is_chosen ? 0.35 : 0.18);
  cairo_fill (cr);
  if (is_chosen)
    {
      ponder_path_rounded (cr, x, y, width, height, height * 0.18);
      ponder_set_colour (cr, palette->blue);
      cairo_set_line_width (cr, 5);
      cairo_stroke (cr);
    }
  cairo_restore (cr);

  ponder_set_colour (cr, slide.moved ? palette->text : palette->faint_text);
  cairo_set_line_width (cr, height * 0.06);
  ponder_draw_arrow (cr, x + height / 2 - right, middle - down, x + height / 2 + right,
                     middle + down, height * 0.22);
  ponder_draw_text (cr, x + width - height * 0.25, middle,
                    (PonderTextStyle){ height * 0.37, 1, width - height * 1.25, is_chosen }, words);
}

static void
draw_panel (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
            const Ponder2048Layout *layout)
{
  gboolean has_values = FALSE;

  draw_score (scene, cr, palette, layout);
  for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
    {
      has_values |= !isnan (scene->values[move]);
      draw_move (scene, cr, palette, layout, move);
    }
  ponder_set_colour (cr, palette->faint_text);
  ponder_draw_text (cr, layout->panel_x + layout->panel_width / 2,
                    layout->moves_y - layout->side * 0.025,
                    (PonderTextStyle){ layout->side * 0.04, 0.5, layout->panel_width },
                    !has_values              ? _ ("What each move scores")
                    : scene->values_are_past ? _ ("What each move was worth")
                                             : _ ("What each move is worth"));
}

void
ponder_2048_draw (const Ponder2048Scene *scene, cairo_t *cr, const PonderPalette *palette,
                  const Ponder2048Layout *layout, double progress, guint cursor)
{
  double settled = fmax (progress - PONDER_2048_SLIDE_SHARE, 0) / (1 - PONDER_2048_SLIDE_SHARE);

  ponder_path_rounded (cr, layout->x, layout->y, layout->side, layout->side, layout->side * 0.035);
  ponder_set_colour (cr, ponder_colour_mix (palette->background, palette->text, 0.24));
  cairo_fill (cr);
  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    path_square (cr, square_of (layout, cell));
  ponder_set_colour (cr, ponder_colour_mix (palette->background, palette->text, 0.12));
  cairo_fill (cr);

  if (scene->move != PONDER_2048_N_MOVES && progress < PONDER_2048_SLIDE_SHARE)
    draw_sliding (scene, cr, palette, layout, progress / PONDER_2048_SLIDE_SHARE);
  else
    {
      draw_tile_values (scene, cr, palette, layout);
      draw_settling (scene, cr, palette, layout, settled);
    }
  if (cursor != PONDER_2048_NO_CELL)
    {
      path_square (cr, square_of (layout, cursor));
      ponder_set_colour (cr, palette->blue);
      cairo_set_line_width (cr, 4);
      cairo_stroke (cr);
    }
  if (progress >= 1 && ponder_2048_count_empty (&scene->board) == 0
      && !ponder_2048_can_move (&scene->board))
    draw_game_over (cr, palette, layout);
  draw_panel (scene, cr, palette, layout);
}
