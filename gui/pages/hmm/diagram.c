/* A model's states and moves: a few as a row of cards with every number, and more as a ring. */
#include <math.h>

#include "common/base/numbers.h"
#include "gui/pages/hmm/picture.h"

#define MOST_CARDS 5
#define MOST_IN_RING 64
#define MOST_BARS 32
#define MOST_BARS_LABELLED 6
#define LEAST_DRAWN 0.0005 /* a move less likely than this has no arrow */

/* Before the row is scaled to fit. */
#define CARD_HEIGHT 92.0
#define GAP 58.0
#define LOOP 27.0
#define ARC_STEP 17.0

typedef struct
{
  cairo_t *cr;
  const PonderPalette *palette;
  const PonderHmm *model;
  int lit_from, lit;
  double card_width;
} Diagram;

typedef struct
{
  double x, y;
} Point;

PonderColour
ponder_hmm_state_colour (const PonderPalette *palette, guint state)
{
  const PonderColour colours[] = { palette->blue, palette->orange, palette->green, palette->purple,
                                   palette->red };

  return ponder_colour_mix (colours[state % G_N_ELEMENTS (colours)], palette->text,
                            0.3 * (double) (state / G_N_ELEMENTS (colours) % 3));
}

static PonderDigits
word_chance (double chance)
{
  return ponder_number_rounded (round (chance * 1000) / 1000, 3);
}

static gboolean
is_lit (const Diagram *self, guint from, guint to)
{
  return (int) from == self->lit_from && (int) to == self->lit;
}

/* A curve through four control points, as thick as the move is likely. */
static void
draw_move (const Diagram *self, guint from, guint to, const Point points[4], gboolean is_labelled)
{
  cairo_t *cr = self->cr;
  double chance = ponder_hmm_transitions (self->model, from)[to], head = 7 + 2 * chance;
  double angle = atan2 (points[3].y - points[2].y, points[3].x - points[2].x);
  Point neck = { points[3].x - head * cos (angle), points[3].y - head * sin (angle) };
  PonderColour colour =
      is_lit (self, from, to) ? self->palette->text : ponder_hmm_state_colour (self->palette, from);

  if (chance < LEAST_DRAWN)
    return;
  ponder_set_colour_alpha (cr, colour,
                           is_labelled || is_lit (self, from, to) ? 1 : 0.1 + 0.9 * sqrt (chance));
  cairo_set_line_width (cr, 1 + 2.2 * chance + (is_lit (self, from, to) ? 1.5 : 0));
  cairo_move_to (cr, points[0].x, points[0].y);
  cairo_curve_to (cr, points[1].x, points[1].y, points[2].x, points[2].y, neck.x, neck.y);
  cairo_stroke (cr);
  ponder_draw_arrow (cr, neck.x, neck.y, points[3].x, points[3].y, head);
  if (!is_labelled)
    return;

  PonderTextStyle style = { 12, 0.5, .is_bold = is_lit (self, from, to) };
  Point middle = { (points[0].x + 3 * points[1].x + 3 * points[2].x + points[3].x) / 8,
                   (points[0].y + 3 * points[1].y + 3 * points[2].y + points[3].y) / 8 };
  double width = ponder_measure_text (cr, style, word_chance (chance).text) + 6;
  if (points[0].y == points[1].y)
    middle.y += from < to ? -11 : 11;
  ponder_set_colour (cr, self->palette->background);
  ponder_path_rounded (cr, middle.x - width / 2, middle.y - 7, width, 14, 6);
  cairo_fill (cr);
  ponder_set_colour (cr, self->palette->text);
  ponder_draw_text (cr, middle.x, middle.y, style, word_chance (chance).text);
}

static double
card_x (const Diagram *self, guint state)
{
  return state * (self->card_width + GAP) + self->card_width / 2;
}

/* How far above or below the cards a move over `span` of them reaches. */
static double
arc_height (guint span, gboolean is_above)
{
  return (is_above ? LOOP : 2) + ARC_STEP * (span - 1);
}

/* Neighbours are joined straight. Other moves arch: to the right above, and to the left below. */
static void
draw_card_move (const Diagram *self, guint from, guint to)
{
  double sign = from < to ? 1 : -1, start = card_x (self, from), end = card_x (self, to);
  guint span = from < to ? to - from : from - to;

  if (span == 0)
    {
      double top = -LOOP * 4 / 3 + 4;
      draw_move (
          self, from, to,
          (Point[]){
              { start - 12, 0 }, { start - 44, top }, { start + 44, top }, { start + 12, 0 } },
          TRUE);
    }
  else if (span == 1)
    {
      double y = CARD_HEIGHT / 2 - sign * 9, inset = sign * self->card_width / 2,
             middle = (start + end) / 2;
      draw_move (
          self, from, to,
          (Point[]){ { start + inset, y }, { middle, y }, { middle, y }, { end - inset, y } },
          TRUE);
    }
  else
    {
      double y = from < to ? 0 : CARD_HEIGHT, top = y - sign * arc_height (span, from < to) * 4 / 3;
      double inset = sign * (self->card_width / 2 - 9 * (span - 1)), lean = sign * 40;
      draw_move (self, from, to,
                 (Point[]){ { start + inset, y },
                            { start + inset + lean, top },
                            { end - inset - lean, top },
                            { end - inset, y } },
                 TRUE);
    }
}

static void
draw_emissions (const Diagram *self, guint state)
{
  const PonderHmm *model = self->model;
  const double *chances = ponder_hmm_emissions (model, state), base = 61;
  double step = (self->card_width - 10) / model->n_symbols, largest = 0;

  for (gsize i = 0; i < (gsize) model->n_states * model->n_symbols; i++)
    largest = MAX (largest, model->emission[i]);
  for (guint k = 0; k < model->n_symbols; k++)
    {
      double x = card_x (self, state) + (k + 0.5 - model->n_symbols / 2.0) * step;
      double height = 0.6 + 23 * chances[k] / largest;
      ponder_set_colour (self->cr, ponder_hmm_state_colour (self->palette, state));
      cairo_rectangle (self->cr, x - 0.33 * step, base - height, 0.66 * step, height);
      cairo_fill (self->cr);
      ponder_set_colour (self->cr, self->palette->text);
      ponder_draw_text (self->cr, x, base + 8, (PonderTextStyle){ 11, 0.5, step - 1, TRUE },
                        model->symbols[k]);
      if (model->n_symbols <= MOST_BARS_LABELLED)
        ponder_draw_text (self->cr, x, base - height - 7, (PonderTextStyle){ 10, 0.5, step - 1 },
                          word_chance (chances[k]).text);
    }
}

static void
draw_card (const Diagram *self, guint state)
{
  cairo_t *cr = self->cr;
  const PonderHmm *model = self->model;
  PonderColour colour = ponder_hmm_state_colour (self->palette, state);
  double x = card_x (self, state), room = self->card_width - 8;
  g_autofree char *ends =
      model->has_end
          ? g_strdup_printf (_ ("start %s · end %s"), word_chance (model->start[state]).text,
                             word_chance (model->end[state]).text)
          : g_strdup_printf (_ ("start %s"), word_chance (model->start[state]).text);

  ponder_path_rounded (cr, x - self->card_width / 2, 0, self->card_width, CARD_HEIGHT, 10);
  ponder_set_colour (
      cr, ponder_colour_mix (self->palette->surface, colour, (int) state == self->lit ? 0.2 : 0));
  cairo_fill_preserve (cr);
  ponder_set_colour (cr, colour);
  cairo_set_line_width (cr, (int) state == self->lit ? 3.5 : 1.5);
  cairo_stroke (cr);
  ponder_draw_text (cr, x, 13, (PonderTextStyle){ 15, 0.5, room, TRUE }, model->states[state]);
  if (model->n_symbols <= MOST_BARS)
    draw_emissions (self, state);
  ponder_set_colour (cr, self->palette->faint_text);
  ponder_draw_text (cr, x, CARD_HEIGHT - 10, (PonderTextStyle){ 10, 0.5, room }, ends);
}

static void
draw_row (Diagram *self, double width, double height)
{
  guint n = self->model->n_states;
  double above = 14 + (n > 2 ? arc_height (n - 1, TRUE) : LOOP),
         below = 14 + (n > 2 ? arc_height (n - 1, FALSE) : 0);

  self->card_width = CLAMP (10 + 30.0 * self->model->n_symbols, 124, 260);

  double natural_width = n * (self->card_width + GAP) - GAP,
         natural_height = above + CARD_HEIGHT + below;
  double scale = MAX (0.1, MIN ((width - 24) / natural_width, height / natural_height));
  cairo_translate (self->cr, (width - scale * natural_width) / 2,
                   (height - scale * natural_height) / 2 + scale * above);
  cairo_scale (self->cr, scale, scale);
  for (guint i = 0; i < n * n; i++)
    draw_card_move (self, i / n, i % n);
  for (guint i = 0; i < n; i++)
    draw_card (self, i);
}

static Point
between (Point from, Point to, double distance)
{
  double share = distance / hypot (to.x - from.x, to.y - from.y);

  return (Point){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) };
}

static void
draw_ring (const Diagram *self, double width, double height)
{
  guint n = self->model->n_states;
  double radius = CLAMP (MIN (width, 2 * height) / n * 0.7, 3, 19);
  Point places[MOST_IN_RING];

  for (guint i = 0; i < n; i++)
    places[i] = (Point){ width / 2 - MAX (1, width / 2 - radius - 30) * cos (2 * G_PI * i / n),
                         height / 2 - MAX (1, height / 2 - radius - 10) * sin (2 * G_PI * i / n) };
  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < n; j++)
      {
        Point from = places[i], to = places[j];
        Point bend = { (from.x + to.x) / 2 + (to.y - from.y) / 10,
                       (from.y + to.y) / 2 - (to.x - from.x) / 10 };
        if (i != j && ponder_hmm_transitions (self->model, i)[j] > (n > 12 ? 2.0 / n : 0))
          draw_move (
              self, i, j,
              (Point[]){ between (from, bend, radius), bend, bend, between (to, bend, radius) },
              FALSE);
      }
  for (guint i = 0; i < n; i++)
    {
      PonderColour colour = ponder_hmm_state_colour (self->palette, i);
      ponder_set_colour (self->cr, colour);
      ponder_path_circle (self->cr, places[i].x, places[i].y,
                          radius * ((int) i == self->lit ? 1.3 : 1));
      cairo_fill (self->cr);
      ponder_set_colour (self->cr, ponder_colour_ink (colour));
      if (radius >= 9)
        ponder_draw_text (self->cr, places[i].x, places[i].y,
                          (PonderTextStyle){ 0.8 * radius, 0.5, 1.8 * radius, TRUE },
                          self->model->states[i]);
    }
}

void
ponder_hmm_draw_diagram (cairo_t *cr, const PonderPalette *palette, const PonderHmm *model,
                         int lit_from, int lit, double width, double height)
{
  Diagram diagram = { cr, palette, model, lit_from, lit };
  g_autofree char *note = g_strdup_printf (_ ("%u states are too many to draw"), model->n_states);

  cairo_save (cr);
  ponder_set_colour (cr, palette->faint_text);
  if (model->n_states <= MOST_CARDS)
    draw_row (&diagram, width, height);
  else if (model->n_states <= MOST_IN_RING)
    draw_ring (&diagram, width, height);
  else
    ponder_draw_text (cr, width / 2, height / 2, (PonderTextStyle){ 15, 0.5, width }, note);
  cairo_restore (cr);
}
