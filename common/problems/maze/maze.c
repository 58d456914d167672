#include "common/problems/maze/maze.h"

/* Set in a cell while regions are being found. It makes the cell a wall. */
#define FLOODED 0x80

const guint8 ponder_maze_media[256] = {
  ['0'] = PONDER_MAZE_LAND, ['2' ... '9'] = PONDER_MAZE_LAND, ['.'] = PONDER_MAZE_LAND,
  ['G'] = PONDER_MAZE_LAND, ['S'] = PONDER_MAZE_LAND,         ['W'] = PONDER_MAZE_WATER,
};

PonderMaze *
ponder_maze_new (int rows, int columns, gboolean is_map)
{
  PonderMaze *self = g_new (PonderMaze, 1);

  *self = (PonderMaze){ rows, columns, NULL, PONDER_NO_CELL, PONDER_NO_CELL, is_map };
  self->cells = g_strnfill (ponder_maze_n_cells (self), ponder_maze_symbol (self, 1));
  return self;
}

void
ponder_maze_free (PonderMaze *self)
{
  g_free (self->cells);
  g_free (self);
}

char
ponder_maze_symbol (const PonderMaze *self, guint price)
{
  return (self->is_map ? "@.23456789" : "1023456789")[price];
}

gboolean
ponder_maze_has_terrain (const PonderMaze *self)
{
  for (guint32 i = 0; i < ponder_maze_n_cells (self); i++)
    if (ponder_maze_price (self->cells[i]) > 1)
      return TRUE;
  return FALSE;
}

/* Lists the region of `first` in `region`, and gives its size. */
static guint32
flood (PonderMaze *self, guint32 first, guint32 *region)
{
  PonderMazeMedium medium = ponder_maze_medium (self, ponder_maze_cell (self, first));
  guint8 *cells = (guint8 *) self->cells;
  guint32 size = 0;

  cells[region[size++] = first] |= FLOODED;
  for (guint32 i = 0; i < size; i++)
    for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
      {
        PonderCell next = ponder_cell_step (ponder_maze_cell (self, region[i]), heading);
        if (ponder_maze_medium (self, next) == medium)
          cells[region[size++] = ponder_maze_index (self, next)] |= FLOODED;
      }
  return size;
}

void
ponder_maze_suggest_ends (PonderMaze *self, guint32 *scratch, PonderCell *start, PonderCell *goal)
{
  guint32 first = 0, last = ponder_maze_n_cells (self) - 1, largest = 0;
  guint8 *cells = (guint8 *) self->cells;

  for (guint32 i = 0; i < ponder_maze_n_cells (self); i++)
    {
      guint32 size = ponder_maze_media[cells[i]] != PONDER_MAZE_WALL ? flood (self, i, scratch) : 0;
      if (size <= largest)
        continue;
      largest = size;
      first = last = i;
      for (guint32 k = 0; k < size; k++)
        last = MAX (last, scratch[k]);
    }
  for (guint32 i = 0; i < ponder_maze_n_cells (self); i++)
    cells[i] &= (guint8) ~FLOODED;
  *start = ponder_maze_cell (self, first);
  *goal = ponder_maze_cell (self, last);
}
