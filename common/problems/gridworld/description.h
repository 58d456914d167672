/* The actions of `ponder gridworld`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --algorithm. */
typedef enum
{
  PONDER_GRID_VALUE_ITERATION,
  PONDER_GRID_POLICY_ITERATION,
  PONDER_GRID_Q_LEARNING,
} PonderGridAlgorithm;

/* Likewise of --terminals. */
typedef enum
{
  PONDER_GRID_TERMINALS_FIXED,
  PONDER_GRID_TERMINALS_ZERO,
} PonderGridTerminals;

extern const PonderModule ponder_gridworld_module;
