#include "gui/pages/2048/tallies.h"

#include <math.h>

#include "gui/draw/shapes.h"
#include "gui/pages/2048/picture.h"

#define MARGIN 20.0
#define TEXT_SIZE 13.0
#define LINE 24.0
#define AXIS_ROOM 44.0
#define MOST_TILES 6

typedef struct
{
  double x, y, width, height;
} Box;

/* Gives what is left of the box. */
static Box
draw_heading (cairo_t *cr, const PonderPalette *palette, Box box, const char *heading)
{
  ponder_set_colour (cr, palette->text);
  ponder_draw_text (cr, box.x, box.y + LINE / 2,
                    (PonderTextStyle){ TEXT_SIZE + 2, 0, box.width, TRUE }, heading);
  return (Box){ box.x, box.y + LINE + 4, box.width, box.height - LINE - 4 };
}

/* The least of 1, 2, 5, 10, 20… that is at least `least`. */
static double
round_up (double least)
{
  double power = pow (10, floor (log10 (fmax (least, 1))));

  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void
draw_axes (cairo_t *cr, const PonderPalette *palette, Box plot, double most_score,
           double most_count)
{
  double across = round_up (most_score / fmax (plot.width / 80, 1)),
         up = round_up (most_count / fmax (plot.height / 45, 1));

  for (guint i = 0; i * up <= most_count; i++)
    {
      double y = round (plot.y + plot.height * (1 - i * up / most_count));
      ponder_set_colour (cr, palette->line);
      cairo_rectangle (cr, plot.x, y, plot.width, 1);
      cairo_fill (cr);
      ponder_set_colour (cr, palette->faint_text);
      ponder_draw_text (cr, plot.x - 6, y, (PonderTextStyle){ TEXT_SIZE, 1, AXIS_ROOM },
                        ponder_number_brief (i * up).text);
    }
  for (guint i = 0; i * across <= most_score; i++)
    ponder_draw_text (cr, plot.x + plot.width * i * across / most_score,
                      plot.y + plot.height + LINE / 2, (PonderTextStyle){ TEXT_SIZE, 0.5 },
                      ponder_number_brief (i * across).text);
}

static void
draw_mean (cairo_t *cr, const PonderPalette *palette, Box plot, double mean, double most_score)
{
  double share = mean / most_score, x = round (plot.x + plot.width * share);
  g_autofree char *label =
      g_strdup_printf (_ ("mean %s"), ponder_number_grouped (llround (mean)).text);

  ponder_set_colour (cr, palette->orange);
  cairo_rectangle (cr, x - 1, plot.y - 6, 2, plot.height + 6);
  cairo_fill (cr);
  ponder_draw_text (cr, x, plot.y - 15,
                    (PonderTextStyle){ TEXT_SIZE, CLAMP (share, 0.2, 0.8), 0, TRUE }, label);
}

static void
draw_histogram (JsonObject *tallies, const GArray *counts, cairo_t *cr,
                const PonderPalette *palette, Box box)
{
  Box plot = { box.x + AXIS_ROOM, box.y + LINE, box.width - AXIS_ROOM - MARGIN,
               box.height - 2 * LINE };
  double most_score =
      counts->len * ponder_json_number (ponder_json_object (tallies, "histogram"), "width", 1);
  double most_count = 1, pitch = plot.width / counts->len;

  for (guint i = 0; i < counts->len; i++)
    most_count = fmax (most_count, g_array_index (counts, double, i));
  draw_axes (cr, palette, plot, most_score, most_count);
  for (guint i = 0; i < counts->len; i++)
    cairo_rectangle (cr, plot.x + i * pitch + 0.5, plot.y + plot.height, pitch - 1,
                     -plot.height * g_array_index (counts, double, i) / most_count);
  ponder_set_colour (cr, palette->blue);
  cairo_fill (cr);
  draw_mean (cr, palette, plot, ponder_json_number (tallies, "mean_score", 0), most_score);
}

static double
rate_of (JsonObject *tallies, guint rank)
{
  return ponder_json_number (ponder_json_object (tallies, "tile_rates"),
                             ponder_number (ponder_2048_value (rank)).text, 0);
}

static void
draw_rates (JsonObject *tallies, guint first, guint last, cairo_t *cr, const PonderPalette *palette,
            Box box)
{
  double left = box.x + AXIS_ROOM + 12, room = box.width - 2 * (AXIS_ROOM + 12);

  for (guint rank = first; rank <= last; rank++)
    {
      double rate = rate_of (tallies, rank), y = box.y + (rank - first + 0.5) * LINE;
      g_autofree char *share =
          g_strdup_printf (_ ("%s%%"), ponder_number_rounded (100 * rate, 3).text);
      cairo_rectangle (cr, left, y - LINE * 0.38, fmax (room * rate, 1), LINE * 0.76);
      ponder_set_colour (cr, ponder_2048_tile_colour (palette, rank));
      cairo_fill (cr);
      ponder_set_colour (cr, palette->text);
      ponder_draw_text (cr, left - 6, y, (PonderTextStyle){ TEXT_SIZE, 1, AXIS_ROOM + 6, TRUE },
                        ponder_number (ponder_2048_value (rank)).text);
      ponder_draw_text (cr, left + room * rate + 6, y, (PonderTextStyle){ TEXT_SIZE }, share);
    }
}

void
ponder_2048_draw_tallies (JsonObject *tallies, cairo_t *cr, const PonderPalette *palette,
                          double width, double height)
{
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (double));
  guint last = PONDER_2048_TOP_RANK, first;
  double n_games = 0;

  ponder_json_flatten (ponder_json_member (ponder_json_object (tallies, "histogram"), "counts"),
                       counts);
  if (counts->len == 0)
    return;
  for (guint i = 0; i < counts->len; i++)
    n_games += g_array_index (counts, double, i);
  while (last > 1 && rate_of (tallies, last) == 0)
    last--;
  for (first = last; first > 1 && last - first + 1 < MOST_TILES && rate_of (tallies, first) < 1;)
    first--;

  double below = (last - first + 2) * LINE + 4;
  Box top = { MARGIN, MARGIN / 2, width - 2 * MARGIN, height - below - 2 * MARGIN };
  Box bottom = { MARGIN, height - below - MARGIN / 2, top.width, below };
  g_autofree char *heading = g_strdup_printf (
      ngettext ("The score of %s game", "The scores of %s games", (gulong) n_games),
      ponder_number_brief (n_games).text);
  draw_histogram (tallies, counts, cr, palette, draw_heading (cr, palette, top, heading));
  draw_rates (tallies, first, last, cr, palette,
              draw_heading (cr, palette, bottom, _ ("The share of games that made each tile")));
}
