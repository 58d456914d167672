#include "gui/pages/gridworld/picture.h"

#include <math.h>

#include "gui/draw/shapes.h"

#define SMALLEST_MARKED 11
#define SMALLEST_NUMBERED 30

typedef struct
{
  const PonderViewport *viewport;
  const PonderGrid *grid;
  const PonderGridValues *values;
} Picture;

static PonderColour
colour_of (PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  gsize at = ponder_grid_index (picture->grid, cell);
  double value = picture->grid->kinds[at] == PONDER_GRID_TERMINAL
                     ? picture->grid->rewards[at]
                     : ponder_grid_values_at (picture->values, picture->grid, cell);

  if (picture->grid->kinds[at] == PONDER_GRID_WALL)
    return picture->viewport->palette->solid;

  /* The root brings out the small values far from any reward. */
  return ponder_colour_heat (picture->viewport->palette,
                             copysign (sqrt (fabs (value) / picture->values->scale), value));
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

/* Where no action is better than another, an arrow would only mislead. */
static gboolean
has_preference (const Picture *picture, const double *values, PonderCell cell, PonderHeading best)
{
  double top = ponder_grid_q_value (picture->grid, &picture->values->rules, values, cell, best);

  for (PonderHeading action = 0; action < PONDER_N_HEADINGS; action++)
    if (top - ponder_grid_q_value (picture->grid, &picture->values->rules, values, cell, action)
        > 1e-12 * fabs (top))
      return TRUE;
  return FALSE;
}

static void
draw_cell (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Picture *picture = data;
  const double *values = ponder_grid_values_all (picture->values);
  double x = ponder_viewport_x (picture->viewport, cell),
         y = ponder_viewport_y (picture->viewport, cell), size = picture->viewport->size;
  gsize at = ponder_grid_index (picture->grid, cell);
  gboolean is_numbered = size >= SMALLEST_NUMBERED;

  ponder_set_colour (cr, ponder_colour_ink (colour_of (cell, data)));
  if (picture->grid->kinds[at] == PONDER_GRID_TERMINAL)
    draw_terminal (cr, x, y, size, picture->grid->rewards[at]);
  if (picture->grid->kinds[at] != PONDER_GRID_OPEN || values == NULL)
    return;
  if (is_numbered)
    ponder_draw_text (cr, x, y + size * 0.26,
                      (PonderTextStyle){ CLAMP (size * 0.2, 10, 22), 0.5, size * 0.92 },
                      name_value (values[at]).text);

  PonderHeading best =
      ponder_grid_best_action (picture->grid, &picture->values->rules, values, cell);
  PonderCell way = ponder_cell_step ((PonderCell){ 0, 0 }, best);
  double reach = size * (is_numbered ? 0.18 : 0.32);

  y -= is_numbered ? size * 0.15 : 0;
  cairo_set_line_width (cr, fmax (1.2, size / 32));
  if (has_preference (picture, values, cell, best))
    ponder_draw_arrow (cr, x - way.column * reach, y - way.row * reach, x + way.column * reach,
                       y + way.row * reach, reach * 0.9);
}

void
ponder_grid_draw (cairo_t *cr, const PonderViewport *viewport, const PonderGrid *grid,
                  const PonderGridValues *values, PonderCell chosen)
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
}
