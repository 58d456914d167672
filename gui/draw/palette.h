/* The colours of every picture and chart. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef guint32 PonderColour; /* 0xRRGGBB */

typedef struct
{
  PonderColour background; /* around a picture */
  PonderColour surface;    /* an empty cell */
  PonderColour line;       /* between cells, and a chart's grid */
  PonderColour solid;      /* a wall */
  PonderColour text, faint_text;

  /* Strong enough for a line or for text. For a fill, mix one with the surface. */
  PonderColour blue, orange, green, red, purple, yellow;
} PonderPalette;

const PonderPalette *ponder_palette (gboolean is_dark);

/* The light one, with a white background. */
const PonderPalette *ponder_palette_for_paper (void);

/* `share` of the way from `from` to `to`. */
PonderColour ponder_colour_mix (PonderColour from, PonderColour to, double share);

/* Near black or white, whichever reads on `fill`. */
PonderColour ponder_colour_ink (PonderColour fill);

/* A heat map from -1 to 1: orange, the surface, blue. Colour-blind eyes tell these apart. */
PonderColour ponder_colour_heat (const PonderPalette *palette, double level);

void ponder_set_colour (cairo_t *cr, PonderColour colour);
void ponder_set_colour_alpha (cairo_t *cr, PonderColour colour, double alpha);
