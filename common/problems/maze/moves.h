/* How one moves through a maze, and what that costs. */
#pragma once

#include "common/problems/maze/maze.h"

/* Directions go clockwise from north, which is 0, so the odd ones are diagonal. A set of them is a
 * bit for each. */
#define PONDER_MAZE_N_DIRECTIONS 8

/* Costs are whole numbers of these units, so that equal ways tie whatever the order of their moves.
 * The pair solves Pell's equation D² − 2S² = 1: D/S is √2 to twelve digits. */
#define PONDER_MAZE_STRAIGHT 470832
#define PONDER_MAZE_DIAGONAL 665857

/* Any number of eighths of a turn to the right. */
static inline guint
ponder_maze_turn (guint direction, int eighths)
{
  return (direction + (guint) eighths) % PONDER_MAZE_N_DIRECTIONS;
}

static inline PonderCell
ponder_maze_go (PonderCell cell, guint direction, int steps)
{
  static const int down[] = { -1, -1, 0, 1, 1, 1, 0, -1 }, right[] = { 0, 1, 1, 1, 0, -1, -1, -1 };

  return (PonderCell){ cell.row + steps * down[direction], cell.column + steps * right[direction] };
}

/* What a move adds to a cell's index. */
static inline int
ponder_maze_offset (const PonderMaze *maze, guint direction)
{
  PonderCell step = ponder_maze_go ((PonderCell){ 0, 0 }, direction, 1);

  return step.row * maze->columns + step.column;
}

/* In units, into a cell of price 1. */
static inline guint64
ponder_maze_stride (guint direction)
{
  return direction % 2 == 1 ? PONDER_MAZE_DIAGONAL : PONDER_MAZE_STRAIGHT;
}

/* The heuristic, in units: the Manhattan distance with 4 moves, and the octile one with 8. */
static inline guint64
ponder_maze_distance (PonderCell from, PonderCell to, guint moves)
{
  guint64 down = (guint64) abs (from.row - to.row), right = (guint64) abs (from.column - to.column);

  return (down + right) * PONDER_MAZE_STRAIGHT
         - MIN (down, right) * (moves == 8 ? 2 * PONDER_MAZE_STRAIGHT - PONDER_MAZE_DIAGONAL : 0);
}

/* The turns that a walker going straight in `direction` could not have taken one cell earlier,
 * given the exits of both cells. A cell that has one is a jump point. */
static inline guint
ponder_maze_forced_turns (guint exits_before, guint exits, guint direction)
{
  return exits & ~exits_before & (direction % 4 == 0 ? 0x44U : 0x11U);
}

/* The directions in which jump point search goes on from a cell that it entered in `direction`.
 * Any other neighbour is reached as cheaply without this cell (Harabor and Grastien). */
static inline guint
ponder_maze_onward (guint exits_before, guint exits, guint direction)
{
  guint left = 1U << ponder_maze_turn (direction, -1),
        right = 1U << ponder_maze_turn (direction, 1);
  guint forced = ponder_maze_forced_turns (exits_before, exits, direction);
  guint beside_forced = forced << 1 | forced >> 1 | forced << 7;

  return exits
         & (1U << direction
            | (direction % 2 == 1 ? left | right : forced | (beside_forced & (left | right))));
}

/* The set of directions in which one can leave a cell, with 4 moves or 8. */
guint ponder_maze_exits (const PonderMaze *maze, PonderCell cell, guint moves);

/* The direction of the first move from one cell to another in its row, column or diagonal. */
guint ponder_maze_direction (PonderCell from, PonderCell to);

/* A cost in units as the length a + b√2 that it stands for. */
double ponder_maze_length (guint64 units);

/* Adds to an array of PonderCell each cell on the line from its last to `target`. */
void ponder_maze_extend_path (GArray *path, PonderCell target);
