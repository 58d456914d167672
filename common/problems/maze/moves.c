#include "common/problems/maze/moves.h"

guint
ponder_maze_exits (const PonderMaze *maze, PonderCell cell, guint moves)
{
  PonderMazeMedium medium = ponder_maze_medium (maze, cell);
  guint alike = 0;

  if (medium == PONDER_MAZE_WALL)
    return 0;
#pragma GCC unroll 8
  for (guint direction = 0; direction < PONDER_MAZE_N_DIRECTIONS; direction++)
    if (moves == 8 || direction % 2 == 0)
      alike |= (guint) (ponder_maze_medium (maze, ponder_maze_go (cell, direction, 1)) == medium)
               << direction;

  /* A diagonal needs the straight moves on both its sides. */
  return alike & (0x55 | (alike << 1 & (alike >> 1 | alike << 7)));
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

guint
ponder_maze_direction (PonderCell from, PonderCell to)
{
  static const guint directions[3][3] = { { 7, 0, 1 }, { 6, 0, 2 }, { 5, 4, 3 } };

  return directions[1 + sign (to.row - from.row)][1 + sign (to.column - from.column)];
}

double
ponder_maze_length (guint64 units)
{
  /* units = aS + bD, and D is its own inverse modulo S. */
  guint64 diagonals = units % PONDER_MAZE_STRAIGHT * PONDER_MAZE_DIAGONAL % PONDER_MAZE_STRAIGHT;

  return ((double) units - (double) (diagonals * PONDER_MAZE_DIAGONAL)) / PONDER_MAZE_STRAIGHT
         + (double) diagonals * G_SQRT2;
}

void
ponder_maze_extend_path (GArray *path, PonderCell target)
{
  if (path->len == 0)
    g_array_append_val (path, target);
  for (PonderCell cell = g_array_index (path, PonderCell, path->len - 1);
       !ponder_cell_equal (cell, target);)
    {
      cell = ponder_maze_go (cell, ponder_maze_direction (cell, target), 1);
      g_array_append_val (path, cell);
    }
}
