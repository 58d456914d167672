#include "daemon/modules/maze/showing.h"

#include "common/problems/maze/description.h"

#define MAX_LIVE_VIEW_SIDE 192
#define TRACED_DIGITS 10

typedef struct
{
  PonderMazeWalk walk; /* first, so that the observer finds the rest */
  PonderJob *job;
  GArray *dropped; /* the PonderEdge of each cell dropped since the last step */
} Showing;

static void
write_cells (const Showing *self, PonderWriter *step, const char *key, const PonderEdge *edges,
             guint n_edges)
{
  ponder_write_begin_array (step, key);
  for (guint i = 0; i < n_edges; i++)
    ponder_write_cell (step, NULL, ponder_maze_cell (self->walk.maze, edges[i].state));
  ponder_write_end (step);
}

static void
write_cost (PonderWriter *step, const char *key, double units)
{
  ponder_write_rounded (step, key, ponder_maze_length ((guint64) units), TRACED_DIGITS);
}

/* Drops are told with the step that follows them, so that there is a step for each expansion. */
static PonderWriter *
begin_step (Showing *self, const char *kind)
{
  PonderWriter *step = ponder_job_begin_step (self->job, kind);

  ponder_write_string (step, "algorithm",
                       ponder_maze_algorithms[self->walk.method->algorithm].name);
  ponder_write_integer (step, "expanded", (gint64) self->walk.search.expanded);
  if (self->walk.method->algorithm == PONDER_MAZE_IDS)
    ponder_write_integer (step, "limit", self->walk.search.limit);
  write_cells (self, step, "dropped", (const PonderEdge *) (gconstpointer) self->dropped->data,
               self->dropped->len);
  g_array_set_size (self->dropped, 0);
  return step;
}

static void
observe (PonderVisit visit, PonderNode node, const PonderEdge *edges, guint n_edges, gpointer data)
{
  static const char *const kinds[] = { [PONDER_VISIT_EXPANDED] = "expand",
                                       [PONDER_VISIT_GOAL] = "goal",
                                       [PONDER_VISIT_CUT_OFF] = "cut_off",
                                       [PONDER_VISIT_ROUND] = "round" };
  Showing *self = data;
  const PonderMazeMethod *method = self->walk.method;
  PonderCell cell = ponder_maze_cell (self->walk.maze, node.state);

  if (!ponder_job_is_tracing (self->job))
    return;
  if (visit == PONDER_VISIT_DROPPED)
    {
      g_array_append_vals (self->dropped, &(PonderEdge){ node.state, 0 }, 1);
      return;
    }

  PonderWriter *step = begin_step (self, kinds[visit]);
  ponder_write_cell (step, "cell", cell);
  ponder_write_cell (step, "parent", ponder_maze_cell (self->walk.maze, node.parent));
  write_cost (step, "g", node.cost);
  if (ponder_maze_is_informed (method->algorithm))
    write_cost (step, "h", (double) ponder_maze_distance (cell, self->walk.goal, method->moves));
  if (method->weight != 1)
    ponder_write_number (step, "weight", method->weight);
  write_cells (self, step, "pushed", edges, n_edges);
  ponder_job_end_step (self->job);
}

/* The furthest mark among a cell and those after it: in a maze of corridors, every second row
 * alone may be all wall. */
static PonderMark
sample (const PonderMazeWalk *walk, PonderCell corner, int side)
{
  const PonderMaze *maze = walk->maze;
  PonderMark mark = PONDER_MARK_UNSEEN;

  for (int row = corner.row; row < MIN (corner.row + side, maze->rows); row++)
    for (int column = corner.column; column < MIN (corner.column + side, maze->columns); column++)
      mark = MAX (mark, walk->search.marks[ponder_maze_index (maze, (PonderCell){ row, column })]);
  return mark;
}

void
ponder_maze_write_view (const PonderMazeWalk *walk, int max_side, PonderWriter *view)
{
  const PonderMaze *maze = walk->maze;
  int stride = (MAX (maze->rows, maze->columns) + max_side - 1) / max_side;
  g_autoptr (GString) marks = g_string_new (NULL);

  for (int row = 0; row < maze->rows; row += stride)
    for (int column = 0; column < maze->columns; column += stride)
      g_string_append_c (
          marks,
          PONDER_MAZE_VIEW_MARKS[sample (walk, (PonderCell){ row, column }, MIN (stride, 2))]);
  ponder_write_integer (view, "stride", stride);
  ponder_write_string (view, "marks", marks->str);
}

static void
write_live_view (PonderWriter *view, gpointer walk)
{
  ponder_maze_write_view (walk, MAX_LIVE_VIEW_SIDE, view);
}

PonderOutcome
ponder_maze_walk_showing (PonderMazeWalk *walk, PonderJob *job)
{
  g_autoptr (GArray) dropped = g_array_new (FALSE, FALSE, sizeof (PonderEdge));
  Showing self = { *walk, job, dropped };

  self.walk.observe = ponder_job_is_tracing (job) ? observe : NULL;
  ponder_job_set_view (job, write_live_view, &self.walk);
  PonderOutcome outcome = ponder_maze_walk (&self.walk);
  ponder_job_set_view (job, NULL, NULL);
  if (outcome == PONDER_IMPOSSIBLE && ponder_job_is_tracing (job))
    {
      begin_step (&self, "exhausted");
      ponder_job_end_step (job);
    }
  walk->search = self.walk.search;
  return outcome;
}
