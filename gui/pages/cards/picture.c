#include "gui/pages/cards/picture.h"

#include <math.h>

#include "common/problems/cards/description.h"
#include "gui/draw/shapes.h"

#define MARGIN 14
#define HEADING 34 /* for the columns' numbers */
#define MAX_CARD_HEIGHT 230
#define MIN_CARD_HEIGHT 60
#define ASPECT 1.36
#define CARD_SHARE 0.8 /* of its column's width */
#define FAN 0.3        /* the share of a covered card that shows */

typedef struct
{
  const PonderCardsScene *scene;
  const PonderCardsLayout *layout;
  const PonderPalette *palette;
  cairo_t *cr;
} Painter;

PonderCardsScene
ponder_cards_scene_new (const PonderDeal *deal, PonderCardsGoal goal)
{
  PonderCardsScene scene = { *deal, goal, .held = PONDER_NO_CELL, .cursor = PONDER_NO_CELL };

  for (guint column = 0, i = 0; column < deal->n_columns; column++)
    for (guint row = 0; row < ponder_deal_height (deal, column); row++)
      {
        scene.places[i++] = (PonderPoint){ column, row };
        scene.n_rows = MAX (scene.n_rows, row + 1);
      }
  return scene;
}

PonderCardsLayout
ponder_cards_lay_out (const PonderCardsScene *scene, double width, double height)
{
  double n_columns = MAX (scene->deal.n_columns, 1), n_covered = MAX (scene->n_rows, 2) - 1;
  double room = fmax (height - HEADING - 3 * MARGIN, 1);
  double widest = fmax (width - 2 * MARGIN, 1) / n_columns;
  double card_height = fmin (CLAMP (room / (1 + FAN * n_covered), MIN_CARD_HEIGHT, MAX_CARD_HEIGHT),
                             widest * CARD_SHARE * ASPECT);
  PonderCardsLayout layout = { .card_width = card_height / ASPECT,
                               .card_height = card_height,
                               .y = HEADING + MARGIN,
                               .height = height };

  layout.pitch = fmin (widest, 1.5 * layout.card_width);
  layout.step = CLAMP ((room - card_height) / n_covered, 0.5, 1.3 * FAN * card_height);
  layout.x = (width - (n_columns - 1) * layout.pitch - layout.card_width) / 2;
  return layout;
}

/* The same in light and dark, as real cards are. The first letters have the colours they name. */
static PonderColour
colour_of (PonderCard card)
{
  static const PonderColour colours[] = { 0xd62d3a, 0x21925c, 0x2a76d2, 0xf6d32d, 0x9141ac,
                                          0xff9233, 0x5fd3e6, 0xd1348f, 0x14747e, 0x865e3c,
                                          0xb5d96b, 0x77767b, 0xf5b0c8, 0x27357e, 0xdecba4,
                                          0x5c6b1f, 0xb9b3f0 };
  const char *letters = PONDER_CARDS_COLOURS;
  const char *known = card.colour < 0x80 ? strchr (letters, (int) card.colour) : NULL;

  return colours[(known != NULL ? (gsize) (known - letters) : card.colour)
                 % G_N_ELEMENTS (colours)];
}

static void
path_card (const Painter *self, PonderPoint place, double outset)
{
  const PonderCardsLayout *layout = self->layout;

  ponder_path_rounded (self->cr, layout->x + place.x * layout->pitch - outset,
                       layout->y + place.y * layout->step - outset, layout->card_width + 2 * outset,
                       layout->card_height + 2 * outset, 0.1 * layout->card_width + outset);
}

static void
outline_place (const Painter *self, PonderPoint place, PonderColour colour, gboolean is_dashed)
{
  path_card (self, place, is_dashed ? 0 : 3);
  ponder_set_colour (self->cr, colour);
  cairo_set_line_width (self->cr, is_dashed ? 2 : 3);
  cairo_set_dash (self->cr, (double[]){ 7, 5 }, is_dashed ? 2 : 0, 0);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

static void
draw_column (const Painter *self, guint column)
{
  const PonderCardsScene *scene = self->scene;
  const PonderCardsLayout *layout = self->layout;
  const PonderPalette *palette = self->palette;
  double middle = layout->x + column * layout->pitch + layout->card_width / 2;
  double width = fmin (0.94 * layout->pitch, 1.24 * layout->card_width);
  gboolean is_target =
      scene->shows_targets && scene->held.row >= 0
      && ponder_deal_allows (&scene->deal, (PonderCardMove){ (guint) scene->held.column, column });

  ponder_path_rounded (self->cr, middle - width / 2, MARGIN, width,
                       fmax (layout->height - 2 * MARGIN, 1), 0.12 * width);
  ponder_set_colour (self->cr,
                     ponder_colour_mix (palette->surface, palette->blue, is_target ? 0.16 : 0));
  cairo_fill_preserve (self->cr);
  ponder_set_colour (self->cr, is_target ? palette->blue : palette->line);
  cairo_set_line_width (self->cr, is_target ? 3 : 1);
  cairo_stroke (self->cr);

  ponder_set_colour (self->cr, is_target ? palette->text : palette->faint_text);
  ponder_draw_text (self->cr, middle, MARGIN + HEADING / 2.0,
                    (PonderTextStyle){ 18, 0.5, 0.9 * width, TRUE },
                    ponder_number (column + 1).text);
  outline_place (self, (PonderPoint){ column, 0 }, palette->line, TRUE);
}

static void
draw_tick (cairo_t *cr, double x, double y, double size)
{
  cairo_set_line_width (cr, 0.17 * size);
  cairo_move_to (cr, x - 0.36 * size, y + 0.02 * size);
  cairo_line_to (cr, x - 0.1 * size, y + 0.28 * size);
  cairo_line_to (cr, x + 0.38 * size, y - 0.28 * size);
  cairo_stroke (cr);
}

static void
draw_card (const Painter *self, guint index, gboolean is_settled, gboolean is_raised)
{
  const PonderCardsLayout *layout = self->layout;
  cairo_t *cr = self->cr;
  PonderCard card = self->scene->deal.cards[index];
  PonderPoint place = self->scene->places[index];
  PonderColour fill = colour_of (card), ink = ponder_colour_ink (fill);
  double width = layout->card_width, height = layout->card_height;
  double x = layout->x + place.x * layout->pitch, y = layout->y + place.y * layout->step;
  double strip = fmin (layout->step, FAN * height), size = 0.66 * strip;

  for (int ring = is_raised ? 8 : 2; ring > 0; ring--)
    {
      path_card (self, place, ring);
      ponder_set_colour_alpha (cr, 0, is_raised ? 0.04 : 0.09);
      cairo_fill (cr);
    }
  path_card (self, place, 0);
  ponder_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  ponder_set_colour (cr, ponder_colour_mix (fill, 0xffffff, 0.65));
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);

  ponder_set_colour (cr, ink);
  ponder_draw_text (cr, x + 0.1 * width, y + 0.52 * strip,
                    (PonderTextStyle){ size, 0, 0.58 * width, TRUE }, ponder_card_name (card).text);
  if (is_settled)
    draw_tick (cr, x + 0.81 * width, y + 0.52 * strip, 0.75 * size);
  else if (self->scene->is_faulted && !self->scene->has_hint)
    ponder_draw_fault (cr, self->palette, x + 0.81 * width, y + 0.52 * strip, 0.5 * size);

  /* The large number lies wholly under any card that covers this one. */
  ponder_path_circle (cr, x + width / 2, y + 0.66 * height, 0.33 * width);
  ponder_set_colour_alpha (cr, ink, 0.14);
  cairo_fill (cr);
  ponder_set_colour (cr, ink);
  ponder_draw_text (cr, x + width / 2, y + 0.66 * height,
                    (PonderTextStyle){ 0.44 * width, 0.5, 0.56 * width, TRUE },
                    ponder_number (card.number).text);
}

/* Those at rest, or else those that are held or in flight. */
static void
draw_cards (const Painter *self, gboolean raised)
{
  const PonderCardsScene *scene = self->scene;

  for (guint column = 0; column < scene->deal.n_columns; column++)
    {
      guint n_settled = ponder_deal_count_settled (&scene->deal, column, scene->goal);
      for (guint row = 0; row < ponder_deal_height (&scene->deal, column); row++)
        {
          guint index = scene->deal.starts[column] + row;
          gboolean is_held =
              ponder_cell_equal (scene->held, (PonderCell){ (int) row, (int) column });
          if (raised != (is_held || scene->places[index].x != column))
            continue;

          draw_card (self, index, row < n_settled && !raised, raised);
          if (is_held)
            outline_place (self, scene->places[index], self->palette->text, FALSE);
        }
    }
}

static void
draw_hint (const Painter *self)
{
  const PonderCardsLayout *layout = self->layout;
  PonderCardMove move = self->scene->hint;
  PonderPoint from = { move.from, MAX (ponder_deal_height (&self->scene->deal, move.from), 1) - 1 };
  PonderPoint to = { move.to, ponder_deal_height (&self->scene->deal, move.to) };
  double x = layout->x + layout->card_width / 2, y = layout->y + 0.66 * layout->card_height;
  double clear = copysign (0.4 * layout->card_width, to.x - from.x);

  outline_place (self, from, self->palette->text, FALSE);
  outline_place (self, to, self->palette->text, TRUE);

  /* First its halo, so that it shows against any card. */
  for (int halo = 1; halo >= 0 && move.from != move.to; halo--)
    {
      ponder_set_colour (self->cr, halo ? self->palette->surface : self->palette->text);
      cairo_set_line_width (self->cr, 5 + 5 * halo);
      ponder_draw_arrow (self->cr, x + from.x * layout->pitch + clear, y + from.y * layout->step,
                         x + to.x * layout->pitch, y + to.y * layout->step, 20 + 5 * halo);
    }
  if (self->scene->is_faulted)
    ponder_draw_fault (self->cr, self->palette, x + ((from.x + to.x) * layout->pitch + clear) / 2,
                       y + (from.y + to.y) / 2 * layout->step, 14);
}

void
ponder_cards_draw (const PonderCardsScene *scene, const PonderCardsLayout *layout,
                   const PonderPalette *palette, cairo_t *cr)
{
  Painter self = { scene, layout, palette, cr };

  ponder_set_colour (cr, palette->background);
  cairo_paint (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint column = 0; column < scene->deal.n_columns; column++)
    draw_column (&self, column);
  draw_cards (&self, FALSE);
  if (scene->has_hint)
    draw_hint (&self);
  draw_cards (&self, TRUE);
  if (scene->cursor.row >= 0)
    outline_place (&self, (PonderPoint){ scene->cursor.column, scene->cursor.row }, palette->blue,
                   FALSE);
}
