/* The actions of `ponder maze`, and what they share. */
#pragma once

#include "common/problems/maze/method.h"
#include "daemon/job/result.h"

/* Reads the job's maze, and settles `algorithm` and `moves` for it. */
PonderMaze *ponder_maze_open (PonderJob *job, PonderMazeMethod *method, GError **error);

/* The same, with `start` and `goal` as --from and --to settle them. */
PonderMaze *ponder_maze_open_with_ends (PonderJob *job, PonderMazeMethod *method, GError **error);

/* Such as "astar with weight 1.5 and 8 moves", for the text. */
void ponder_maze_append_method (GString *text, const PonderMazeMethod *method);

gboolean ponder_maze_run_solve (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_maze_run_scenarios (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_maze_run_generate (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_maze_run_check (PonderJob *job, PonderResult *result, GError **error);
