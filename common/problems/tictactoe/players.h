/* The ways to choose a move, and the scale of the values that they give. */
#pragma once

#include "common/problems/tictactoe/board.h"
#include "common/protocol/action.h"

/* A win whose last mark is the n-th from now is worth this less n, and such a loss the negative of
 * that. No estimate comes within PONDER_TICTACTOE_MAX_CELLS of it. */
#define PONDER_TICTACTOE_WIN 1000000

/* The first three are in the order of `ponder_tictactoe_algorithms`. */
typedef enum
{
  PONDER_TICTACTOE_ENGINE,
  PONDER_TICTACTOE_ALPHA_BETA,
  PONDER_TICTACTOE_MINIMAX,
  PONDER_TICTACTOE_RANDOM,
} PonderTictactoeAlgorithm;

extern const PonderChoice ponder_tictactoe_algorithms[];

typedef struct
{
  PonderTictactoeAlgorithm algorithm;
  int depth; /* or 0 for no limit */
} PonderTictactoePlayer;

/* Reads such as "engine", "alpha-beta:2" or "random". */
gboolean ponder_tictactoe_parse_player (PonderTictactoePlayer *self, const char *text,
                                        GError **error);

/* The greatest depth to which minimax visits at most `leaves` leaves, and at least 1. */
int ponder_tictactoe_depth_within (const PonderTictactoe *board, double leaves);

/* How many more marks end the game, for the value of a win or a loss, and otherwise 0. */
static inline int
ponder_tictactoe_marks_to_end (double value)
{
  double marks = PONDER_TICTACTOE_WIN - ABS (value);

  return marks <= PONDER_TICTACTOE_MAX_CELLS ? (int) marks : 0;
}

/* "win in 3", "loss in 4", or the number. */
PonderDigits ponder_tictactoe_name_value (double value);

/* "W3", "L4", or the number. */
PonderDigits ponder_tictactoe_abbreviate_value (double value);
