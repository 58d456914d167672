/* Drawing sequences from a model. */
#pragma once

#include "common/base/random.h"
#include "common/problems/hmm/model.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderHmmSampler PonderHmmSampler;

/* For sequences of exactly `length` symbols, or with 0 for those that the model itself ends.
 * PONDER_IMPOSSIBLE where it has none of that length. `model` must outlive the sampler, which must
 * be freed whatever the outcome. */
PonderOutcome ponder_hmm_sampler_new (const PonderHmm *model, gsize length, PonderMonitor *monitor,
                                      PonderHmmSampler **sampler);
void ponder_hmm_sampler_free (PonderHmmSampler *self);

/* The state at `position` (from 0), given the one before, which is ignored at 0. The number of
 * states stands for the end. */
guint ponder_hmm_sampler_move (PonderHmmSampler *self, gsize position, guint before,
                               PonderRandom *random);
guint ponder_hmm_sampler_show (PonderHmmSampler *self, guint state, PonderRandom *random);

/* A state that can be reached, and from which the end cannot, or -1. */
int ponder_hmm_find_endless_state (const PonderHmm *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderHmmSampler, ponder_hmm_sampler_free)
