/* Gradient descent on a network, with each batch shared among threads. For the loop around it, with
 * budgets and checkpoints, see daemon/job/training.h. */
#pragma once

#include "daemon/algorithms/network.h"
#include "daemon/algorithms/optimizer.h"

/* Fills `room` with the `room->count` samples that are numbered from `first` on, counted since
 * training began. Several threads call it at once. Seed any random numbers from `first`, and a
 * resumed job needs nothing more. */
typedef void (*PonderDrawFunc) (PonderSamples *room, guint64 first, gpointer data);

typedef struct
{
  PonderOptimizerKind optimizer;
  double momentum;
  guint batch;     /* the largest */
  guint n_ones;    /* as in PonderSamples */
  guint n_threads; /* the most; it takes fewer for a batch that is not worth sharing */
  PonderDrawFunc draw;
  gpointer data;
} PonderTrainerSettings;

typedef struct _PonderTrainer PonderTrainer;

/* It changes the weights of `network`, which must outlive it. NULL at the memory limit. */
PonderTrainer *ponder_trainer_new (PonderNetwork *network, const PonderTrainerSettings *settings,
                                   PonderMonitor *monitor);
void ponder_trainer_free (PonderTrainer *self);

/* Its arrays are, with the weights, all that a checkpoint must hold. */
const PonderOptimizer *ponder_trainer_optimizer (const PonderTrainer *self);

/* Makes update number `step`, from 1, by the `count` samples from `first` on, and gives their score
 * from before it. No weight changes where the loss is not finite, nor where the monitor stops a
 * long batch, whose count is then too small. The trainer is spent in both cases. */
PonderScore ponder_trainer_update (PonderTrainer *self, guint64 step, double rate, guint64 first,
                                   guint count);

/* As ponder_pass_score(), on the trainer's threads. Once the monitor has stopped it goes on for up
 * to `grace` seconds. */
PonderScore ponder_trainer_score (PonderTrainer *self, const PonderSamples *samples, double grace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderTrainer, ponder_trainer_free)
