/* The actions of `ponder graph`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --algorithm, --duplicates and --ties. */
typedef enum
{
  PONDER_GRAPH_DFS,
  PONDER_GRAPH_BFS,
  PONDER_GRAPH_UCS,
  PONDER_GRAPH_GREEDY,
  PONDER_GRAPH_ASTAR,
  PONDER_GRAPH_IDS,
} PonderGraphAlgorithm;

typedef enum
{
  PONDER_GRAPH_SKIP,
  PONDER_GRAPH_KEEP,
} PonderGraphDuplicates;

typedef enum
{
  PONDER_GRAPH_BY_FILE,
  PONDER_GRAPH_BY_NAME,
} PonderGraphTies;

extern const PonderChoice ponder_graph_algorithms[];
extern const PonderModule ponder_graph_module;
