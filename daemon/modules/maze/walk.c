#include "daemon/modules/maze/walk.h"

#include "common/problems/maze/description.h"

#define MAX_VIEW_SIDE 192

typedef struct
{
  const PonderMaze *maze;
  PonderJob *job;
  const PonderGraphSearch *search;
  PonderHeading order[PONDER_N_HEADINGS];
  GArray *dropped; /* the PonderEdge of each cell dropped since the last step */
} Walk;

static guint
successors (guint32 state, PonderEdge *edges, gpointer data)
{
  const Walk *walk = data;
  PonderCell cell = ponder_maze_cell (walk->maze, state);
  guint n_edges = 0;

  for (guint i = 0; i < PONDER_N_HEADINGS; i++)
    {
      PonderCell next = ponder_cell_step (cell, walk->order[i]);
      if (ponder_maze_is_open (walk->maze, next))
        edges[n_edges++] = (PonderEdge){ ponder_maze_index (walk->maze, next), 1 };
    }
  return n_edges;
}

static gboolean
is_goal (guint32 state, gpointer data)
{
  const PonderMaze *maze = ((const Walk *) data)->maze;

  return state == ponder_maze_index (maze, maze->goal);
}

static double
manhattan_distance (guint32 state, gpointer data)
{
  const PonderMaze *maze = ((const Walk *) data)->maze;

  return ponder_maze_distance_to_goal (maze, ponder_maze_cell (maze, state));
}

static void
write_cells (Walk *walk, PonderWriter *step, const char *key, const PonderEdge *edges,
             guint n_edges)
{
  ponder_write_begin_array (step, key);
  for (guint i = 0; i < n_edges; i++)
    ponder_write_cell (step, NULL, ponder_maze_cell (walk->maze, edges[i].state));
  ponder_write_end (step);
}

/* Drops are told with the step that follows them, so that there is a step for each expansion. */
static PonderWriter *
begin_step (Walk *walk, const char *kind)
{
  PonderWriter *step = ponder_job_begin_step (walk->job, kind);

  ponder_write_integer (step, "expanded", (gint64) walk->search->expanded);
  write_cells (walk, step, "dropped", (const PonderEdge *) (gconstpointer) walk->dropped->data,
               walk->dropped->len);
  g_array_set_size (walk->dropped, 0);
  return step;
}

static void
observe (PonderVisit visit, PonderNode node, const PonderEdge *edges, guint n_edges, gpointer data)
{
  Walk *walk = data;

  if (!ponder_job_is_tracing (walk->job))
    return;
  if (visit == PONDER_VISIT_DROPPED)
    {
      g_array_append_vals (walk->dropped, &(PonderEdge){ node.state, 0 }, 1);
      return;
    }

  PonderWriter *step = begin_step (walk, visit == PONDER_VISIT_GOAL ? "goal" : "expand");
  ponder_write_string (step, "algorithm", ponder_job_text (walk->job, "algorithm"));
  ponder_write_cell (step, "cell", ponder_maze_cell (walk->maze, node.state));
  ponder_write_cell (step, "parent", ponder_maze_cell (walk->maze, node.parent));
  ponder_write_number (step, "g", node.cost);
  if (ponder_job_choice (walk->job, "algorithm") == PONDER_MAZE_ASTAR)
    ponder_write_number (step, "h", manhattan_distance (node.state, walk));
  write_cells (walk, step, "pushed", edges, n_edges);
  ponder_job_end_step (walk->job);
}

static void
write_view (PonderWriter *view, gpointer data)
{
  const Walk *walk = data;
  const PonderMaze *maze = walk->maze;
  int stride = (MAX (maze->rows, maze->columns) + MAX_VIEW_SIDE - 1) / MAX_VIEW_SIDE;
  char marks[MAX_VIEW_SIDE * MAX_VIEW_SIDE + 1], *out = marks;

  for (int row = 0; row < maze->rows; row += stride)
    for (int column = 0; column < maze->columns; column += stride)
      *out++ = PONDER_MAZE_VIEW_MARKS[walk->search->marks[ponder_maze_index (
          maze, (PonderCell){ row, column })]];
  *out = '\0';
  ponder_write_integer (view, "stride", stride);
  ponder_write_string (view, "marks", marks);
}

PonderOutcome
ponder_maze_walk (const PonderMaze *maze, PonderJob *job, PonderGraphSearch *search)
{
  static const PonderFrontierKind frontiers[] = { [PONDER_MAZE_DFS] = PONDER_FRONTIER_STACK,
                                                  [PONDER_MAZE_BFS] = PONDER_FRONTIER_QUEUE,
                                                  [PONDER_MAZE_ASTAR] = PONDER_FRONTIER_PRIORITY };
  g_autoptr (GArray) dropped = g_array_new (FALSE, FALSE, sizeof (PonderEdge));
  Walk walk = { .maze = maze, .job = job, .search = search, .dropped = dropped };
  PonderGraph graph = {
    .n_states = (guint32) (maze->rows * maze->columns),
    .start = ponder_maze_index (maze, maze->start),
    .max_edges = PONDER_N_HEADINGS,
    .data = &walk,
    .successors = successors,
    .is_goal = is_goal,
    .estimate = manhattan_distance,
    .observe = ponder_job_is_tracing (job) ? observe : NULL,
  };

  for (guint i = 0; i < PONDER_N_HEADINGS; i++)
    walk.order[i] = ponder_heading_from_letter (ponder_job_text (job, "order")[i]);

  ponder_job_set_view (job, write_view, &walk);
  PonderOutcome outcome = ponder_graph_search (
      search, &graph, frontiers[ponder_job_choice (job, "algorithm")], ponder_job_monitor (job));
  ponder_job_set_view (job, NULL, NULL);
  if (outcome == PONDER_IMPOSSIBLE && ponder_job_is_tracing (job))
    {
      begin_step (&walk, "exhausted");
      ponder_job_end_step (job);
    }
  return outcome;
}
