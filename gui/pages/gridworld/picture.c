#include "gui/pages/gridworld/picture.h"

#include <math.h>

#include "gui/draw/shapes.h"

#define SMALLEST_MARKED 11
#define SMALLEST_NUMBERED 30
#define SMALLEST_QUARTERED 72

typedef struct
{
  const PonderViewport *viewport;
  const PonderGrid *grid;
  const PonderGridValues *values;
} Picture;

/* The root brings out the small values far from any reward. */
static PonderColour
heat_of (const Picture *picture, double value)
{
  return ponder_colour_heat (picture->viewport->palette,
                             copysign (sqrt (fabs (value) / picture->values->scale), value));
}

/* Whether a terminal has yet to take its value. */
static gboolean
is_waiting (const Picture *picture, PonderCell cell)
{
  return !picture->grid->is_lake && ponder_grid_values_all (picture->values) != NULL
         && ponder_grid_values_at (picture->values, picture->grid, cell) == 0;
}

static PonderColour
colour_of (PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  gsize at = ponder_grid_index (picture->grid, cell);

  if (picture->grid->kinds[at] == PONDER_GRID_WALL)
    return picture->viewport->palette->solid;
  if (picture->grid->kinds[at] == PONDER_GRID_OPEN)
    return heat_of (picture, ponder_grid_values_at (picture->values, picture->grid, cell));
  if (picture->grid->rewards[at] == 0)
    return ponder_colour_heat (picture->viewport->palette, -0.6);
  return heat_of (picture, is_waiting (picture, cell) ? 0 : picture->grid->rewards[at]);
}

static PonderDigits
name_value (double value)
{
  return fabs (value) >= 1e5 ? ponder_number_rounded (value, 3)
                             : ponder_number_fixed (value, fabs (value) >= 100 ? 1
                                                           : fabs (value) >= 1 ? 2
                                                                               : 3);
}

static void
draw_terminal (cairo_t *cr, double x, double y, double size, double reward)
{
  g_autofree char *text = g_strconcat (
      reward > 0 ? "+" : "−",
      size >= SMALLEST_NUMBERED ? ponder_number_rounded (fabs (reward), 6).text : "", NULL);

  cairo_set_line_width (cr, fmax (1, size / 40));
  ponder_path_rounded (cr, x - size * 0.42 + 0.5, y - size * 0.42 + 0.5, size * 0.84, size * 0.84,
                       size / 12);
  cairo_stroke (cr);
  ponder_draw_text (cr, x, y,
                    (PonderTextStyle){ CLAMP (size * 0.28, 11, 28), 0.5, size * 0.76, TRUE }, text);
}

static void
draw_pay (cairo_t *cr, double x, double y, double size, double pay)
{
  if (isnan (pay))
    return;

  g_autofree char *text =
      g_strconcat ("~", size >= SMALLEST_NUMBERED ? ponder_number_rounded (pay, 3).text : "", NULL);
  ponder_draw_text (cr, x + size * 0.46, y - size * 0.35,
                    (PonderTextStyle){ CLAMP (size * 0.17, 8, 20), 1, size * 0.45, TRUE }, text);
}

static void
draw_hole (cairo_t *cr, double x, double y, double size)
{
  ponder_set_colour (cr, ponder_palette (FALSE)->solid);
  ponder_path_circle (cr, x, y, size * 0.36);
  cairo_fill (cr);
  ponder_set_colour (cr, ponder_palette (FALSE)->surface);
  if (size >= SMALLEST_NUMBERED)
    ponder_draw_text (cr, x, y,
                      (PonderTextStyle){ CLAMP (size * 0.28, 11, 28), 0.5, .is_bold = TRUE }, "H");
}

static void
draw_action (cairo_t *cr, double x, double y, double reach, PonderHeading action)
{
  PonderCell way = ponder_cell_step ((PonderCell){ 0, 0 }, action);

  cairo_set_line_width (cr, fmax (1.2, reach / 6));
  if (action < PONDER_N_HEADINGS)
    ponder_draw_arrow (cr, x - way.column * reach, y - way.row * reach, x + way.column * reach,
                       y + way.row * reach, reach * 0.9);
}

/* A learnt cell: each action's Q-value in the quarter that lies its way. */
static void
draw_quarters (cairo_t *cr, const Picture *picture, PonderCell cell, PonderHeading best)
{
  double x = ponder_viewport_x (picture->viewport, cell),
         y = ponder_viewport_y (picture->viewport, cell), half = picture->viewport->size / 2;
  double q[PONDER_N_HEADINGS];

  ponder_grid_values_q (picture->values, picture->grid, cell, q);
  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    {
      PonderCell way = ponder_cell_step ((PonderCell){ 0, 0 }, action);
      PonderColour fill = heat_of (picture, q[action]);

      cairo_move_to (cr, x, y);
      cairo_line_to (cr, x + (way.column - way.row) * half, y + (way.row + way.column) * half);
      cairo_line_to (cr, x + (way.column + way.row) * half, y + (way.row - way.column) * half);
      cairo_close_path (cr);
      ponder_set_colour (cr, fill);
      cairo_fill_preserve (cr);
      ponder_set_colour_alpha (cr, picture->viewport->palette->text, 0.12);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
      ponder_set_colour (cr, ponder_colour_ink (fill));
      ponder_draw_text (
          cr, x + way.column * half * 0.62, y + way.row * half * 0.72,
          (PonderTextStyle){ CLAMP (half * 0.26, 10, 18), 0.5, half * 0.68, action == best },
          ponder_number_fixed (q[action], fabs (q[action]) >= 100 ? 0 : 2).text);
    }
  cairo_rectangle (cr, round (x - half) + 0.5, round (y - half) + 0.5, round (2 * half),
                   round (2 * half));
  ponder_set_colour_alpha (cr, picture->viewport->palette->text, 0.3);
  cairo_stroke (cr);
  ponder_set_colour (cr, ponder_colour_ink (colour_of (cell, picture)));
  draw_action (cr, x, y, half * 0.22, best);
}

static void
draw_open (cairo_t *cr, const Picture *picture, PonderCell cell)
{
  const PonderGridValues *values = picture->values;
  const PonderPalette *palette = picture->viewport->palette;
  double x = ponder_viewport_x (picture->viewport, cell),
         y = ponder_viewport_y (picture->viewport, cell), size = picture->viewport->size;
  gsize at = ponder_grid_index (picture->grid, cell);
  PonderHeading action = ponder_grid_values_preference (values, picture->grid, cell);
  gboolean is_numbered = size >= SMALLEST_NUMBERED;
  double reach = size * (is_numbered ? 0.18 : 0.32);

  if (values->q->len > 0 && size >= SMALLEST_QUARTERED)
    {
      draw_quarters (cr, picture, cell, action);
      return;
    }
  if (is_numbered)
    ponder_draw_text (cr, x, y + size * 0.26,
                      (PonderTextStyle){ CLAMP (size * 0.2, 10, 22), 0.5, size * 0.92 },
                      name_value (ponder_grid_values_all (values)[at]).text);
  y -= is_numbered ? size * 0.15 : 0;
  if (values->earlier_policy != NULL && values->earlier_policy[at] != values->policy->str[at])
    {
      ponder_set_colour (cr, palette->yellow);
      ponder_path_circle (cr, x, y, reach * 1.35);
      cairo_fill (cr);
      ponder_set_colour (cr, ponder_colour_ink (palette->yellow));
    }
  draw_action (cr, x, y, reach, action);
}

static void
draw_cell (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  double x = ponder_viewport_x (picture->viewport, cell),
         y = ponder_viewport_y (picture->viewport, cell), size = picture->viewport->size;
  PonderGridKind kind = ponder_grid_kind (picture->grid, cell);
  double reward = picture->grid->rewards[ponder_grid_index (picture->grid, cell)];

  ponder_set_colour (cr, ponder_colour_ink (colour_of (cell, data)));
  if (kind == PONDER_GRID_TERMINAL && reward == 0)
    draw_hole (cr, x, y, size);
  else if (kind == PONDER_GRID_TERMINAL)
    draw_terminal (cr, x, y, size, reward);
  if (kind != PONDER_GRID_OPEN)
    return;
  if (ponder_grid_values_all (picture->values) != NULL)
    draw_open (cr, picture, cell);

  ponder_set_colour (cr, ponder_colour_ink (colour_of (cell, data)));
  if (ponder_cell_equal (cell, picture->grid->start))
    ponder_draw_text (cr, x - size * 0.35, y - size * 0.33,
                      (PonderTextStyle){ CLAMP (size * 0.2, 8, 22), 0.5, .is_bold = TRUE }, "S");
  draw_pay (cr, x, y, size,
            ponder_grid_own_pay (picture->grid, ponder_grid_index (picture->grid, cell)));
}

/* The agent, and behind it a trail that fades. */
static void
draw_trail (cairo_t *cr, const PonderViewport *viewport, const PonderGridTrail *trail)
{
  const PonderPalette *palette = viewport->palette;
  double x = ponder_viewport_x (viewport, trail->cells[0]),
         y = ponder_viewport_y (viewport, trail->cells[0]);
  double radius = fmax (4, viewport->size * 0.2);

  cairo_set_line_width (cr, fmax (2, viewport->size * 0.05));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 1; i < trail->length; i++)
    {
      double share = i + 1 == trail->length ? trail->share : 1;
      double to_x = ponder_viewport_x (viewport, trail->cells[i]),
             to_y = ponder_viewport_y (viewport, trail->cells[i]);

      cairo_move_to (cr, x, y);
      x += (to_x - x) * share;
      y += (to_y - y) * share;
      cairo_line_to (cr, x, y);
      ponder_set_colour_alpha (cr, palette->yellow,
                               0.65 - 0.55 * (trail->length - i) / PONDER_GRID_TRAIL_LENGTH);
      cairo_stroke (cr);
    }

  /* A move that is blocked bumps, and comes back. */
  if (trail->length > 1
      && ponder_cell_equal (trail->cells[trail->length - 1], trail->cells[trail->length - 2]))
    {
      PonderCell way = ponder_cell_step ((PonderCell){ 0, 0 }, trail->heading);
      x += way.column * viewport->size * 0.28 * sin (G_PI * trail->share);
      y += way.row * viewport->size * 0.28 * sin (G_PI * trail->share);
    }
  ponder_path_circle (cr, x, y, radius);
  ponder_set_colour (cr, palette->yellow);
  cairo_fill_preserve (cr);
  ponder_set_colour (cr, ponder_colour_ink (palette->yellow));
  cairo_set_line_width (cr, fmax (1, radius / 10));
  cairo_stroke (cr);
  draw_action (cr, x, y, radius * 0.6, trail->length > 1 ? trail->action : PONDER_N_HEADINGS);
}

void
ponder_grid_draw (cairo_t *cr, const PonderViewport *viewport, const PonderGrid *grid,
                  const PonderGridValues *values, const PonderGridTrail *trail, PonderCell chosen)
{
  Picture picture = { viewport, grid, values };

  ponder_viewport_fill (viewport, cr, colour_of, &picture);
  ponder_viewport_number (viewport, cr);
  ponder_viewport_each (viewport, cr, SMALLEST_MARKED, draw_cell, &picture);
  if (chosen.row >= 0)
    {
      ponder_set_colour (cr, viewport->palette->text);
      ponder_viewport_outline (viewport, cr, chosen, 3);
    }
  if (values->endless.row >= 0)
    {
      ponder_set_colour (cr, viewport->palette->red);
      ponder_viewport_outline (viewport, cr, values->endless, 4);
      ponder_draw_text (cr, ponder_viewport_x (viewport, values->endless),
                        ponder_viewport_y (viewport, values->endless),
                        (PonderTextStyle){ fmax (14, viewport->size * 0.4), 0.5, .is_bold = TRUE },
                        !values->is_infinite ? "!"
                        : values->gains      ? "+∞"
                                             : "−∞");
    }
  if (trail->length > 0)
    draw_trail (cr, viewport, trail);
}
