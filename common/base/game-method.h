/* Whose turn a node of a game tree is, and the ways in which a search may prune it. */
#pragma once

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
