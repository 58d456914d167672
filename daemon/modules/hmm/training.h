/* Baum-Welch, from one start or from several, an iteration at a time. */
#pragma once

#include "daemon/modules/hmm/trellis.h"

typedef struct
{
  guint n_starts;
  gboolean
      is_random; /* the starts are drawn from `seed`, and the first model gives only the shape */
  guint64 seed;
  guint max_iterations; /* from each start */
  double tolerance;
} PonderHmmPlan;

/* A model, and the climb that led to it. */
typedef struct
{
  PonderHmm *model;
  GArray *curve; /* the log likelihood before each update */
} PonderHmmClimb;

/* With the two climbs, this is all that a checkpoint needs. */
typedef struct
{
  guint64 start, best_start; /* from 0 */
  guint64 n_updates;         /* over all the starts */
  guint64 best_converged;
  double best_log_likelihood; /* -INFINITY until a model has been scored */
} PonderHmmStanding;

typedef struct
{
  PonderHmmPlan plan;
  PonderHmmStanding standing;
  PonderHmmClimb current, best;
  double log_likelihood; /* of the model that the last step scored */
  PonderHmm *counts;
} PonderHmmTraining;

PonderHmmTraining *ponder_hmm_training_new (const PonderHmm *first, PonderHmmPlan plan);
void ponder_hmm_training_free (PonderHmmTraining *self);

gboolean ponder_hmm_training_is_over (const PonderHmmTraining *self);

/* Scores the current model, and then updates it or goes on to the next start. Unless it gives
 * PONDER_SOLVED, nothing has changed. */
PonderOutcome ponder_hmm_training_step (PonderHmmTraining *self, PonderHmmTrellis *trellis,
                                        const PonderHmmObservations *observations);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderHmmTraining, ponder_hmm_training_free)
