/* Whose turn a node of a game tree is, how a search may prune it, and how its value reads. */
#pragma once

#include <math.h>

#include "common/base/numbers.h"

typedef enum
{
  PONDER_TURN_MAX,
  PONDER_TURN_MIN,
  PONDER_TURN_CHANCE, /* every move is as likely as any other */
} PonderTurn;

/* The first two are in the order of the choices of --prune. */
typedef enum
{
  PONDER_PRUNE_EQUAL,  /* alpha-beta that cuts when α ≥ β */
  PONDER_PRUNE_STRICT, /* and only when α > β */
  PONDER_PRUNE_NEVER,  /* plain minimax */
} PonderPruning;

/* Writes a finite value for people. */
typedef PonderDigits (*PonderValueNamer) (double value);

/* The same for α or β, which may be infinite. */
static inline PonderDigits
ponder_name_bound (double bound, PonderValueNamer name_value)
{
  return isfinite (bound) ? name_value (bound)
         : bound < 0      ? (PonderDigits){ "−∞" }
                          : (PonderDigits){ "+∞" };
}
