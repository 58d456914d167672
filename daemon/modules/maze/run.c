#include "daemon/modules/maze/run.h"

#include "common/problems/maze/file.h"

static gboolean
choose_method (PonderJob *job, const PonderMaze *maze, PonderMazeMethod *method, GError **error)
{
  *method = ponder_maze_method_from_params (ponder_job_params (job));
  ponder_job_settle (job, "moves",
                     maze->is_map || method->algorithm == PONDER_MAZE_JPS ? "8" : "4");

  gboolean can_jump = g_str_equal (ponder_job_text (job, "moves"), "8")
                      && !ponder_job_flag (job, "terrain") && method->weight == 1;
  ponder_job_settle (job, "algorithm", can_jump ? "jps" : "astar");
  *method = ponder_maze_method_from_params (ponder_job_params (job));
  if (method->algorithm != PONDER_MAZE_JPS || can_jump)
    return TRUE;
  return ponder_fail (error, PONDER_ERROR_USAGE, "%s",
                      method->moves != 8
                          ? _ ("--algorithm jps moves diagonally, so it does not go with --moves 4")
                          : _ ("--algorithm jps needs all cells to cost the same, so it does not "
                               "go with --terrain"));
}

PonderMaze *
ponder_maze_open (PonderJob *job, PonderMazeMethod *method, GError **error)
{
  PonderReader *reader = ponder_job_open (job, "file", error);
  g_autoptr (PonderMaze) maze =
      reader != NULL ? ponder_maze_read (reader, ponder_job_flag (job, "terrain"), error) : NULL;

  ponder_job_close_inputs (job);
  return maze != NULL && choose_method (job, maze, method, error) ? g_steal_pointer (&maze) : NULL;
}

static gboolean
refuse_lack (const PonderMaze *maze, const char *name, guint n_marked, GError **error)
{
  if (n_marked > 1)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("the maze has %u goals: pick one with --to ROW,COLUMN"), n_marked);
  return ponder_fail (
      error, PONDER_ERROR_USAGE,
      maze->signs.wall != '\0'
          ? _ ("--%s is needed, since the maze lacks a start (P or A) or a goal (. or B)")
          : _ (
              "--%s is needed, since the maze has no first line “# from ROW,COLUMN to ROW,COLUMN”"),
      name);
}

/* Settles the option `name` from the file's `end`, and then sets `end` to the one to use. */
static gboolean
choose_end (PonderJob *job, const PonderMaze *maze, const char *name, PonderCell *end,
            GError **error)
{
  if (end->row >= 0)
    ponder_job_settle (job, name, "%d,%d", end->row, end->column);
  if (!ponder_job_has (job, name))
    return refuse_lack (maze, name, end == &maze->goal ? maze->n_goals : 0, error);

  *end = ponder_job_cell (job, name);
  return ponder_cell_is_inside (*end, maze->rows, maze->columns)
         || ponder_fail (error, PONDER_ERROR_USAGE,
                         _ ("--%s: %s is off the grid, whose last cell is %s"), name,
                         ponder_cell_name (*end).text,
                         ponder_cell_name ((PonderCell){ maze->rows - 1, maze->columns - 1 }).text);
}

PonderMaze *
ponder_maze_open_with_ends (PonderJob *job, PonderMazeMethod *method, GError **error)
{
  g_autoptr (PonderMaze) maze = ponder_maze_open (job, method, error);

  return maze != NULL && choose_end (job, maze, "from", &maze->start, error)
                 && choose_end (job, maze, "to", &maze->goal, error)
             ? g_steal_pointer (&maze)
             : NULL;
}

void
ponder_maze_append_method (GString *text, const PonderMazeMethod *method)
{
  g_string_append_printf (text, "%s with ", ponder_maze_algorithms[method->algorithm].name);
  if (method->weight != 1)
    g_string_append_printf (text, "weight %s and ", ponder_number (method->weight).text);
  g_string_append_printf (text, "%u moves", method->moves);
}

const PonderRunner ponder_maze_runners[] = {
  { "solve", ponder_maze_run_solve },
  { "scenarios", ponder_maze_run_scenarios },
  { "generate", ponder_maze_run_generate },
  { "check", ponder_maze_run_check },
  { 0 },
};
