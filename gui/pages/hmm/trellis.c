/* The trellis: a column for each symbol, and a row for each state. */
#include <math.h>

#include "common/problems/hmm/steps.h"
#include "gui/pages/hmm/picture.h"

#define LEFT 62.0
#define RIGHT 8.0
#define HEADER 40.0
#define LEAST_COLUMN 70.0
#define MOST_COLUMN 170.0
#define MOST_ROW 92.0
#define LEAST_WRITTEN_ROW 16.0
#define MOST_STATES_LATTICED 8

typedef struct
{
  cairo_t *cr;
  const PonderPalette *palette;
  const PonderHmmReplay *replay;
  guint n_states;
  gsize first, end; /* the positions that show */
  double left, top, column, row, box_width, box_height;
} Layout;

gsize
ponder_hmm_count_columns (double width)
{
  return (gsize) MAX (1, (width - LEFT - RIGHT) / LEAST_COLUMN);
}

static double
x_of (const Layout *self, gsize position)
{
  return self->left + ((double) position - (double) self->first + 0.5) * self->column;
}

static double
y_of (const Layout *self, guint state)
{
  return self->top + (state + 0.5) * self->row;
}

static void
draw_headings (const Layout *self)
{
  const PonderHmmReplay *replay = self->replay;
  const PonderPalette *palette = self->palette;

  for (gsize t = self->first; t < self->end; t++)
    {
      gboolean is_dead = t + 1 == replay->impossible_at;
      g_autofree char *symbol = g_strconcat (replay->model->symbols[replay->sequence.symbols[t]],
                                             is_dead ? " ✗" : NULL, NULL);
      ponder_set_colour (self->cr, palette->faint_text);
      ponder_draw_text (self->cr, x_of (self, t), self->top - 29, (PonderTextStyle){ 10, 0.5 },
                        ponder_number_grouped ((gint64) t + 1).text);
      ponder_set_colour (self->cr, is_dead ? palette->red : palette->text);
      ponder_draw_text (self->cr, x_of (self, t), self->top - 12,
                        (PonderTextStyle){ 18, 0.5, self->column - 6, TRUE }, symbol);
    }
  for (guint i = 0; i < self->n_states && self->row >= 9; i++)
    {
      ponder_set_colour (self->cr, ponder_hmm_state_colour (palette, i));
      ponder_draw_text (self->cr, self->left - 2, y_of (self, i),
                        (PonderTextStyle){ MIN (15, self->row), 1, LEFT - 8, TRUE },
                        replay->model->states[i]);
    }
}

/* From the cell at `position` back to one in the column before, with a head of `head` pixels. */
static void
draw_link (const Layout *self, gsize position, guint state, guint before, double head)
{
  double x = x_of (self, position) - self->box_width / 2,
         back = x - (self->column - self->box_width);

  if (head > 0)
    {
      ponder_draw_arrow (self->cr, x, y_of (self, state), back, y_of (self, before), head);
      return;
    }
  cairo_move_to (self->cr, x, y_of (self, state));
  cairo_line_to (self->cr, back, y_of (self, before));
  cairo_stroke (self->cr);
}

/* Every move that can happen, and more strongly those that the step weighs. */
static void
draw_lattice (const Layout *self, gsize t)
{
  const PonderHmmReplay *replay = self->replay;

  for (guint i = 0; i < self->n_states; i++)
    for (guint j = 0; j < self->n_states; j++)
      {
        gboolean is_weighed =
            (replay->is_filling && (gssize) t == replay->position && (int) j == replay->state)
            || (replay->is_returning && (gssize) t == replay->position + 1
                && (int) i == replay->state);
        gboolean is_decided = replay->is_viterbi && ponder_hmm_replay_cell (replay, t, j) != NULL;
        if (ponder_hmm_transitions (replay->model, i)[j] == 0 || (is_decided && !is_weighed))
          continue;
        ponder_set_colour_alpha (self->cr,
                                 is_weighed ? ponder_hmm_state_colour (self->palette, i)
                                            : self->palette->faint_text,
                                 is_weighed ? 1 : 0.3);
        cairo_set_line_width (self->cr, is_weighed ? 2 : 1);
        draw_link (self, t, j, i, 0);
      }
}

static void
draw_pointers (const Layout *self, gsize t)
{
  int state = ponder_hmm_replay_path (self->replay, t),
      before = ponder_hmm_replay_path (self->replay, t - 1);

  ponder_set_colour (self->cr, self->palette->faint_text);
  cairo_set_line_width (self->cr, 1.3);
  for (guint j = 0; j < self->n_states; j++)
    {
      const PonderHmmCell *cell = ponder_hmm_replay_cell (self->replay, t, j);
      cairo_set_dash (self->cr, (double[]){ 3, 2 }, cell != NULL && cell->is_tied ? 2 : 0, 0);
      if (cell != NULL && cell->from >= 0)
        draw_link (self, t, j, (guint) cell->from, MIN (7, self->row));
    }
  cairo_set_dash (self->cr, NULL, 0, 0);
  ponder_set_colour (self->cr, self->palette->text);
  cairo_set_line_width (self->cr, 3);
  if (state >= 0 && before >= 0)
    draw_link (self, t, (guint) state, (guint) before, 9);
}

static void
write_cell (const Layout *self, gsize t, guint state, gboolean is_bold)
{
  const PonderHmmCell *cell = ponder_hmm_replay_cell (self->replay, t, state);
  double posterior = ponder_hmm_replay_posterior (self->replay, t, state);
  PonderTextStyle style = { MIN (self->box_height * 0.6, self->box_width / 4.6), 0.5,
                            self->box_width - 5, is_bold };
  double x = x_of (self, t), y = y_of (self, state);

  if (cell == NULL || self->replay->is_viterbi)
    {
      if (cell != NULL || !isnan (posterior))
        ponder_draw_text (self->cr, x, y, style,
                          cell != NULL ? ponder_hmm_probability (cell->log_value, 3).text
                                       : ponder_number_fixed (posterior, 3).text);
      return;
    }

  gboolean has_beta = cell->returned_at > 0 && cell->returned_at <= self->replay->now;
  g_autofree char *alpha =
      g_strconcat ("α ", ponder_hmm_probability (cell->log_value, 2).text, NULL);
  g_autofree char *beta = g_strconcat ("β ", ponder_hmm_probability (cell->log_beta, 2).text, NULL);
  style.size = MIN (self->box_height * 0.36, self->box_width / 5.2);
  ponder_draw_text (self->cr, x, y - 0.62 * style.size, style, alpha);
  if (has_beta)
    ponder_draw_text (self->cr, x, y + 0.62 * style.size, style, beta);
}

/* A cell's shade is its posterior, or until that is known its size beside the column's largest. */
static void
draw_column (const Layout *self, gsize t)
{
  const PonderHmmReplay *replay = self->replay;
  double largest = -INFINITY;

  for (guint i = 0; i < self->n_states; i++)
    if (ponder_hmm_replay_cell (replay, t, i) != NULL)
      largest = fmax (largest, ponder_hmm_replay_cell (replay, t, i)->log_value);
  for (guint i = 0; i < self->n_states; i++)
    {
      const PonderHmmCell *cell = ponder_hmm_replay_cell (replay, t, i);
      double posterior = ponder_hmm_replay_posterior (replay, t, i);
      gboolean is_on_path = ponder_hmm_replay_path (replay, t) == (int) i;
      gboolean is_current = (gssize) t == replay->position && (int) i == replay->state;
      double shade = is_on_path           ? 1
                     : !isnan (posterior) ? 0.6 * posterior
                     : cell != NULL       ? 0.3 * exp (cell->log_value - largest)
                                          : 0;
      PonderColour fill = ponder_colour_mix (self->palette->surface,
                                             ponder_hmm_state_colour (self->palette, i), shade);

      ponder_path_rounded (self->cr, x_of (self, t) - self->box_width / 2,
                           y_of (self, i) - self->box_height / 2, self->box_width, self->box_height,
                           MIN (7, self->box_height / 2));
      ponder_set_colour (self->cr, fill);
      cairo_fill_preserve (self->cr);
      ponder_set_colour (self->cr,
                         is_current || is_on_path ? self->palette->text : self->palette->line);
      cairo_set_line_width (self->cr, MIN (is_current ? 3 : is_on_path ? 2 : 1, self->row / 8));
      cairo_stroke (self->cr);
      ponder_set_colour (self->cr, ponder_colour_ink (fill));
      if (self->row >= LEAST_WRITTEN_ROW)
        write_cell (self, t, i, is_on_path);
    }
}

/* On the state that the answer gives there, or where it gives none, above the column. */
static void
draw_fault (const Layout *self, gsize t)
{
  int state = ponder_hmm_replay_path (self->replay, t);

  ponder_draw_fault (
      self->cr, self->palette, x_of (self, t) + self->box_width / 2 - 3,
      state >= 0 ? y_of (self, (guint) state) - self->box_height / 2 + 3 : self->top - 12, 10);
}

static void
draw_overview (const Layout *self, double y, double height)
{
  const PonderHmmReplay *replay = self->replay;
  double width = (double) (self->end - self->first) * self->column,
         unit = width / (double) replay->sequence.length;

  ponder_hmm_draw_band (self->cr, self->palette, replay,
                        (cairo_rectangle_t){ self->left, y, width, height });
  ponder_set_colour (self->cr, self->palette->faint_text);
  ponder_draw_text (self->cr, self->left - 5, y + height / 2, (PonderTextStyle){ 11, 1, LEFT - 8 },
                    replay->posteriors != NULL ? _ ("Posterior") : _ ("Best path"));
  if (self->end - self->first == replay->sequence.length)
    return;
  ponder_set_colour (self->cr, self->palette->text);
  cairo_set_line_width (self->cr, 2);
  cairo_rectangle (self->cr, self->left + (double) self->first * unit, y - 1,
                   (double) (self->end - self->first) * unit, height + 2);
  cairo_stroke (self->cr);
}

void
ponder_hmm_draw_trellis (cairo_t *cr, const PonderPalette *palette, const PonderHmmReplay *replay,
                         gsize first, double width, double height)
{
  gsize length = replay->sequence.length, n_shown = MIN (length, ponder_hmm_count_columns (width));
  double band = replay->posteriors != NULL                 ? 0.27 * height
                : replay->path != NULL && n_shown < length ? 0.13 * height
                                                           : 0;
  double footer = n_shown < length ? 26 : 12; /* room for a scrollbar */
  Layout layout = { cr, palette, replay, replay->model->n_states, MIN (first, length - n_shown) };

  layout.end = layout.first + n_shown;
  layout.column = MIN (MOST_COLUMN, (width - LEFT - RIGHT) / (double) n_shown);
  layout.row = CLAMP ((height - HEADER - band - footer) / layout.n_states, 0.01, MOST_ROW);
  layout.left = LEFT + (width - LEFT - RIGHT - layout.column * (double) n_shown) / 2;
  layout.top = HEADER + (height - HEADER - band - footer - layout.row * layout.n_states) / 2;
  layout.box_width = layout.column * (replay->is_viterbi ? 0.7 : 0.8);
  layout.box_height = MIN (layout.row * (replay->is_viterbi ? 0.66 : 0.8), layout.column * 0.55);

  draw_headings (&layout);
  for (gsize t = layout.first + 1; t < layout.end; t++)
    {
      if (layout.n_states <= MOST_STATES_LATTICED)
        draw_lattice (&layout, t);
      draw_pointers (&layout, t);
    }
  for (gsize t = layout.first; t < layout.end; t++)
    draw_column (&layout, t);
  if (replay->faulty_at > layout.first && replay->faulty_at <= layout.end)
    draw_fault (&layout, replay->faulty_at - 1);
  if (band > 0)
    draw_overview (&layout, layout.top + layout.row * layout.n_states + 4, band);
}
