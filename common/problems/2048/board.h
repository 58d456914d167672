/* The rules of 2048, plainly. The solvers' fast boards are built from these, and tested by them. */
#pragma once

#include "common/base/cell.h"
#include "common/base/random.h"

#define PONDER_2048_SIDE 4
#define PONDER_2048_CELLS 16

/* A tile's rank is its logarithm: 1 for a 2, and 0 for an empty cell. No game passes 131072, but
 * sixteen of those, typed in, could be merged up to the top rank. */
#define PONDER_2048_MAX_RANK 17
#define PONDER_2048_TOP_RANK 21
#define PONDER_2048_WINNING_RANK 11

/* One new tile in this many is a 4. */
#define PONDER_2048_FOUR_IN 10

typedef enum
{
  PONDER_2048_LEFT,
  PONDER_2048_RIGHT,
  PONDER_2048_UP,
  PONDER_2048_DOWN,
  PONDER_2048_N_MOVES, /* also stands for no move */
} Ponder2048Move;

typedef struct
{
  guint8 ranks[PONDER_2048_CELLS]; /* row by row */
} Ponder2048Board;

/* A new tile. */
typedef struct
{
  guint8 cell, rank;
} Ponder2048Tile;

typedef struct
{
  Ponder2048Board board; /* before the new tile */
  guint score;
  gboolean moved;
  guint8 targets[PONDER_2048_CELLS]; /* the cell to which each tile went */
} Ponder2048Slide;

static inline guint
ponder_2048_value (guint rank)
{
  return (1U << rank) & ~1U;
}

static inline PonderCell
ponder_2048_cell (guint index)
{
  return (PonderCell){ (int) index / PONDER_2048_SIDE, (int) index % PONDER_2048_SIDE };
}

static inline guint8
ponder_2048_draw_rank (PonderRandom *random)
{
  return ponder_random_below (random, PONDER_2048_FOUR_IN) == 0 ? 2 : 1;
}

/* Slides a line toward its start, and gives the score. `targets` gets each tile's new place. */
guint ponder_2048_slide_line (guint8 line[PONDER_2048_SIDE], guint8 targets[PONDER_2048_SIDE]);

Ponder2048Slide ponder_2048_slide (const Ponder2048Board *self, Ponder2048Move move);
gboolean ponder_2048_can_move (const Ponder2048Board *self);
guint ponder_2048_count_empty (const Ponder2048Board *self);
guint ponder_2048_max_rank (const Ponder2048Board *self);

/* The board must have an empty cell. */
Ponder2048Tile ponder_2048_draw_tile (const Ponder2048Board *self, PonderRandom *random);

/* A board with two new tiles. */
Ponder2048Board ponder_2048_start (PonderRandom *random);
