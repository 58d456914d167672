#include "gui/pages/maze/replay.h"

#include <math.h>

#include "common/problems/maze/description.h"
#include "gui/shell/answer.h"

/* One of the times that a cell was pushed. */
typedef struct
{
  double g;
  guint32 step;
  guint32 earlier; /* the push of this cell before it, from 1, or 0 */
} Push;

static gboolean
is_inside (const PonderMazeReplay *self, PonderCell cell)
{
  return ponder_cell_is_inside (cell, self->shape.rows, self->shape.columns);
}

static void
read_answer (PonderMazeReplay *self, PonderRun *run)
{
  JsonArray *path = ponder_json_array (ponder_run_answer (run), "path");
  g_autoptr (PonderReader) reader =
      path == NULL && !ponder_run_is_check (run) ? ponder_run_open_output (run) : NULL;
  PonderToken line, row, column;
  gint64 numbers[2];

  for (guint i = 0; i < ponder_json_length (path); i++)
    g_array_append_vals (self->answer,
                         (PonderCell[]){ ponder_node_cell (json_array_get_element (path, i)) }, 1);
  while (reader != NULL && ponder_reader_next_line (reader, &line)
         && ponder_token_next_word (&line, ",", &row)
         && ponder_token_next_word (&line, ",", &column)
         && ponder_parse_integer (row.text, (gssize) row.length, &numbers[0])
         && ponder_parse_integer (column.text, (gssize) column.length, &numbers[1]))
    g_array_append_vals (self->answer, &(PonderCell){ (int) numbers[0], (int) numbers[1] }, 1);
}

static void
note_first (PonderMazeReplay *self, guint32 *steps, PonderCell cell, guint step)
{
  if (is_inside (self, cell) && steps[ponder_maze_index (&self->shape, cell)] == 0)
    steps[ponder_maze_index (&self->shape, cell)] = step + 1;
}

static void
list_pushed (PonderStep step, GArray *cells)
{
  guint count;
  const double *pushed = ponder_step_numbers (step, "pushed", &count);

  g_array_set_size (cells, 0);
  for (guint i = 0; i + 1 < count; i += 2)
    g_array_append_vals (cells, &(PonderCell){ (int) pushed[i], (int) pushed[i + 1] }, 1);
}

static void
note_push (PonderMazeReplay *self, const PonderMaze *maze, PonderStep step, PonderCell from,
           double g, PonderCell cell)
{
  if (!is_inside (self, cell) || !is_inside (self, from)
      || self->taken_at[ponder_maze_index (maze, cell)] != 0)
    return;

  guint32 index = ponder_maze_index (maze, cell);
  guint64 edge = ponder_maze_distance (from, cell, 8) * ponder_maze_price (maze->cells[index]);
  note_first (self, self->pushed_at, cell, step.index);
  g_array_append_vals (self->pushes,
                       &(Push){ g + ponder_maze_length (edge), step.index, self->last_push[index] },
                       1);
  self->last_push[index] = self->pushes->len;
}

/* With these, any step from `first` up to `end` is drawn without replaying those before it. */
static void
index_steps (PonderMazeReplay *self, guint first, guint end)
{
  g_autoptr (GArray) pushed = g_array_new (FALSE, FALSE, sizeof (PonderCell));
  gsize bytes = ponder_maze_n_cells (&self->shape) * sizeof (guint32);

  self->pushed_at = memset (g_realloc (self->pushed_at, bytes), 0, bytes);
  self->taken_at = memset (g_realloc (self->taken_at, bytes), 0, bytes);
  self->last_push = memset (g_realloc (self->last_push, bytes), 0, bytes);
  g_array_set_size (self->pushes, 0);
  for (guint i = first; i < end; i++)
    {
      PonderStep step = ponder_trace_step (self->trace, i);
      PonderCell cell = ponder_step_cell (step, "cell");
      double g = ponder_step_number (step, "g");

      if (is_inside (self, cell))
        self->taken_at[ponder_maze_index (&self->shape, cell)] = i + 1;
      list_pushed (step, pushed);
      for (guint k = 0; k < pushed->len; k++)
        note_push (self, &self->shape, step, cell, g, g_array_index (pushed, PonderCell, k));
    }
}

/* Each round starts afresh, and may take a cell again by a shorter way, so only the steps of this
 * round so far count. */
static void
index_round (PonderMazeReplay *self)
{
  guint first = self->step;

  while (first > 0 && !ponder_step_is (ponder_trace_step (self->trace, first), "round"))
    first--;
  index_steps (self, first, self->step + 1);
}

PonderMazeReplay *
ponder_maze_replay_new (const PonderMaze *maze, PonderRun *run)
{
  PonderMazeReplay *self = g_new (PonderMazeReplay, 1);

  *self = (PonderMazeReplay){ .current = PONDER_NO_CELL,
                              .pushed = g_array_new (FALSE, FALSE, sizeof (PonderCell)),
                              .pushes = g_array_new (FALSE, FALSE, sizeof (Push)),
                              .run = run,
                              .shape = *maze,
                              .answer = g_array_new (FALSE, FALSE, sizeof (PonderCell)) };
  self->shape.cells = g_memdup2 (maze->cells, run != NULL ? ponder_maze_n_cells (maze) : 0);
  if (run != NULL)
    {
      self->method = ponder_maze_method_from_params (ponder_run_params (run));
      read_answer (self, run);
      ponder_maze_replay_show_view (self, ponder_run_view (run));
      ponder_maze_replay_show_view (self, ponder_json_object (ponder_run_result (run), "view"));
      self->trace = ponder_run_trace (run);
      if (self->trace != NULL && self->method.algorithm != PONDER_MAZE_IDS)
        index_steps (self, 0, ponder_trace_length (self->trace));
    }
  self->path = g_array_copy (self->answer);
  return self;
}

void
ponder_maze_replay_free (PonderMazeReplay *self)
{
  g_array_unref (self->path);
  g_array_unref (self->answer);
  g_array_unref (self->pushed);
  g_array_unref (self->pushes);
  g_free (self->shape.cells);
  g_free (self->last_push);
  g_free (self->pushed_at);
  g_free (self->taken_at);
  g_free (self->marks);
  g_free (self);
}

static int
count_sampled (int length, int stride)
{
  return (length + stride - 1) / stride;
}

void
ponder_maze_replay_show_view (PonderMazeReplay *self, JsonObject *view)
{
  const char *marks = ponder_json_string (view, "marks", "");
  int stride = (int) CLAMP (ponder_json_integer (view, "stride", 1), 1, PONDER_MAZE_MAX_SIDE);

  if (strlen (marks)
      != (gsize) count_sampled (self->shape.rows, stride)
             * (gsize) count_sampled (self->shape.columns, stride))
    return;
  g_free (self->marks);
  self->marks = g_strdup (marks);
  self->stride = stride;
}

/* The step that `steps` notes for a cell, if it has been reached. */
static gboolean
find_step (const PonderMazeReplay *self, const guint32 *steps, PonderCell cell, PonderStep *step)
{
  guint32 number =
      steps != NULL && is_inside (self, cell) ? steps[ponder_maze_index (&self->shape, cell)] : 0;

  *step = ponder_trace_step (self->trace, number - 1);
  return number > 0 && number - 1 <= self->step;
}

void
ponder_maze_replay_show_step (PonderMazeReplay *self, PonderStep step)
{
  gboolean is_last = step.index + 1 == ponder_trace_length (self->trace);

  self->step = step.index;
  if (self->method.algorithm == PONDER_MAZE_IDS)
    index_round (self);
  self->current = is_last ? PONDER_NO_CELL : ponder_step_cell (step, "cell");
  list_pushed (step, self->pushed);
  g_array_set_size (self->path, 0);
  if (is_last)
    g_array_append_vals (self->path, self->answer->data, self->answer->len);

  /* A parent was expanded earlier, and the start is its own. */
  guint later = G_MAXUINT;
  for (PonderCell cell = self->current;
       find_step (self, self->taken_at, cell, &step) && step.index < later;
       cell = ponder_step_cell (step, "parent"))
    {
      ponder_maze_extend_path (self->path, cell);
      later = step.index;
    }
}

PonderMazeMark
ponder_maze_replay_mark (const PonderMazeReplay *self, PonderCell cell)
{
  PonderStep step;

  if (self->trace != NULL && find_step (self, self->taken_at, cell, &step))
    return ponder_step_is (step, "cut_off") || ponder_step_is (step, "round")
               ? PONDER_MAZE_WAITING
               : PONDER_MAZE_EXPANDED;
  if (self->trace != NULL)
    return find_step (self, self->pushed_at, cell, &step) ? PONDER_MAZE_WAITING
                                                          : PONDER_MAZE_UNSEEN;
  if (self->marks == NULL)
    return PONDER_MAZE_UNSEEN;

  char mark =
      self->marks[cell.row / self->stride * count_sampled (self->shape.columns, self->stride)
                  + cell.column / self->stride];
  return mark == PONDER_MAZE_VIEW_MARKS[PONDER_MAZE_EXPANDED]  ? PONDER_MAZE_EXPANDED
         : mark == PONDER_MAZE_VIEW_MARKS[PONDER_MAZE_WAITING] ? PONDER_MAZE_WAITING
                                                               : PONDER_MAZE_UNSEEN;
}

gboolean
ponder_maze_replay_has_marks (const PonderMazeReplay *self)
{
  return self->trace != NULL || self->marks != NULL;
}

gboolean
ponder_maze_replay_costs (const PonderMazeReplay *self, PonderCell cell, double *g, double *h)
{
  PonderStep step;

  *h = ponder_maze_length (ponder_maze_distance (cell, self->shape.goal, self->method.moves));
  *g = find_step (self, self->taken_at, cell, &step) ? ponder_step_number (step, "g") : NAN;
  if (!isnan (*g) || !find_step (self, self->pushed_at, cell, &step))
    return !isnan (*g);

  /* A cell may wait several times over. Going from its newest entry to its oldest, this finds the
   * one that will leave first. */
  PonderMazeAlgorithm algorithm = self->method.algorithm;
  gboolean newest_leaves = algorithm == PONDER_MAZE_DFS || algorithm == PONDER_MAZE_IDS;
  gboolean oldest_leaves = algorithm == PONDER_MAZE_BFS || algorithm == PONDER_MAZE_GREEDY;
  for (guint32 number = self->last_push[ponder_maze_index (&self->shape, cell)]; number != 0;)
    {
      const Push *push = &g_array_index (self->pushes, Push, number - 1);
      if (push->step <= self->step
          && (isnan (*g) || oldest_leaves || (!newest_leaves && push->g < *g)))
        *g = push->g;
      number = push->earlier;
    }
  return TRUE;
}
