/* The actions of `ponder maze`, and the words for its steps. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --algorithm. */
typedef enum
{
  PONDER_MAZE_DFS,
  PONDER_MAZE_BFS,
  PONDER_MAZE_ASTAR,
} PonderMazeAlgorithm;

/* A progress event's view is `marks`, a string with one of these for every `stride`-th cell of
 * every `stride`-th row. */
#define PONDER_MAZE_VIEW_MARKS ".+#" /* unseen, waiting, expanded */

extern const PonderModule ponder_maze_module;
