/* A search that shows its work: the steps of its trace, and its view. */
#pragma once

#include "daemon/job/job.h"
#include "daemon/modules/maze/walk.h"

/* As ponder_maze_walk(), for the job's watchers. */
PonderOutcome ponder_maze_walk_showing (PonderMazeWalk *walk, PonderJob *job);

/* The members of a view, of at most `max_side` marks a side, of a search that has begun. */
void ponder_maze_write_view (const PonderMazeWalk *walk, int max_side, PonderWriter *view);
