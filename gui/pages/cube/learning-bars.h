/* The pictures of the learning card, in plain Cairo. */
#pragma once

#include "common/protocol/json.h"
#include "gui/draw/paper.h"

/* The share of scrambles solved at one depth. */
typedef struct
{
  int depth;
  double rate;
} PonderCubeRate;

/* Appends the `depths` of a result of `evaluate`, which may be NULL. */
void ponder_cube_read_rates (GArray *rates, JsonArray *depths);

/* A bar for each rate, with its depth below, and its percentage above where there is room. */
void ponder_cube_draw_rates (const PonderCubeRate *rates, guint count, cairo_t *cr,
                             const PonderPalette *palette, double width, double height);

/* The same with a title. */
void ponder_cube_print_rates (PonderPaper *paper, const GArray *rates);

/* A move's name, a bar as long as its probability, and the percentage. */
void ponder_cube_draw_chance (const char *move, double probability, cairo_t *cr,
                              const PonderPalette *palette, double width, double height);
