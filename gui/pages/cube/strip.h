/* A list of moves as tiles, a screenful at a time. Plain Cairo. */
#pragma once

#include "gui/draw/palette.h"

typedef struct
{
  const GPtrArray *names;
  guint longest;  /* the characters of the longest name */
  guint position; /* how many have been made */
  double width, height;
} PonderCubeStrip;

void ponder_cube_strip_draw (const PonderCubeStrip *self, cairo_t *cr,
                             const PonderPalette *palette);

/* The index of the move at a point, or -1. */
int ponder_cube_strip_pick (const PonderCubeStrip *self, double x, double y);
