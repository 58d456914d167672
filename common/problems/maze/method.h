/* The options that say how a maze is searched. */
#pragma once

#include "common/problems/maze/moves.h"
#include "common/protocol/action.h"

typedef enum
{
  PONDER_MAZE_DFS,
  PONDER_MAZE_BFS,
  PONDER_MAZE_ASTAR,
  PONDER_MAZE_DIJKSTRA,
  PONDER_MAZE_GREEDY,
  PONDER_MAZE_JPS,
  PONDER_MAZE_IDS,
  PONDER_MAZE_N_ALGORITHMS,
} PonderMazeAlgorithm;

/* By PonderMazeAlgorithm. */
extern const PonderChoice ponder_maze_algorithms[];

typedef struct
{
  PonderMazeAlgorithm algorithm;
  guint moves;          /* 4 or 8 */
  gboolean pushes_once; /* no cell that waits, or has been expanded, is pushed again */
  double weight;        /* of h: 1 for any algorithm but A* */

  /* The first `moves` of these are the directions, in the order of pushing. */
  guint8 order[PONDER_MAZE_N_DIRECTIONS];
} PonderMazeMethod;

/* A* for a name that is none of them. */
PonderMazeAlgorithm ponder_maze_algorithm_from_name (const char *name);

/* From a job's checked parameters. What they lack has its default. */
PonderMazeMethod ponder_maze_method_from_params (JsonObject *params);

/* Whether the algorithm looks at h. */
gboolean ponder_maze_is_informed (PonderMazeAlgorithm algorithm);

/* What an informed algorithm takes the lowest of, and for any other g. */
double ponder_maze_priority (PonderMazeAlgorithm algorithm, double weight, double g, double h);
