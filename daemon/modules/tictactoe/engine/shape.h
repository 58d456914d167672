/* A shape is the four patterns that one side has at an empty cell, in any order. It tells what a
 * mark there would threaten, what the cell is worth, and how likely it is to be the best move. */
#pragma once

#include "daemon/modules/tictactoe/engine/pattern.h"

/* The ways to pick four of the patterns. Shape 0 is four dead lines, as a taken cell has. */
#define GOMOKU_N_SHAPES 3876

typedef enum
{
  GOMOKU_THREAT_NONE,
  GOMOKU_THREAT_THREE, /* an open three */
  GOMOKU_THREAT_DOUBLE_THREE,
  GOMOKU_THREAT_FOUR,
  GOMOKU_THREAT_FOUR_PLUS,  /* and a closed three or an open two, to go on from */
  GOMOKU_THREAT_FOUR_THREE, /* and an open three */
  GOMOKU_THREAT_OPEN_FOUR,  /* or two fours */
  GOMOKU_THREAT_FIVE,
  GOMOKU_N_THREATS,
} GomokuThreat;

typedef struct
{
  gint16 worth[2];     /* to the side to move, and to the side that waits */
  gint16 appeal[2][2]; /* by whether the mover is under threat; as its own shape, or the other's */
  guint8 threat;
  guint8 best; /* the highest of its patterns */
  guint8 padding[2];
} GomokuShape;

typedef struct
{
  guint16 by_patterns[1 << 16]; /* of four bits each */
  GomokuShape shapes[GOMOKU_N_SHAPES];
} GomokuShapes;

/* Built at the first call, from any thread. */
const GomokuShapes *gomoku_shapes (void);

/* The numbers, for weights.h, of the six pairs among four patterns of four bits each. */
void gomoku_patterns_pairs (guint patterns, int pairs[6]);
