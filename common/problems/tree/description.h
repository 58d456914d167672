/* The actions of `ponder tree`. */
#pragma once

#include "common/protocol/action.h"

/* In the order of the choices of --algorithm. */
typedef enum
{
  PONDER_TREE_ALPHA_BETA,
  PONDER_TREE_MINIMAX,
} PonderTreeAlgorithm;

extern const PonderModule ponder_tree_module;
