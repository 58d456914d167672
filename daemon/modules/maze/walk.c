#include "daemon/modules/maze/walk.h"

static guint
neighbours (guint32 state, PonderEdge *edges, gpointer data)
{
  const PonderMazeWalk *self = data;
  const PonderMaze *maze = self->maze;
  guint exits = ponder_maze_exits (maze, ponder_maze_cell (maze, state), self->method->moves);
  guint n_edges = 0;

  for (guint i = 0; i < self->method->moves; i++)
    {
      guint direction = self->method->order[i];
      guint32 next = state + (guint32) ponder_maze_offset (maze, direction);
      if (exits >> direction & 1
          && !(self->method->pushes_once && self->search.marks[next] != PONDER_MARK_UNSEEN))
        edges[n_edges++] = (PonderEdge){ next, (double) (ponder_maze_stride (direction)
                                                         * ponder_maze_price (maze->cells[next])) };
    }
  return n_edges;
}

/* The steps from `cell` to the first jump point on a line, or 0 where a wall comes first. The goal
 * is one; so on a straight line is a cell with a forced turn; and so on a diagonal is a cell from
 * which a straight line meets one. */
static int
jump (const PonderMazeWalk *self, PonderCell cell, guint direction)
{
  guint exits = ponder_maze_exits (self->maze, cell, 8);

  for (int steps = 1; exits >> direction & 1; steps++)
    {
      guint exits_before = exits;

      cell = ponder_maze_go (cell, direction, 1);
      exits = ponder_maze_exits (self->maze, cell, 8);
      if (ponder_cell_equal (cell, self->goal))
        return steps;
      if (direction % 2 == 0 && ponder_maze_forced_turns (exits_before, exits, direction) != 0)
        return steps;

      /* One diagonal may scan the whole maze. To end it early is only to add a needless node. */
      if (direction % 2 == 1
          && (ponder_monitor_stopped (self->monitor)
              || jump (self, cell, ponder_maze_turn (direction, -1)) > 0
              || jump (self, cell, ponder_maze_turn (direction, 1)) > 0))
        return steps;
    }
  return 0;
}

static guint
jump_points (guint32 state, PonderEdge *edges, gpointer data)
{
  const PonderMazeWalk *self = data;
  const PonderMaze *maze = self->maze;
  PonderCell cell = ponder_maze_cell (maze, state);
  guint onward = ponder_maze_exits (maze, cell, 8), n_edges = 0;

  if (!ponder_cell_equal (cell, self->start))
    {
      guint arrival =
          ponder_maze_direction (ponder_maze_cell (maze, self->search.parents[state]), cell);
      onward = ponder_maze_onward (ponder_maze_exits (maze, ponder_maze_go (cell, arrival, -1), 8),
                                   onward, arrival);
    }
  for (guint i = 0; i < PONDER_MAZE_N_DIRECTIONS; i++)
    {
      guint direction = self->method->order[i];
      int steps = onward >> direction & 1 ? jump (self, cell, direction) : 0;
      if (steps > 0)
        edges[n_edges++] =
            (PonderEdge){ ponder_maze_index (maze, ponder_maze_go (cell, direction, steps)),
                          steps * (double) ponder_maze_stride (direction) };
    }
  return n_edges;
}

static gboolean
is_goal (guint32 state, gpointer data)
{
  const PonderMazeWalk *self = data;

  return state == ponder_maze_index (self->maze, self->goal);
}

/* Rounded to whole units, or a weight such as 1.1 would break ties by its last bit. */
static double
estimate (guint32 state, gpointer data)
{
  const PonderMazeWalk *self = data;
  guint64 distance =
      ponder_maze_distance (ponder_maze_cell (self->maze, state), self->goal, self->method->moves);

  return (double) (gint64) (self->method->weight * (double) distance + 0.25);
}

PonderOutcome
ponder_maze_walk (PonderMazeWalk *self)
{
  PonderMazeAlgorithm algorithm = self->method->algorithm;
  PonderGraph graph = {
    .n_states = ponder_maze_n_cells (self->maze),
    .start = ponder_maze_index (self->maze, self->start),
    .max_edges = PONDER_MAZE_N_DIRECTIONS,
    .data = self,
    .successors = algorithm == PONDER_MAZE_JPS ? jump_points : neighbours,
    .is_goal = is_goal,
    .estimate = ponder_maze_is_informed (algorithm) ? estimate : NULL,
    .observe = self->observe,
    .is_greedy = algorithm == PONDER_MAZE_GREEDY,
  };

  if (algorithm == PONDER_MAZE_IDS)
    return ponder_graph_deepen (&self->search, &graph, self->monitor);
  return ponder_graph_search (&self->search, &graph,
                              algorithm == PONDER_MAZE_DFS   ? PONDER_FRONTIER_STACK
                              : algorithm == PONDER_MAZE_BFS ? PONDER_FRONTIER_QUEUE
                                                             : PONDER_FRONTIER_PRIORITY,
                              self->monitor);
}

GArray *
ponder_maze_walk_path (const PonderMazeWalk *self)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (PonderCell));

  for (gsize i = 0; i < self->search.path_length; i++)
    ponder_maze_extend_path (path, ponder_maze_cell (self->maze, self->search.path[i]));
  return path;
}
