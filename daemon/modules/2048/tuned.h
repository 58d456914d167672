/* The heuristic `tuned`: a sum over the four rows and the four columns, so each is one look-up. */
#pragma once

#include "daemon/modules/2048/packed.h"

/* A weight is what its term comes to for a tile of 256. For other tiles it grows as the rank to
 * the term's power. Where there are two, the first is for lines along an edge. */
typedef enum
{
  PONDER_2048_CORNER_COST, /* of holding a tile at all, by where it lies */
  PONDER_2048_EDGE_COST,
  PONDER_2048_CENTRE_COST,
  PONDER_2048_COST_POWER,
  PONDER_2048_OUTER_DISORDER, /* the lesser of a line's rises and its falls */
  PONDER_2048_INNER_DISORDER,
  PONDER_2048_DISORDER_POWER,
  PONDER_2048_OUTER_ROUGHNESS, /* the differences between neighbours, across any gap */
  PONDER_2048_INNER_ROUGHNESS,
  PONDER_2048_ROUGHNESS_POWER,
  PONDER_2048_PAIR_BONUS, /* for neighbours that are equal */
  PONDER_2048_PAIR_POWER,
  PONDER_2048_STEP_BONUS, /* for neighbours of which one is twice the other */
  PONDER_2048_STEP_POWER,
  PONDER_2048_EMPTY_BONUS,
  PONDER_2048_LOSS_COST, /* what expectimax takes off for a loss */
  PONDER_2048_N_TERMS,
} Ponder2048Term;

/* Found by tests/bench/2048-tuning.c. The placer has its own, since its games end among small
 * tiles. */
extern const double ponder_2048_tuned_terms[PONDER_2048_N_TERMS];
extern const double ponder_2048_placer_terms[PONDER_2048_N_TERMS];

typedef struct
{
  double terms[PONDER_2048_N_TERMS];
  double grown[PONDER_2048_N_TERMS][PONDER_2048_TOP_RANK + 1]; /* by each power, for each rank */
  gint32 lines[PONDER_2048_N_LINES][2];                        /* along an edge, and within */
} Ponder2048Tuned;

/* Free it with g_free(). */
Ponder2048Tuned *ponder_2048_tuned_new (const double terms[PONDER_2048_N_TERMS]);

/* Without the table, for any tiles. */
double ponder_2048_tuned_plainly (const Ponder2048Tuned *self, const Ponder2048Board *board);

static inline gint64
ponder_2048_tuned_rows (const Ponder2048Tuned *self, guint64 word)
{
  return (gint64) self->lines[ponder_2048_row (word, 0)][0]
         + self->lines[ponder_2048_row (word, 1)][1] + self->lines[ponder_2048_row (word, 2)][1]
         + self->lines[ponder_2048_row (word, 3)][0];
}

/* The last two plies of expectimax at once, for a narrow board. For a new 2, and with two ranks for
 * a 4, it adds up over the empty cells the best board that a move then gives, which counts as at
 * least `lost` + 1, or else `lost`. */
void ponder_2048_tuned_add_up (const Ponder2048Tuned *self, guint64 word, guint n_ranks,
                               double lost, double sums[2]);
