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
  { 0 },
};
