#include "daemon/modules/maze/racer.h"

#include "daemon/modules/maze/buckets.h"

/* Above the cost of any path, in units. */
#define EPOCH ((guint64) 1 << 50)

#define NO_ARRIVAL PONDER_MAZE_N_DIRECTIONS
#define HIGHEST_PRICE 9

struct _PonderMazeRacer
{
  PonderMazeAtlas atlas;
  PonderMonitor *monitor;
  PonderBuckets queue;
  int offsets[PONDER_MAZE_N_DIRECTIONS];
  gboolean has_terrain;

  /* A cell's merit is `horizon` less its best cost so far. The horizon rises by an epoch with each
   * query, so whatever an earlier one left looks worse than any path, and nothing is cleared. */
  guint64 *merits;
  guint64 horizon;
  guint64 *block; /* the merits, with a row and a cell to spare at each end */
  gsize block_length;

  PonderCell goal;
};

gboolean
ponder_maze_racer_takes (const PonderMazeMethod *method)
{
  return method->algorithm == PONDER_MAZE_DIJKSTRA || method->algorithm == PONDER_MAZE_JPS
         || (method->algorithm == PONDER_MAZE_ASTAR && method->weight == 1);
}

PonderMazeRacer *
ponder_maze_racer_new (const PonderMazeAtlas *atlas, PonderMonitor *monitor)
{
  const PonderMaze *maze = atlas->maze;
  g_autoptr (PonderMazeRacer) self = g_new0 (PonderMazeRacer, 1);
  gsize margin = (gsize) maze->columns + 1;
  guint64 longest_edge =
      PONDER_MAZE_DIAGONAL
      * (guint64) (atlas->jumps != NULL ? MAX (maze->rows, maze->columns) : HIGHEST_PRICE);

  self->atlas = *atlas;
  self->monitor = monitor;
  self->has_terrain = ponder_maze_has_terrain (maze);
  for (guint direction = 0; direction < PONDER_MAZE_N_DIRECTIONS; direction++)
    self->offsets[direction] = ponder_maze_offset (maze, direction);
  self->block_length = ponder_maze_n_cells (maze) + 2 * margin;
  self->block = ponder_new (monitor, guint64, self->block_length);

  /* Along an edge g rises by its cost, and h by at most as much. */
  if (self->block == NULL || !ponder_buckets_init (&self->queue, 2 * longest_edge, monitor))
    return NULL;
  self->merits = self->block + margin;
  return g_steal_pointer (&self);
}

void
ponder_maze_racer_free (PonderMazeRacer *self)
{
  ponder_buckets_clear (&self->queue);
  ponder_memory_free (self->block);
  g_free (self);
}

/* h for so many `moves`, where 0 stands for Dijkstra's algorithm, which has none. */
static inline guint64
estimate (const PonderMazeRacer *self, PonderCell cell, guint moves)
{
  return moves != 0 ? ponder_maze_distance (cell, self->goal, moves) : 0;
}

/* Notes a cell's cost if it is the best so far, and says whether it was. */
static inline gboolean
improve (PonderMazeRacer *self, int index, guint64 cost)
{
  if (self->horizon - cost <= self->merits[index])
    return FALSE;
  self->merits[index] = self->horizon - cost;
  return TRUE;
}

static inline void
push (PonderMazeRacer *self, PonderCell cell, guint64 cost, guint arrival, guint moves)
{
  ponder_buckets_push (&self->queue, cost + estimate (self, cell, moves),
                       (PonderBucketEntry){ cost, (guint) cell.row, (guint) cell.column, arrival });
}

static inline void
push_neighbours (PonderMazeRacer *self, PonderCell cell, int index, guint64 cost, guint moves)
{
  const guint64 *merits = self->merits + index;
  guint promising = 0;

  /* Which of the eight can gain is hard to foresee, so it is found without a branch. */
#pragma GCC unroll 8
  for (guint direction = 0; direction < PONDER_MAZE_N_DIRECTIONS; direction++)
    promising |=
        (guint) (*merits - ponder_maze_stride (direction) > merits[self->offsets[direction]])
        << direction;

  for (promising &= self->atlas.exits[index]; promising != 0; promising &= promising - 1)
    {
      guint direction = (guint) __builtin_ctz (promising);
      int next = index + self->offsets[direction];
      guint64 further =
          cost
          + ponder_maze_stride (direction)
                * (self->has_terrain ? ponder_maze_price (self->atlas.maze->cells[next]) : 1);
      if (improve (self, next, further))
        push (self, ponder_maze_go (cell, direction, 1), further, direction, moves);
    }
}

/* How far along a straight direction the goal lies. */
static inline int
goal_ahead (const PonderMazeRacer *self, PonderCell cell, guint direction)
{
  PonderCell step = ponder_maze_go ((PonderCell){ 0, 0 }, direction, 1);

  return (self->goal.row - cell.row) * step.row + (self->goal.column - cell.column) * step.column;
}

G_ALWAYS_INLINE static inline void
jump_straight (PonderMazeRacer *self, PonderCell cell, int index, guint64 cost, guint direction)
{
  int steps = self->atlas.jumps[index].straight[direction / 2];
  int to_goal = goal_ahead (self, cell, direction);

  if (G_UNLIKELY (goal_ahead (self, cell, ponder_maze_turn (direction, 2)) == 0) && to_goal > 0
      && to_goal <= abs (steps))
    steps = to_goal;

  cost += (guint64) steps * PONDER_MAZE_STRAIGHT;
  if (steps > 0 && improve (self, index + steps * self->offsets[direction], cost))
    push (self, ponder_maze_go (cell, direction, steps), cost, direction, 8);
}

/* The jump points of a diagonal are expanded on the way, and never wait; so is the cell that is in
 * line with the goal. One that was reached as cheaply before ends it. */
G_ALWAYS_INLINE static inline void
jump_diagonally (PonderMazeRacer *self, PonderCell cell, int index, guint64 cost, guint direction)
{
  guint left = ponder_maze_turn (direction, -1), right = ponder_maze_turn (direction, 1);
  int to_line = MIN (goal_ahead (self, cell, left), goal_ahead (self, cell, right));

  for (int steps; (steps = self->atlas.jumps[index].diagonal[direction / 2]) > 0; to_line -= steps)
    {
      steps = to_line > 0 ? MIN (steps, to_line) : steps;
      index += steps * self->offsets[direction];
      cost += (guint64) steps * PONDER_MAZE_DIAGONAL;
      if (!improve (self, index, cost))
        return;
      cell = ponder_maze_go (cell, direction, steps);
      jump_straight (self, cell, index, cost, left);
      jump_straight (self, cell, index, cost, right);
    }
}

static inline void
push_jump_points (PonderMazeRacer *self, PonderCell cell, int index, guint64 cost, guint arrival)
{
  const guint8 *exits = self->atlas.exits + index;
  guint onward = arrival == NO_ARRIVAL
                     ? *exits
                     : ponder_maze_onward (exits[-self->offsets[arrival]], *exits, arrival);

  /* Unrolled, so that in each copy the direction is a constant. */
#pragma GCC unroll 8
  for (guint direction = 0; direction < PONDER_MAZE_N_DIRECTIONS; direction++)
    if ((onward >> direction & 1) && direction % 2 == 0)
      jump_straight (self, cell, index, cost, direction);
    else if (onward >> direction & 1)
      jump_diagonally (self, cell, index, cost, direction);
}

/* Within a bucket a cell may be taken too soon. It is then taken again at its better cost, and the
 * search ends only when nothing that waits could beat the goal's. Gives the count of expansions.
 * Inlined, so that each method has a loop of its own. */
G_ALWAYS_INLINE static inline guint64
race (PonderMazeRacer *self, PonderCell start, guint moves, gboolean jumps)
{
  const PonderMaze *maze = self->atlas.maze;
  const guint64 *goal_merit = &self->merits[ponder_maze_index (maze, self->goal)];
  guint64 expanded = 0;

  ponder_buckets_restart (&self->queue, estimate (self, start, moves));
  improve (self, (int) ponder_maze_index (maze, start), 0);
  push (self, start, 0, NO_ARRIVAL, moves);
  while (self->queue.length > 0 && !ponder_monitor_stopped (self->monitor))
    {
      PonderBucketEntry entry = ponder_buckets_pop (&self->queue);
      PonderCell cell = { entry.row, entry.column };
      int index = (int) ponder_maze_index (maze, cell);
      guint64 bound = self->horizon - *goal_merit;

      if (self->merits[index] != self->horizon - entry.cost)
        continue;
      if (G_UNLIKELY (bound < EPOCH) && entry.cost + estimate (self, cell, moves) >= bound)
        {
          if (ponder_buckets_floor (&self->queue) >= bound)
            break;
          continue;
        }
      expanded++;
      if (jumps)
        push_jump_points (self, cell, index, entry.cost, entry.arrival);
      else
        push_neighbours (self, cell, index, entry.cost, moves);
    }
  return expanded;
}

double
ponder_maze_racer_run (PonderMazeRacer *self, PonderCell start, PonderCell goal, guint64 *expanded)
{
  const PonderMazeMethod *method = self->atlas.method;

  if (self->horizon > G_MAXUINT64 - EPOCH)
    {
      memset (self->block, 0, self->block_length * sizeof (guint64));
      self->horizon = 0;
    }
  self->horizon += EPOCH;
  self->goal = goal;
  *expanded += method->algorithm == PONDER_MAZE_JPS        ? race (self, start, 8, TRUE)
               : method->algorithm == PONDER_MAZE_DIJKSTRA ? race (self, start, 0, FALSE)
               : method->moves == 8                        ? race (self, start, 8, FALSE)
                                                           : race (self, start, 4, FALSE);

  guint64 cost = self->horizon - self->merits[ponder_maze_index (self->atlas.maze, goal)];
  return cost < EPOCH ? ponder_maze_length (cost) : NAN;
}
