/* An n-tuple network (Szubert and Jaśkowski, 2014). A tuple is a few cells, whose tiles pick one
 * weight from its table. The value of a board is the sum of the weights picked by every tuple in
 * each of the board's eight symmetries. */
#pragma once

#include "common/problems/2048/description.h"
#include "daemon/job/model.h"
#include "daemon/modules/2048/packed.h"

#define PONDER_2048_MODEL_KIND "2048"
#define PONDER_2048_MODEL_VERSION 1
#define PONDER_2048_N_SYMMETRIES 8
#define PONDER_2048_MAX_FEATURES (5 * PONDER_2048_N_SYMMETRIES)

typedef struct
{
  Ponder2048NetworkSize size;
  const float *weights; /* borrowed: table after table */
} Ponder2048Network;

gsize ponder_2048_count_weights (Ponder2048NetworkSize size);

/* A board as the network sees it, with any tile over 32768 as a 32768. */
static inline guint64
ponder_2048_network_input (Ponder2048Packed board)
{
  return board.low | board.high * 15;
}

/* Gives the places in `weights` that an input picks, and their number. */
guint ponder_2048_network_features (Ponder2048NetworkSize size, guint64 input,
                                    guint32 features[PONDER_2048_MAX_FEATURES]);

/* `count` is a multiple of four. */
static inline float
ponder_2048_network_sum (const float *weights, const guint32 *features, guint count)
{
  float sums[4] = { 0 };

#pragma GCC unroll 10
  for (gsize i = 0; i < count; i += 4)
#pragma GCC unroll 4
    for (gsize lane = 0; lane < 4; lane++)
      sums[lane] += weights[features[i + lane]];
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/* For each legal move, its score and what the network expects to follow. */
void ponder_2048_network_rate (const Ponder2048Network *self, const Ponder2048Slides *slides,
                               double values[PONDER_2048_N_MOVES]);

/* A model that borrows the weights, and the reverse. */
PonderModel *ponder_2048_network_to_model (const Ponder2048Network *self);
gboolean ponder_2048_network_from_model (Ponder2048Network *self, const PonderModel *model,
                                         GError **error);
