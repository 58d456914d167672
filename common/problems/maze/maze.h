/* A grid of walls, open ground, terrain and water. */
#pragma once

#include "common/base/cell.h"

#define PONDER_MAZE_MAX_SIDE 8192

/* Land that a drawing marks as one of several goals. */
#define PONDER_MAZE_DOT '.'

/* The characters of a drawing; zeros for a maze in any other form. */
typedef struct
{
  char wall, start, goal;
} PonderMazeSigns;

typedef struct
{
  int rows, columns;

  /* Row by row, each the character that stands for it in the file, so that saving loses nothing. */
  char *cells;
  PonderCell start, goal; /* PONDER_NO_CELL where the file names none */
  gboolean is_map;        /* in Moving AI's format, and not a matrix */
  PonderMazeSigns signs;
  guint n_goals; /* that a drawing marks. Of several, none is the `goal` */
} PonderMaze;

/* A move never leads from one of these to another. */
typedef enum
{
  PONDER_MAZE_WALL,
  PONDER_MAZE_LAND,
  PONDER_MAZE_WATER,
} PonderMazeMedium;

/* All open, with no ends. */
PonderMaze *ponder_maze_new (int rows, int columns, gboolean is_map);
void ponder_maze_free (PonderMaze *self);

static inline guint32
ponder_maze_n_cells (const PonderMaze *self)
{
  return (guint32) (self->rows * self->columns);
}

static inline guint32
ponder_maze_index (const PonderMaze *self, PonderCell cell)
{
  return (guint32) (cell.row * self->columns + cell.column);
}

static inline PonderCell
ponder_maze_cell (const PonderMaze *self, guint32 index)
{
  return (PonderCell){ (int) index / self->columns, (int) index % self->columns };
}

static inline PonderMazeMedium
ponder_maze_medium_of (char symbol)
{
  extern const guint8 ponder_maze_media[256];

  return ponder_maze_media[(guchar) symbol];
}

/* Off the grid is wall. */
static inline PonderMazeMedium
ponder_maze_medium (const PonderMaze *self, PonderCell cell)
{
  return ponder_cell_is_inside (cell, self->rows, self->columns)
             ? ponder_maze_medium_of (self->cells[ponder_maze_index (self, cell)])
             : PONDER_MAZE_WALL;
}

static inline gboolean
ponder_maze_is_open (const PonderMaze *self, PonderCell cell)
{
  return ponder_maze_medium (self, cell) != PONDER_MAZE_WALL;
}

/* What a straight move into a cell with this character costs: from 1 to 9. */
static inline guint
ponder_maze_price (char symbol)
{
  return symbol >= '2' && symbol <= '9' ? (guint) (symbol - '0') : 1;
}

/* The character for land of this price, or with 0 for a wall. */
char ponder_maze_symbol (const PonderMaze *self, guint price);

gboolean ponder_maze_has_terrain (const PonderMaze *self);

/* The first and the last cell of the largest connected region, or the corners if all is wall.
 * `scratch` has room for a number a cell. */
void ponder_maze_suggest_ends (PonderMaze *self, guint32 *scratch, PonderCell *start,
                               PonderCell *goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderMaze, ponder_maze_free)
