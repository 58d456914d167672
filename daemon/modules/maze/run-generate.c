/* `ponder maze generate`. */
#include "common/problems/maze/description.h"
#include "common/problems/maze/file.h"
#include "daemon/algorithms/memory.h"
#include "daemon/modules/maze/generator.h"
#include "daemon/modules/maze/run.h"

static void
generate (PonderJob *job, PonderMaze *maze, guint32 *scratch)
{
  PonderRandom random = ponder_random_new ((guint64) ponder_job_integer (job, "seed"), 0);
  PonderMazeStyle style = ponder_job_choice (job, "style");
  PonderMonitor *monitor = ponder_job_monitor (job);

  if (style == PONDER_MAZE_PERFECT)
    ponder_maze_make_perfect (maze, scratch, &random, monitor);
  else if (style == PONDER_MAZE_ROOMS)
    ponder_maze_make_rooms (maze, &random, monitor);
  else
    ponder_maze_make_random (maze, ponder_job_number (job, "density"), &random, monitor);
}

static void
write_fields (PonderWriter *fields, const PonderMaze *maze, PonderCell start, PonderCell goal)
{
  gint64 walls = 0;

  for (guint32 i = 0; i < ponder_maze_n_cells (maze); i++)
    walls += maze->cells[i] == ponder_maze_symbol (maze, 0);
  ponder_write_integer (fields, "rows", maze->rows);
  ponder_write_integer (fields, "columns", maze->columns);
  ponder_write_integer (fields, "walls", walls);
  ponder_write_cell (fields, "from", start);
  ponder_write_cell (fields, "to", goal);
}

static void
report (PonderJob *job, PonderResult *result, PonderMaze *maze, guint32 *scratch)
{
  g_autofree char *matrix = ponder_maze_write (maze);
  gboolean is_pictured = MAX (maze->rows, maze->columns) <= PONDER_MAZE_MAX_PICTURED_SIDE
                         || ponder_result_has_room (result, ponder_maze_n_cells (maze));
  GString *output = ponder_result_begin_output (result, "maze.txt");
  PonderCell start, goal;

  ponder_maze_suggest_ends (maze, scratch, &start, &goal);
  write_fields (&result->fields, maze, start, goal);
  if (is_pictured)
    ponder_write_string (&result->fields, "grid", matrix);
  g_string_append (output != NULL ? output : result->text, matrix);
  if (output != NULL)
    g_string_append_printf (
        result->text,
        "Maze: %d × %d, %s, seed %" G_GINT64_FORMAT "\nEnds to try: --from %d,%d --to %d,%d\n",
        maze->rows, maze->columns, ponder_job_text (job, "style"), ponder_job_integer (job, "seed"),
        start.row, start.column, goal.row, goal.column);
}

gboolean
ponder_maze_run_generate (PonderJob *job, PonderResult *result, GError **error)
{
  g_autoptr (PonderMaze) maze = ponder_maze_new ((int) ponder_job_integer (job, "rows"),
                                                 (int) ponder_job_integer (job, "columns"), FALSE);
  ponder_autofree guint32 *scratch =
      ponder_new (ponder_job_monitor (job), guint32, ponder_maze_n_cells (maze));

  if (scratch != NULL)
    generate (job, maze, scratch);
  if (scratch == NULL || ponder_monitor_stopped (ponder_job_monitor (job)))
    ponder_result_say_stopped (result);
  else
    report (job, result, maze, scratch);
  return TRUE;
}
