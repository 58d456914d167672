/* The actions of `ponder queens`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --algorithm, and of --start. */
typedef enum
{
  PONDER_QUEENS_MIN_CONFLICTS,
  PONDER_QUEENS_SWAP,
  PONDER_QUEENS_BACKTRACKING,
  PONDER_QUEENS_GENETIC,
} PonderQueensAlgorithm;

typedef enum
{
  PONDER_QUEENS_RANDOM,
  PONDER_QUEENS_GREEDY,
} PonderQueensStart;

/* A progress event's view, and the `sample` of a result too large for `rows`, is `rows`: the row of
 * every `stride`-th column, or -1 where it has no queen. */
extern const PonderModule ponder_queens_module;
