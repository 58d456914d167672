#include "common/problems/tiles/board.h"

PonderTiles
ponder_tiles_in_order (int rows, int columns)
{
  PonderTiles self = { rows, columns };

  for (int place = 0; place + 1 < rows * columns; place++)
    self.tiles[place] = (guint8) (place + 1);
  return self;
}

int
ponder_tiles_find (const PonderTiles *self, guint8 tile)
{
  return (int) ((const guint8 *) memchr (self->tiles, tile, sizeof self->tiles) - self->tiles);
}

int
ponder_tiles_distance (const PonderTiles *self, int from, int to)
{
  return ABS (from / self->columns - to / self->columns)
         + ABS (from % self->columns - to % self->columns);
}

void
ponder_tiles_swap (PonderTiles *self, int first, int second)
{
  guint8 tile = self->tiles[first];

  self->tiles[first] = self->tiles[second];
  self->tiles[second] = tile;
}

/* A slide is one swap, and takes the gap one cell on. So the swaps that make the goal, and the
 * gap's distance from its place there, are both even or both odd. That is also enough (Johnson and
 * Story, 1879). */
gboolean
ponder_tiles_can_reach (const PonderTiles *self, const PonderTiles *goal)
{
  PonderTiles sorted = *self;
  int n_swaps = 0;

  for (int place = 0; place < ponder_tiles_count (self); place++)
    if (sorted.tiles[place] != goal->tiles[place])
      {
        ponder_tiles_swap (&sorted, place, ponder_tiles_find (&sorted, goal->tiles[place]));
        n_swaps++;
      }
  return n_swaps % 2
         == ponder_tiles_distance (self, ponder_tiles_find (self, 0), ponder_tiles_find (goal, 0))
                % 2;
}

void
ponder_tiles_shuffle (PonderTiles *self, int n_moves, PonderRandom *random)
{
  for (int gap = ponder_tiles_find (self, 0), before = gap; n_moves > 0;)
    {
      int place = (int) ponder_random_below (random, (guint32) ponder_tiles_count (self));

      if (place == before || ponder_tiles_distance (self, gap, place) != 1)
        continue;
      ponder_tiles_swap (self, gap, place);
      before = gap;
      gap = place;
      n_moves--;
    }
}
