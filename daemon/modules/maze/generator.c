#include "daemon/modules/maze/generator.h"

#define OPEN '0'
#define WALL '1'

#define LONGEST_ROOM_SIDE 11
#define WALL_A_DOOR 12

/* The rows, or the columns, on which a perfect maze has its junctions: every second one. Where
 * that would leave one over, the wall before the junction numbered `stretched` is two thick. */
typedef struct
{
  int margin, count, stretched;
} Axis;

/* The outer wall, where there is room for one. */
static int
margin_of (int length)
{
  return length >= 3;
}

static int
below (PonderRandom *random, int bound)
{
  return (int) ponder_random_below (random, (guint32) bound);
}

/* The rectangle with these corners, both included. */
static void
fill (PonderMaze *maze, PonderCell corner, PonderCell other, char symbol)
{
  for (int row = MIN (corner.row, other.row); row <= MAX (corner.row, other.row); row++)
    memset (maze->cells
                + ponder_maze_index (maze, (PonderCell){ row, MIN (corner.column, other.column) }),
            symbol, (gsize) abs (corner.column - other.column) + 1);
}

static Axis
make_axis (int length, PonderRandom *random)
{
  Axis axis = { margin_of (length), (length + 1) / 2 - margin_of (length), G_MAXINT };

  if (length % 2 == 0 && axis.count > 1)
    axis.stretched = 1 + below (random, axis.count - 1);
  return axis;
}

static PonderCell
locate (const Axis axes[2], PonderCell junction)
{
  return (PonderCell){
    axes[0].margin + 2 * junction.row + (junction.row >= axes[0].stretched),
    axes[1].margin + 2 * junction.column + (junction.column >= axes[1].stretched),
  };
}

/* A depth-first walk that digs to a junction not yet reached, or else backs up. */
void
ponder_maze_make_perfect (PonderMaze *maze, guint32 *scratch, PonderRandom *random,
                          PonderMonitor *monitor)
{
  Axis axes[2];
  gsize depth = 0;

  axes[0] = make_axis (maze->rows, random);
  axes[1] = make_axis (maze->columns, random);
  memset (maze->cells, WALL, ponder_maze_n_cells (maze));
  maze->cells[ponder_maze_index (maze, locate (axes, (PonderCell){ 0, 0 }))] = OPEN;
  for (scratch[depth++] = 0; depth > 0 && !ponder_monitor_stopped (monitor);)
    {
      PonderCell here = ponder_maze_cell (maze, scratch[depth - 1]), ways[PONDER_N_HEADINGS];
      int n_ways = 0;

      for (PonderHeading heading = 0; heading < PONDER_N_HEADINGS; heading++)
        {
          PonderCell next = ponder_cell_step (here, heading);
          if (ponder_cell_is_inside (next, axes[0].count, axes[1].count)
              && !ponder_maze_is_open (maze, locate (axes, next)))
            ways[n_ways++] = next;
        }
      if (n_ways == 0)
        {
          depth--;
          continue;
        }

      PonderCell chosen = ways[below (random, n_ways)];
      fill (maze, locate (axes, here), locate (axes, chosen), OPEN);
      scratch[depth++] = ponder_maze_index (maze, chosen);
    }
}

static PonderCell
orient (gboolean is_level, int across, int along)
{
  return is_level ? (PonderCell){ across, along } : (PonderCell){ along, across };
}

/* Splits a room across its longer side. Walls stand an odd number of cells from `first`, and doors
 * an even number, so no later wall blocks a door. A wall is near the middle, which keeps the depth
 * logarithmic. */
static void
divide (PonderMaze *maze, PonderCell first, PonderCell last, PonderRandom *random,
        PonderMonitor *monitor)
{
  gboolean is_level = last.row - first.row > last.column - first.column;
  PonderCell from = orient (is_level, first.row, first.column),
             to = orient (is_level, last.row, last.column);
  int depth = to.row - from.row + 1, length = to.column - from.column + 1;

  if (depth <= LONGEST_ROOM_SIDE || ponder_monitor_stopped (monitor))
    return;

  int wall = from.row + ((depth / 4 + below (random, depth / 2 - 1)) | 1);
  fill (maze, orient (is_level, wall, from.column), orient (is_level, wall, to.column), WALL);
  for (int i = 0; i <= length / WALL_A_DOOR; i++)
    {
      int door = from.column + 2 * below (random, (length + 1) / 2);
      maze->cells[ponder_maze_index (maze, orient (is_level, wall, door))] = OPEN;
    }
  divide (maze, first, orient (is_level, wall - 1, to.column), random, monitor);
  divide (maze, orient (is_level, wall + 1, from.column), last, random, monitor);
}

void
ponder_maze_make_rooms (PonderMaze *maze, PonderRandom *random, PonderMonitor *monitor)
{
  PonderCell first = { margin_of (maze->rows), margin_of (maze->columns) };
  PonderCell last = { maze->rows - 1 - first.row, maze->columns - 1 - first.column };

  memset (maze->cells, WALL, ponder_maze_n_cells (maze));
  fill (maze, first, last, OPEN);
  divide (maze, first, last, random, monitor);
}

void
ponder_maze_make_random (PonderMaze *maze, double density, PonderRandom *random,
                         PonderMonitor *monitor)
{
  for (guint32 i = 0; i < ponder_maze_n_cells (maze) && !ponder_monitor_stopped (monitor); i++)
    maze->cells[i] = ponder_random_unit (random) < density ? WALL : OPEN;
}
