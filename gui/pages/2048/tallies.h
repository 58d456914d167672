/* Many games at a glance: a histogram of their scores, and the share that made each tile. */
#pragma once

#include "common/protocol/json.h"
#include "gui/draw/palette.h"

/* `tallies` is a result or a view of `play`. */
void ponder_2048_draw_tallies (JsonObject *tallies, cairo_t *cr, const PonderPalette *palette,
                               double width, double height);
