/* The actions of `ponder cards`, and the words for its steps. */
#pragma once

#include "common/protocol/action.h"

/* The colours that `generate` deals, in order. */
#define PONDER_CARDS_COLOURS "rgbypocmtnaefhijklqsuvwxzd"

/* Each of these is in the order of its option's choices. */
typedef enum
{
  PONDER_CARDS_BFS,
  PONDER_CARDS_IDS,
  PONDER_CARDS_ASTAR,
  PONDER_CARDS_IDASTAR,
} PonderCardsAlgorithm;

typedef enum
{
  PONDER_CARDS_MISPLACED,
  PONDER_CARDS_BEST,
} PonderCardsHeuristic;

typedef enum
{
  PONDER_CARDS_ALL_STEPS,
  PONDER_CARDS_MOVES_ONLY,
} PonderCardsSteps;

extern const PonderModule ponder_cards_module;
