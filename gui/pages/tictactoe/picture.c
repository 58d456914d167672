#include "gui/pages/tictactoe/picture.h"

#include "common/problems/tictactoe/players.h"
#include "gui/draw/shapes.h"

#define SMALLEST_LETTERED 22
#define SMALLEST_FACE_CELL 5.5

typedef struct
{
  const PonderViewport *viewport;
  const PonderTictactoeScene *scene;
  double least, most; /* of the values that are no win or loss */
  PonderTictactoeLine line;
} Painter;

static PonderColour
colour_of_mark (const PonderPalette *palette, PonderMark mark)
{
  return mark == PONDER_MARK_X ? palette->blue : palette->orange;
}

/* In the current source, within a cell of `size`. */
static void
draw_mark (cairo_t *cr, PonderMark mark, double x, double y, double size)
{
  double reach = 0.25 * size;

  if (mark == PONDER_MARK_O)
    ponder_path_circle (cr, x, y, 1.12 * reach);
  for (int slope = -1; mark == PONDER_MARK_X && slope <= 1; slope += 2)
    {
      cairo_move_to (cr, x - reach, y - slope * reach);
      cairo_line_to (cr, x + reach, y + slope * reach);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, fmax (0.1 * size, 1.4));
  cairo_stroke (cr);
}

static double
value_at (const Painter *self, PonderCell cell)
{
  return self->scene->has_values ? self->scene->values[cell.row][cell.column] : NAN;
}

/* From -1 for a loss to 1 for a win. Estimates spread over the middle of that. */
static double
level_of (const Painter *self, double value)
{
  if (ponder_tictactoe_marks_to_end (value) > 0)
    return copysign (1, value);
  return self->least < self->most ? 1.4 * ((value - self->least) / (self->most - self->least) - 0.5)
                                  : 0;
}

/* Green and purple, since blue and orange are the players'. */
static PonderColour
colour_of_cell (PonderCell cell, gconstpointer data)
{
  const Painter *self = data;
  const PonderPalette *palette = self->viewport->palette;
  double value = value_at (self, cell), level = isnan (value) ? 0 : level_of (self, value);

  for (int i = 0; i < self->line.length; i++)
    if (ponder_cell_equal (cell, self->line.cells[i]))
      return ponder_colour_mix (palette->surface, palette->yellow, 0.4);
  if (self->line.length == 0 && ponder_cell_equal (cell, self->scene->latest))
    return ponder_colour_mix (palette->surface, palette->yellow, 0.22);
  return ponder_colour_mix (palette->surface, level > 0 ? palette->green : palette->purple,
                            0.6 * fabs (level));
}

static void
draw_cell (cairo_t *cr, PonderCell cell, gconstpointer data)
{
  const Painter *self = data;
  PonderMark mark = ponder_tictactoe_at (&self->scene->board, cell);
  double x = ponder_viewport_x (self->viewport, cell), y = ponder_viewport_y (self->viewport, cell);
  double size = self->viewport->size, value = value_at (self, cell);

  if (mark != PONDER_MARK_NONE)
    {
      ponder_set_colour (cr, colour_of_mark (self->viewport->palette, mark));
      draw_mark (cr, mark, x, y, size);
    }
  else if (!isnan (value) && size >= SMALLEST_LETTERED)
    {
      ponder_set_colour (cr, ponder_colour_ink (colour_of_cell (cell, self)));
      ponder_draw_text (
          cr, x, y, (PonderTextStyle){ CLAMP (0.3 * size, 10, 22), 0.5, 0.86 * size },
          (size >= 70 ? ponder_tictactoe_name_value : ponder_tictactoe_abbreviate_value) (value)
              .text);
    }
}

/* Faint marks, numbered in the order of play. */
static void
draw_foreseen (const Painter *self, cairo_t *cr)
{
  const PonderViewport *viewport = self->viewport;
  PonderMark mark = ponder_tictactoe_turn (&self->scene->board);

  for (int i = 0; i < self->scene->n_foreseen; i++, mark = ponder_mark_other (mark))
    {
      double x = ponder_viewport_x (viewport, self->scene->foreseen[i]);
      double y = ponder_viewport_y (viewport, self->scene->foreseen[i]);

      ponder_set_colour_alpha (cr, colour_of_mark (viewport->palette, mark), 0.35);
      draw_mark (cr, mark, x, y, viewport->size);
      ponder_set_colour (cr, viewport->palette->text);
      if (viewport->size >= SMALLEST_LETTERED)
        ponder_draw_text (cr, x, y,
                          (PonderTextStyle){ fmax (0.2 * viewport->size, 11), 0.5, 0, TRUE },
                          ponder_number (i + 1).text);
    }
}

static void
strike_line (const Painter *self, cairo_t *cr)
{
  const PonderViewport *viewport = self->viewport;
  PonderCell first = self->line.cells[0], last = self->line.cells[self->line.length - 1];

  cairo_move_to (cr, ponder_viewport_x (viewport, first), ponder_viewport_y (viewport, first));
  cairo_line_to (cr, ponder_viewport_x (viewport, last), ponder_viewport_y (viewport, last));
  ponder_set_colour_alpha (cr, viewport->palette->text, 0.75);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, fmax (0.07 * viewport->size, 2.5));
  cairo_stroke (cr);
}

void
ponder_tictactoe_draw (cairo_t *cr, const PonderViewport *viewport,
                       const PonderTictactoeScene *scene)
{
  Painter self = { viewport, scene, INFINITY, -INFINITY };

  ponder_tictactoe_status (&scene->board, &self.line);
  for (int row = 0; scene->has_values && row < scene->board.rows; row++)
    for (int column = 0; column < scene->board.columns; column++)
      if (ponder_tictactoe_marks_to_end (scene->values[row][column]) == 0)
        {
          self.least = fmin (self.least, scene->values[row][column]);
          self.most = fmax (self.most, scene->values[row][column]);
        }

  cairo_save (cr);
  ponder_viewport_fill (viewport, cr, colour_of_cell, &self);
  ponder_viewport_number (viewport, cr);
  ponder_viewport_each (viewport, cr, 0, draw_cell, &self);
  if (!scene->has_values)
    draw_foreseen (&self, cr);
  if (self.line.length > 0)
    strike_line (&self, cr);
  if (ponder_tictactoe_contains (&scene->board, scene->chosen))
    {
      ponder_set_colour (cr, viewport->palette->green);
      ponder_viewport_outline (viewport, cr, scene->chosen, CLAMP (0.1 * viewport->size, 2, 5));
    }
  cairo_restore (cr);
}

/* The board at a node, and the move that led there, which for the root is PONDER_NO_CELL. */
static PonderTictactoe
find_board (const PonderTictactoe *root, const PonderGameTree *tree, guint node, PonderCell *latest)
{
  PonderCell moves[PONDER_TICTACTOE_MAX_CELLS];
  int n_moves = ponder_tictactoe_find_moves (root, tree, node, moves);
  PonderTictactoe board = *root;

  for (int i = 0; i < n_moves; i++)
    ponder_tictactoe_play (&board, moves[i]);
  *latest = n_moves > 0 ? moves[n_moves - 1] : PONDER_NO_CELL;
  return board;
}

static PonderDigits
name_node (const PonderGameTree *tree, guint node, gpointer root)
{
  PonderCell latest;
  PonderTictactoe board = find_board (root, tree, node, &latest);
  PonderDigits name;

  if (node == 0)
    g_strlcpy (name.text, _ ("The root"), sizeof name.text);
  else
    g_snprintf (name.text, sizeof name.text, "%c(%d,%d)",
                ponder_mark_letter (ponder_tictactoe_at (&board, latest)), latest.row,
                latest.column);
  return name;
}

static void
draw_small_board (cairo_t *cr, const PonderPalette *palette, const PonderTictactoe *board,
                  PonderCell latest, double left, double top, double size)
{
  for (int row = 0; row < board->rows; row++)
    for (int column = 0; column < board->columns; column++)
      {
        PonderMark mark = board->marks[row][column];

        cairo_rectangle (cr, left + column * size, top + row * size, size, size);
        if (ponder_cell_equal (latest, (PonderCell){ row, column }))
          {
            ponder_set_colour_alpha (cr, palette->yellow, 0.4);
            cairo_fill_preserve (cr);
          }
        ponder_set_colour (cr, palette->line);
        cairo_set_line_width (cr, 0.7);
        cairo_stroke (cr);
        ponder_set_colour (cr, colour_of_mark (palette, mark));
        draw_mark (cr, mark, left + (column + 0.5) * size, top + (row + 0.5) * size, size);
      }
}

/* The whole board where that can be made out, and otherwise the move. */
static void
draw_face (cairo_t *cr, const PonderPalette *palette, const PonderGameTree *tree, guint node,
           double x, double y, double size, gpointer root)
{
  PonderCell latest;
  PonderTictactoe board = find_board (root, tree, node, &latest);
  double cell_size = size / MAX (board.rows, board.columns);

  ponder_path_rounded (cr, x - size / 2, y - size / 2, size, size, 3);
  ponder_set_colour (cr, palette->surface);
  cairo_fill (cr);
  if (cell_size >= SMALLEST_FACE_CELL || node == 0)
    {
      draw_small_board (cr, palette, &board, latest, x - board.columns * cell_size / 2,
                        y - board.rows * cell_size / 2, cell_size);
      return;
    }

  g_autofree char *place = g_strdup_printf ("%d,%d", latest.row, latest.column);
  ponder_set_colour (cr, colour_of_mark (palette, ponder_tictactoe_at (&board, latest)));
  draw_mark (cr, ponder_tictactoe_at (&board, latest), x, y - 0.2 * size, 0.55 * size);
  ponder_set_colour (cr, palette->text);
  ponder_draw_text (cr, x, y + 0.24 * size, (PonderTextStyle){ 0.32 * size, 0.5, 0.9 * size },
                    place);
}

PonderTreeStyle
ponder_tictactoe_tree_style (PonderTictactoe *root)
{
  return (PonderTreeStyle){ ponder_tictactoe_abbreviate_value, name_node, draw_face, root };
}
