/* A job's model and observations. */
#pragma once

#include "common/problems/hmm/problem.h"
#include "daemon/job/job.h"

typedef struct
{
  PonderHmm *model;                    /* as --end reads it */
  PonderHmmObservations *observations; /* at least one sequence */
} PonderHmmInputs;

/* --model, or else the casino. */
PonderHmm *ponder_hmm_open_model (PonderJob *job, GError **error);

/* The model is --model, or else the one that the file carries, or else the casino. With `n_states`
 * above 0 it is a blank of that many states, which has that model's symbols, or the file's own
 * where no model was given. `self` starts as zeros. */
gboolean ponder_hmm_inputs_open (PonderHmmInputs *self, PonderJob *job, guint n_states,
                                 GError **error);
void ponder_hmm_inputs_clear (PonderHmmInputs *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderHmmInputs, ponder_hmm_inputs_clear)
