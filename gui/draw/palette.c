#include "gui/draw/palette.h"

#include <math.h>

const PonderPalette *
ponder_palette (gboolean is_dark)
{
  static const PonderPalette light = { .background = 0xf3f2f0,
                                       .surface = 0xffffff,
                                       .line = 0xdeddda,
                                       .solid = 0x3d3846,
                                       .text = 0x241f31,
                                       .faint_text = 0x6b6a70,
                                       .blue = 0x1c71d8,
                                       .orange = 0xe66100,
                                       .green = 0x1f8b57,
                                       .red = 0xc01c28,
                                       .purple = 0x813d9c,
                                       .yellow = 0xf5c211 };
  static const PonderPalette dark = { .background = 0x1c1c1e,
                                      .surface = 0x2e2e33,
                                      .line = 0x45454b,
                                      .solid = 0x8f8d99,
                                      .text = 0xf6f5f4,
                                      .faint_text = 0xa9a8ad,
                                      .blue = 0x62a0ea,
                                      .orange = 0xffa348,
                                      .green = 0x57e389,
                                      .red = 0xf66151,
                                      .purple = 0xdc8add,
                                      .yellow = 0xf8e45c };

  return is_dark ? &dark : &light;
}

const PonderPalette *
ponder_palette_for_paper (void)
{
  static PonderPalette paper;

  paper = *ponder_palette (FALSE);
  paper.background = paper.surface;
  return &paper;
}

static double
channel (PonderColour colour, int index)
{
  return (colour >> (16 - 8 * index) & 0xff) / 255.0;
}

PonderColour
ponder_colour_mix (PonderColour from, PonderColour to, double share)
{
  PonderColour mixed = 0;

  share = share > 0 ? MIN (share, 1) : 0;
  for (int i = 0; i < 3; i++)
    mixed =
        mixed << 8
        | (PonderColour) lround (255 * (channel (from, i) * (1 - share) + channel (to, i) * share));
  return mixed;
}

PonderColour
ponder_colour_ink (PonderColour fill)
{
  return 0.299 * channel (fill, 0) + 0.587 * channel (fill, 1) + 0.114 * channel (fill, 2) > 0.52
             ? 0x1a1722
             : 0xffffff;
}

PonderColour
ponder_colour_heat (const PonderPalette *palette, double level)
{
  return ponder_colour_mix (palette->surface, level < 0 ? palette->orange : palette->blue,
                            0.85 * fabs (level));
}

void
ponder_set_colour_alpha (cairo_t *cr, PonderColour colour, double alpha)
{
  cairo_set_source_rgba (cr, channel (colour, 0), channel (colour, 1), channel (colour, 2), alpha);
}

void
ponder_set_colour (cairo_t *cr, PonderColour colour)
{
  ponder_set_colour_alpha (cr, colour, 1);
}
