/* The arithmetic of the trellis, a block of columns at a time. A column holds a number for each
 * state at one position. plain.c reads like the textbook, and tuned.c is its fast twin. */
#pragma once

#include "common/problems/hmm/observations.h"

#define PONDER_HMM_BLOCK 64 /* the most columns in one call */

/* A model as probabilities, or as their logarithms. Each row is padded to `stride` with states
 * that cannot be reached. */
typedef struct
{
  gsize n_states, stride;
  double *start;
  double *end;  /* certain, where the model has none */
  double *from; /* row i: the moves out of state i */
  double *into; /* row j: the moves into state j */
  double *show; /* row k: each state's chance of showing symbol k */
} PonderHmmTables;

typedef struct
{
  const PonderHmmIndex *symbols;
  gsize count;
  double *columns;
  PonderHmmIndex *states; /* the path at these positions, or NULL where none is sought */
} PonderHmmBlock;

/* What the backward pass carries from one block to the one before it. */
typedef struct
{
  gboolean is_at_end; /* nothing follows the block, so `ahead` is not set */
  double *ahead;      /* β of the next position, times the chance of its symbol, at any scale */
  double *posteriors; /* gets a column for each of the block's */
  double *scratch;    /* of the same size */
  double *moves;      /* the expected uses of each transition are added to it, unless NULL */
} PonderHmmBackward;

typedef struct
{
  gboolean in_logarithms;

  /* Fills the block from the column `before` it, which is NULL at the start. It may divide columns
   * by any factors, and gives the logarithm of their product. */
  double (*advance) (const PonderHmmTables *tables, const double *before, PonderHmmBlock block);

  /* Sums go back through a block that `advance` filled with this. */
  void (*retreat) (const PonderHmmTables *tables, PonderHmmBackward *pass, PonderHmmBlock block);

  /* Maxima go back with this. From the state just after the block, it sets each one in the block,
   * and says whether any was tied: so it finds exactly the ties that lie on a best path. */
  gboolean (*follow) (const PonderHmmTables *tables, PonderHmmBlock block);

  /* `advance` leaves the pointers in the place of the states, and `follow` needs no columns. */
  gboolean keeps_pointers;
} PonderHmmArithmetic;

/* Sums give forward-backward, and maxima Viterbi. The tuned sums can underflow. */
extern const PonderHmmArithmetic ponder_hmm_plain_sums, ponder_hmm_plain_maxima;
extern const PonderHmmArithmetic ponder_hmm_tuned_sums;
const PonderHmmArithmetic *ponder_hmm_tuned_maxima (gsize n_states);

/* The padding that the tuned arithmetic needs. */
gsize ponder_hmm_stride (gsize n_states);

/* Of the products of two rows, all in logarithms: the largest, and their sum. */
double ponder_hmm_log_max (const double *first, const double *second, gsize count);
double ponder_hmm_log_sum (const double *first, const double *second, gsize count);

/* Takes its largest member from each in a column of logarithms, and gives it. */
double ponder_hmm_log_rescale (double *column, gsize count);

/* Paths are tied whose logarithms differ by no more than rounding can explain. This is the least
 * that ties with `best`, which may be a vector. */
#define PONDER_HMM_LEAST_TIED(best) ((best) * (1 + 1e-14) - 1e-10)

/* Which product is the largest, or the first of those that are tied, which sets `tied`. */
PonderHmmIndex ponder_hmm_choose (const double *first, const double *second, gsize count,
                                  gboolean *tied);
