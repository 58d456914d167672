/* The loop of every action that trains a network by backpropagation: budgets, progress,
 * checkpoints, the best weights so far, and divergence. */
#pragma once

#include "daemon/algorithms/trainer.h"
#include "daemon/job/job.h"

typedef struct
{
  guint64 n_updates, n_samples;
  double epochs;      /* passes over the table, or 0 with none */
  double rate;        /* of the last update */
  PonderScore recent; /* of the last batches, each before its update */
  PonderScore judged; /* at the last judgement */
  PonderScore best;   /* at the best judgement */
  guint64 best_update;
} PonderTrainingStanding;

typedef struct
{
  PonderOptimizerKind optimizer;
  double momentum; /* for Adam, β₁: 0.9 */
  guint batch;
  double rate;

  /* What the rate is multiplied by, given the share of the budget that is spent. May be NULL. */
  double (*decay) (double spent);

  /* Training ends at the first that is reached. 0 is no bound, and one at least must be set. */
  guint64 epochs, iterations;
  double seconds;

  /* Either a table, which is shuffled for each epoch, or else a function that draws samples. */
  const PonderSamples *table;
  PonderDrawFunc draw;

  /* The weights that give these the least loss are kept. They have the form of those learnt from.
   * They are scored at the start, at the end, after each epoch, and otherwise seldom enough to
   * take a hundredth of the time, so a few thousand are best. */
  const PonderSamples *judged;

  /* Sets the action's metrics. */
  void (*measure) (PonderMonitor *monitor, const PonderTrainingStanding *standing, gpointer data);

  /* Called after each judgement, while the network has the weights judged. May be NULL. */
  void (*was_judged) (const PonderTrainingStanding *standing, gpointer data);
  gpointer data;
} PonderTrainingPlan;

/* Gives `network` random weights by --seed, or goes on from the job's checkpoint, and trains it on
 * --threads. It leaves the best weights in `network`, also when the monitor stops it, and also when
 * it fails with PONDER_ERROR_DIVERGED: deliver them in all three cases. But where the standing's
 * `best.count` is 0, it was stopped before it began. */
gboolean ponder_job_train (PonderJob *job, PonderNetwork *network, const PonderTrainingPlan *plan,
                           PonderTrainingStanding *standing, GError **error);
