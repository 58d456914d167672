/* Teaches a network by its own play: TD(λ) on the boards that moves leave, backward after each
 * game, with a rate for each weight from temporal coherence (Jaśkowski, 2018).
 *
 * Threads share the weights with no locks. An update that is lost now and then does no harm. */
#pragma once

#include "daemon/modules/2048/network.h"

#define PONDER_2048_RECENT_GAMES 1000

/* A weight's errors so far, and their sizes. Their ratio falls as the weight settles. */
typedef struct
{
  float error, size;
} Ponder2048Coherence;

/* Part of a checkpoint's format. */
typedef struct
{
  guint64 games, moves;

  /* Of each of the latest games, twice its score, and one more if it made a 2048. */
  guint32 recent[PONDER_2048_RECENT_GAMES];
} Ponder2048Standing;

typedef struct
{
  Ponder2048NetworkSize size;
  float learning_rate, lambda;
  guint64 seed;
  guint64 max_games;
  guint n_threads;
} Ponder2048Lessons;

typedef struct
{
  Ponder2048Lessons lessons;
  float *weights;
  Ponder2048Coherence *coherence;
  Ponder2048Standing standing;

  /*< private >*/
  PonderMonitor *monitor;
  struct _PonderLockstep *crew;
  struct _Ponder2048Episode *episodes;
  GMutex lock;
  guint64 n_begun;
  double until;
} Ponder2048Learner;

/* All weights are 0. NULL if the monitor has no memory for them. */
Ponder2048Learner *ponder_2048_learner_new (const Ponder2048Lessons *lessons,
                                            PonderMonitor *monitor);
void ponder_2048_learner_free (Ponder2048Learner *self);

/* Learns until that time on the monitor's clock, or until the last game. A game that is under way
 * goes on in the next call, so on one thread the outcome does not depend on these times. */
void ponder_2048_learner_run (Ponder2048Learner *self, double until);

/* The mean score of the latest games and the share of them that made a 2048, or NAN. */
void ponder_2048_learner_sum_up (const Ponder2048Learner *self, double *mean_score,
                                 double *win_rate);

/* The mean score of the same games every time, at depth 1. It heeds no stop. */
double ponder_2048_learner_score (const Ponder2048Learner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ponder2048Learner, ponder_2048_learner_free)
