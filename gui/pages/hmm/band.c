/* A whole sequence at a glance: its posteriors, or its best path. */
#include <math.h>

#include "gui/pages/hmm/picture.h"

#define LEAST_LABELLED 14 /* pixels of height */

/* The state's mean posterior over these positions, or its share of the path there. */
static double
share_of (const PonderHmmReplay *replay, gsize from, gsize to, guint state)
{
  double sum = 0;

  for (gsize t = MAX (from, replay->known_from); t < to; t++)
    sum += replay->posteriors != NULL ? ponder_hmm_replay_posterior (replay, t, state)
                                      : ponder_hmm_replay_path (replay, t) == (int) state;
  return sum / (double) (to - from);
}

typedef struct
{
  double share, x, y;
} Label;

void
ponder_hmm_draw_band (cairo_t *cr, const PonderPalette *palette, const PonderHmmReplay *replay,
                      cairo_rectangle_t area)
{
  guint n = replay->model->n_states;
  gsize length = replay->sequence.length, n_bars = MIN (length, (gsize) MAX (1, area.width));
  double step = area.width / (double) n_bars;
  g_autofree Label *labels = g_new0 (Label, n); /* each goes where its band is widest */

  ponder_set_colour (cr, palette->surface);
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_fill (cr);
  for (gsize bar = 0; bar < n_bars; bar++)
    {
      double left = round (area.x + (double) bar * step),
             right = round (area.x + (double) (bar + 1) * step), top = 0;
      for (guint i = 0; i < n; i++)
        {
          double share = share_of (replay, bar * length / n_bars, (bar + 1) * length / n_bars, i);
          double height = replay->posteriors != NULL ? share * area.height : area.height / n;
          ponder_set_colour_alpha (cr, ponder_hmm_state_colour (palette, i),
                                   replay->posteriors != NULL ? 1 : share);
          cairo_rectangle (cr, left, area.y + top, right - left, height);
          cairo_fill (cr);
          if (share > labels[i].share && height >= LEAST_LABELLED)
            labels[i] = (Label){ share, (left + right) / 2, area.y + top + height / 2 };
          top += height;
        }
    }
  for (guint i = 0; i < n && replay->posteriors != NULL; i++)
    {
      PonderTextStyle style = { 12, 0.5, MAX (step - 4, 48), TRUE };
      double margin = ponder_measure_text (cr, style, replay->model->states[i]) / 2 + 2;
      ponder_set_colour (cr, ponder_colour_ink (ponder_hmm_state_colour (palette, i)));
      if (labels[i].share > 0)
        ponder_draw_text (cr, CLAMP (labels[i].x, area.x + margin, area.x + area.width - margin),
                          labels[i].y, style, replay->model->states[i]);
    }
}
