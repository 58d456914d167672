/* A maze as a graph for the textbook's search, with its steps and its live view. */
#pragma once

#include "common/problems/maze/maze.h"
#include "daemon/algorithms/graph-search.h"
#include "daemon/job/job.h"

/* Searches from the maze's start to its goal, both open, by the job's --algorithm and --order. */
PonderOutcome ponder_maze_walk (const PonderMaze *maze, PonderJob *job, PonderGraphSearch *search);
