/* The actions of `ponder maze`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --style. */
typedef enum
{
  PONDER_MAZE_PERFECT,
  PONDER_MAZE_ROOMS,
  PONDER_MAZE_RANDOM,
} PonderMazeStyle;

extern const PonderChoice ponder_maze_styles[];

/* A result holds a whole picture, such as `grid` or `view`, of up to this many cells a side. */
#define PONDER_MAZE_MAX_PICTURED_SIDE 1024

/* A view is `marks`, a string with one of these for every `stride`-th cell of every `stride`-th
 * row. */
#define PONDER_MAZE_VIEW_MARKS ".+#" /* unseen, waiting, expanded */

extern const PonderModule ponder_maze_module;
