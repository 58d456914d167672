#include "gui/pages/sudoku/colours.h"

#include "gui/draw/shapes.h"

#define SMALLEST_NAMED 10

static gboolean
look_up (const char *name, PonderColour *look)
{
  /* Of two with one initial, the first has it. */
  static const struct
  {
    const char *name;
    PonderColour look;
  } known[] = {
    { "red", 0xe01b24 },    { "green", 0x26a269 },  { "blue", 0x3584e4 },   { "yellow", 0xf6d32d },
    { "purple", 0x9141ac }, { "orange", 0xff7800 }, { "cyan", 0x4fd8eb },   { "magenta", 0xe643b8 },
    { "teal", 0x14808a },   { "lime", 0xa4de3c },   { "violet", 0x7a6ff0 }, { "white", 0xdeddda },
    { "k", 0x3d3846 },      { "black", 0x3d3846 },  { "pink", 0xf8a5c2 },   { "brown", 0x986a44 },
    { "grey", 0x9a9996 },   { "gray", 0x9a9996 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_ascii_strcasecmp (name, known[i].name) == 0
        || (name[1] == '\0' && g_ascii_tolower (*name) == *known[i].name))
      {
        *look = known[i].look;
        return TRUE;
      }
  return FALSE;
}

void
ponder_sudoku_find_looks (const PonderSudoku *puzzle,
                          PonderColour looks[PONDER_SUDOKU_MAX_COLOURS + 1])
{
  static const PonderColour spectrum[] = { 0x9141ac, 0x3584e4, 0x26a269, 0xf6d32d, 0xe01b24 };
  const int last = G_N_ELEMENTS (spectrum) - 1;
  int n_colours = ponder_sudoku_n_colours (puzzle);
  gboolean are_known = TRUE;

  for (int colour = 1; are_known && colour <= n_colours; colour++)
    are_known = look_up (ponder_sudoku_colour_name (puzzle, colour), &looks[colour]);
  for (int colour = 1; !are_known && colour <= n_colours; colour++)
    {
      double place = (double) last * (colour - 1) / MAX (n_colours - 1, 1);
      int below = MIN ((int) place, last - 1);
      looks[colour] = ponder_colour_mix (spectrum[below], spectrum[below + 1], place - below);
    }
}

void
ponder_sudoku_draw_chip (cairo_t *cr, double x, double y, double width, double height,
                         PonderColour look, const char *name)
{
  ponder_set_colour (cr, look);
  ponder_path_rounded (cr, x, y, width, height, MIN (width, height) / 4);
  cairo_fill (cr);
  ponder_set_colour (cr, ponder_colour_ink (look));
  if (MIN (width, height) >= SMALLEST_NAMED)
    ponder_draw_text (cr, x + width / 2, y + height * 0.46,
                      (PonderTextStyle){ height * 0.76, 0.5, width - 2, TRUE }, name);
}
