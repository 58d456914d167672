/* A board as the engine sees it: each empty cell's patterns, and their sums, kept up to date from
 * the last move alone. Side 0 is X. */
#pragma once

#include "daemon/modules/tictactoe/engine/cells.h"
#include "daemon/modules/tictactoe/engine/shape.h"

/* How many moves and passes may be played on a position. */
#define GOMOKU_MAX_PLY 192

/* Patterns that depend on no more cells to either side are looked up, and not worked out. */
#define GOMOKU_CACHED_REACH 5

typedef struct
{
  guint32 patterns; /* four bits a direction; X's in the low half */
  guint16 shapes[2];
} GomokuCell;

/* What is copied from ply to ply. */
typedef struct
{
  GomokuCells fours[2]; /* where a side has GOMOKU_THREAT_FOUR or more */
  GomokuTally tallies[2];
  guint64 key;
  int progress; /* X's less O's, where it takes more than five to win */
  int move;     /* that led here, or GOMOKU_NO_CELL */
  int n_changes;
} GomokuState;

typedef struct
{
  int cell;
  GomokuCell was;
} GomokuChange;

/* Large. It starts as zeros, and is then loaded any number of times. */
typedef struct
{
  int rows, columns;
  GomokuRule rule;
  int side, ply, n_empty;
  GomokuCells board, empty;
  GomokuState *state;

  /*< private >*/
  const GomokuShapes *table;
  GomokuCell cells[GOMOKU_N_CELLS];
  GomokuLine lines[PONDER_TICTACTOE_N_DIRECTIONS][2 * GOMOKU_SIDE];
  GomokuState states[GOMOKU_MAX_PLY + 1];
  GomokuChange changes[GOMOKU_MAX_PLY * PONDER_TICTACTOE_N_DIRECTIONS * GOMOKU_SIDE];
  guint8 cache[1 << (4 * GOMOKU_CACHED_REACH + 2)];
} GomokuPosition;

void gomoku_position_load (GomokuPosition *self, const PonderTictactoe *board);

/* GOMOKU_NO_CELL is a pass. */
void gomoku_position_play (GomokuPosition *self, int cell);
void gomoku_position_undo (GomokuPosition *self);

/* The estimate for the side to move. */
int gomoku_position_evaluate (const GomokuPosition *self);

/* The first cell at which `side` has `threat`, which is a four or more, or GOMOKU_NO_CELL. */
int gomoku_position_find (const GomokuPosition *self, int side, GomokuThreat threat);

/* Adds the cells that would complete a win once `side` has played `cell`. */
void gomoku_position_add_completions (const GomokuPosition *self, int side, int cell,
                                      GomokuCells *cells);

/* Adds the empty cells of one line that could share a winning run with `cell`. */
void gomoku_position_add_line (const GomokuPosition *self, int cell, int direction,
                               GomokuCells *cells);

/* The direction of the line that two cells share, or -1. */
static inline int
gomoku_direction_between (int first, int second)
{
  int down = gomoku_row (second) - gomoku_row (first);
  int right = gomoku_column (second) - gomoku_column (first);

  return down == 0 ? 0 : right == 0 ? 1 : down == right ? 2 : down == -right ? 3 : -1;
}

/* The four patterns, of four bits each. */
static inline guint
gomoku_position_patterns (const GomokuPosition *self, int side, int cell)
{
  return self->cells[cell].patterns >> 16 * side & 0xffff;
}

static inline GomokuPattern
gomoku_position_pattern (const GomokuPosition *self, int side, int cell, int direction)
{
  return gomoku_position_patterns (self, side, cell) >> 4 * direction & 15;
}

static inline const GomokuShape *
gomoku_position_shape (const GomokuPosition *self, int side, int cell)
{
  return &self->table->shapes[self->cells[cell].shapes[side]];
}

static inline GomokuThreat
gomoku_position_threat (const GomokuPosition *self, int side, int cell)
{
  return gomoku_position_shape (self, side, cell)->threat;
}

/* At how many cells `side` has `threat`, which is not GOMOKU_THREAT_NONE. */
static inline int
gomoku_position_count (const GomokuPosition *self, int side, GomokuThreat threat)
{
  return self->state->tallies[side][GOMOKU_THREAT_LANE (threat)];
}

/* The move played `back` plies before the last, or GOMOKU_NO_CELL. */
static inline int
gomoku_position_earlier_move (const GomokuPosition *self, int back)
{
  return self->ply > back ? self->states[self->ply - back].move : GOMOKU_NO_CELL;
}
