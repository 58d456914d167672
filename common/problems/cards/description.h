/* The actions of `ponder cards`, and the words for its steps. */
#pragma once

#include "common/protocol/action.h"

/* The colours that `generate` deals, in order. */
#define PONDER_CARDS_COLOURS "rgbypocmtnaefhijklqsuvwxzd"

/* In the order of the choices of --heuristic. */
typedef enum
{
  PONDER_CARDS_MISPLACED,
  PONDER_CARDS_BEST,
} PonderCardsHeuristic;

extern const PonderModule ponder_cards_module;
