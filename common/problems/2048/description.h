/* The actions of `ponder 2048`. */
#pragma once

#include "common/protocol/action.h"

#define PONDER_2048_MAX_DEPTH 32

/* Each is in the order of its option's choices. */
typedef enum
{
  PONDER_2048_EXPECTIMAX,
  PONDER_2048_MINIMAX,
  PONDER_2048_NTUPLE,
  PONDER_2048_RANDOM_PLAYER,
} Ponder2048PlayerKind;

typedef enum
{
  PONDER_2048_TUNED,
  PONDER_2048_COURSE,
} Ponder2048Heuristic;

typedef enum
{
  PONDER_2048_RANDOM_PLACER,
  PONDER_2048_CELL_PLACER,
  PONDER_2048_MINIMAX_PLACER,
} Ponder2048PlacerKind;

typedef enum
{
  PONDER_2048_LARGE,
  PONDER_2048_SMALL,
} Ponder2048NetworkSize;

extern const PonderModule ponder_2048_module;
