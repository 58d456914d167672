#include "daemon/modules/2048/judge.h"

#include <math.h>

#define N_EXTREMES 4

/* What the course's heuristics are made of. A board that is judged has an empty cell, so four bits
 * hold any count. */
typedef struct
{
  guint64
      counts[2]; /* of each rank but 0: up to 15 in the first word, and the rest in the second */
  int corner;    /* Σ (row − column) × tile */
} Census;

#define VALUE(rank) ((1 << (rank)) & ~1)
#define COUNT(rank) ((G_GUINT64_CONSTANT (1) << 4 * (rank)) & ~G_GUINT64_CONSTANT (1))
#define PAIR(first, second)                                                                        \
  {                                                                                                \
    COUNT (first) + COUNT (second), VALUE (first) + VALUE (second), VALUE (second)                 \
  }
#define PAIRS_4(first, second)                                                                     \
  PAIR (first, second), PAIR ((first) + 1, second), PAIR ((first) + 2, second),                    \
      PAIR ((first) + 3, second)
#define PAIRS_16(second)                                                                           \
  PAIRS_4 (0, second), PAIRS_4 (4, second), PAIRS_4 (8, second), PAIRS_4 (12, second)
#define PAIRS_64(second)                                                                           \
  PAIRS_16 (second), PAIRS_16 ((second) + 1), PAIRS_16 ((second) + 2), PAIRS_16 ((second) + 3)

/* For each byte of a board, which is two cells side by side. */
static const struct
{
  guint64 counts;
  int sum, second;
} pairs[] = { PAIRS_64 (0), PAIRS_64 (4), PAIRS_64 (8), PAIRS_64 (12) };

static inline int
lean_of (guint cell)
{
  return ponder_2048_cell (cell).row - ponder_2048_cell (cell).column;
}

static inline Census
take_census (Ponder2048Packed board)
{
  guint64 small_tiles = board.low & ~(board.high * 15);
  Census census = { 0 };

#pragma GCC unroll 8
  for (guint cell = 0; cell < PONDER_2048_CELLS; cell += 2)
    {
      guint8 pair = (guint8) (small_tiles >> 4 * cell);
      census.counts[0] += pairs[pair].counts;
      census.corner += lean_of (cell) * pairs[pair].sum - pairs[pair].second;
    }
  for (guint64 large = board.high; large != 0; large &= large - 1)
    {
      guint cell = ponder_2048_first_cell (large), excess = board.low >> 4 * cell & 15;
      census.counts[1] += G_GUINT64_CONSTANT (1) << 4 * excess;
      census.corner += lean_of (cell) * (int) ponder_2048_value (16 + excess);
    }
  return census;
}

/* Of the four largest tiles, or the four smallest. */
static inline double
sum_extremes (Census census, gboolean of_largest)
{
  guint sum = 0;

  for (guint i = 0; i < N_EXTREMES; i++)
    {
      gboolean is_large = of_largest ? census.counts[1] != 0 : census.counts[0] == 0;
      guint64 left = is_large ? census.counts[1] : census.counts[0];
      if (left == 0)
        break;

      guint place = (guint) (of_largest ? 63 - __builtin_clzll (left) : __builtin_ctzll (left)) / 4;
      sum += 1U << (place + (is_large ? 16 : 0));
      if (is_large)
        census.counts[1] -= G_GUINT64_CONSTANT (1) << 4 * place;
      else
        census.counts[0] -= G_GUINT64_CONSTANT (1) << 4 * place;
    }
  return sum;
}

static double
judge_as_the_course (const Ponder2048Judge *self, Ponder2048Packed board)
{
  Census census = take_census (board);
  guint n_empty = ponder_2048_count_bits (ponder_2048_empty_bits (board));

  if (self->kind == PONDER_2048_BY_COURSE)
    return self->weights[0] * n_empty + self->weights[1] * sum_extremes (census, TRUE)
           + self->weights[2] * census.corner;
  return -(3000.0 * (PONDER_2048_CELLS - n_empty)
           + 1.5 * (sum_extremes (census, FALSE) - sum_extremes (census, TRUE))
           - 6.0 * census.corner);
}

double
ponder_2048_judge_board (const Ponder2048Judge *self, Ponder2048Packed board)
{
  if (self->kind != PONDER_2048_BY_TUNED)
    return judge_as_the_course (self, board);
  if (G_LIKELY (board.high == 0))
    return (double) (ponder_2048_tuned_rows (self->tuned, board.low)
                     + ponder_2048_tuned_rows (self->tuned, ponder_2048_transpose (board.low)));

  Ponder2048Board plain = ponder_2048_unpack (board);
  return ponder_2048_tuned_plainly (self->tuned, &plain);
}

void
ponder_2048_judge_moves (const Ponder2048Judge *self, const Ponder2048Slides *slides,
                         double values[PONDER_2048_N_MOVES])
{
  if (self->kind == PONDER_2048_BY_NETWORK)
    ponder_2048_network_rate (&self->network, slides, values);
  else
    for (Ponder2048Move move = 0; move < PONDER_2048_N_MOVES; move++)
      if (slides->legal >> move & 1)
        values[move] = ponder_2048_judge_board (self, slides->boards[move]);
}

double
ponder_2048_judge_loss (const Ponder2048Judge *self, Ponder2048Packed root)
{
  Ponder2048Board board = ponder_2048_unpack (root);
  double sum = 4 * PONDER_2048_MAX_DEPTH; /* of all the tiles that a search can see */

  if (self->kind == PONDER_2048_BY_NETWORK)
    return 0;
  if (self->kind == PONDER_2048_BY_TUNED)
    return ponder_2048_judge_board (self, root) - self->tuned->terms[PONDER_2048_LOSS_COST];
  for (guint cell = 0; cell < PONDER_2048_CELLS; cell++)
    sum += ponder_2048_value (board.ranks[cell]);
  return -1 - PONDER_2048_CELLS * fabs (self->weights[0])
         - sum * (fabs (self->weights[1]) + (PONDER_2048_SIDE - 1) * fabs (self->weights[2]));
}
