/* The page's pictures, in plain Cairo. */
#pragma once

#include "gui/draw/shapes.h"
#include "gui/pages/hmm/replay.h"

PonderColour ponder_hmm_state_colour (const PonderPalette *palette, guint state);

/* The state `lit`, and the move to it from `lit_from`, stand out unless they are -1. */
void ponder_hmm_draw_diagram (cairo_t *cr, const PonderPalette *palette, const PonderHmm *model,
                              int lit_from, int lit, double width, double height);

/* How many of a trellis's columns fit in this width. */
gsize ponder_hmm_count_columns (double width);

/* From the column `first` on, with the band of the whole sequence under it. */
void ponder_hmm_draw_trellis (cairo_t *cr, const PonderPalette *palette,
                              const PonderHmmReplay *replay, gsize first, double width,
                              double height);

/* The posteriors stacked, or else the best path as a lane for each state. */
void ponder_hmm_draw_band (cairo_t *cr, const PonderPalette *palette, const PonderHmmReplay *replay,
                           cairo_rectangle_t area);
