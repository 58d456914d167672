/* A grid of open cells and walls. */
#pragma once

#include "common/base/cell.h"
#include "common/base/reader.h"

#define PONDER_MAZE_MAX_SIDE 8192

typedef enum
{
  PONDER_MAZE_OPEN,
  PONDER_MAZE_WALL,
} PonderMazeCell;

typedef struct
{
  int rows, columns;
  guint8 *cells;          /* row by row */
  PonderCell start, goal; /* PONDER_NO_CELL where the file names none */
} PonderMaze;

/* All open, with no ends. */
PonderMaze *ponder_maze_new (int rows, int columns);
void ponder_maze_free (PonderMaze *self);

/* A matrix of 0 and 1, after an optional line "# from R,C to R,C". */
PonderMaze *ponder_maze_read (PonderReader *reader, GError **error);
char *ponder_maze_write (const PonderMaze *self);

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

/* FALSE off the grid too. */
static inline gboolean
ponder_maze_is_open (const PonderMaze *self, PonderCell cell)
{
  return ponder_cell_is_inside (cell, self->rows, self->columns)
         && self->cells[ponder_maze_index (self, cell)] != PONDER_MAZE_WALL;
}

/* The Manhattan distance, h. */
static inline double
ponder_maze_distance_to_goal (const PonderMaze *self, PonderCell cell)
{
  return ABS (cell.row - self->goal.row) + ABS (cell.column - self->goal.column);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderMaze, ponder_maze_free)
