/* A shape is the four patterns that one side has at an empty cell, in any order. It tells what a
 * mark there would threaten, what the cell is worth, and how likely it is to be the best move. */
#pragma once

#include "daemon/modules/tictactoe/engine/pattern.h"

typedef enum
{
  GOMOKU_THREAT_NONE,
  GOMOKU_THREAT_DOUBLE_THREE, /* two open ones */
  GOMOKU_THREAT_FOUR,
  GOMOKU_THREAT_FOUR_PLUS,  /* and a closed three or an open two, to go on from */
  GOMOKU_THREAT_FOUR_THREE, /* and an open three */
  GOMOKU_THREAT_OPEN_FOUR,  /* or two fours */
  GOMOKU_THREAT_FIVE,
  GOMOKU_N_THREATS,
} GomokuThreat;

/* What is summed over a side's cells, eight lanes in one addition: the worth to the side to move,
 * the worth to the side that waits, and then a count for each threat. The lanes wrap around. */
typedef guint16 GomokuTally __attribute__ ((vector_size (16)));

#define GOMOKU_THREAT_LANE(threat) ((threat) + 1)

typedef struct
{
  gint16 appeal[2][2]; /* by whether the mover is under threat; as its own shape, or the other's */
  guint8 threat;
  guint8 best; /* the highest of its patterns */
} GomokuShape;

/* Shape 0 is four dead lines, as a taken cell has. The 1,820 shapes with no four come first, and
 * the other 2,056 from this number on, so that one bit tells them apart. */
#define GOMOKU_FOUR_SHAPES 4096
#define GOMOKU_N_SHAPES (GOMOKU_FOUR_SHAPES + 2056)

typedef struct
{
  guint16 by_patterns[1 << 16]; /* of four bits each */
  GomokuTally tallies[GOMOKU_N_SHAPES];
  GomokuShape shapes[GOMOKU_N_SHAPES];
} GomokuShapes;

/* Built at the first call, from any thread. */
const GomokuShapes *gomoku_shapes (void);

/* The numbers, for weights.h, of the six pairs among four patterns of four bits each. */
void gomoku_patterns_pairs (guint patterns, int pairs[6]);
