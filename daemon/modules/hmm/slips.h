/* The probability of a given path, and the common mistakes that lead to one. */
#pragma once

#include "daemon/job/check.h"
#include "daemon/modules/hmm/trellis.h"

/* The logarithm of the chance of the path's first `length` states and symbols. With the whole
 * sequence that takes in the end. */
double ponder_hmm_score (const PonderHmm *model, PonderHmmSequence sequence,
                         const PonderHmmIndex *states, gsize length);

/* Whether a logarithm is as great as the best, rounding aside. */
static inline gboolean
ponder_hmm_ties (double score, double best)
{
  return isfinite (score) && score >= best - 1e-9 + 1e-14 * best;
}

/* Names the slip, if any, that gives a path which is not the most probable. */
void ponder_hmm_name_slip (PonderCheck *check, const PonderHmm *model, PonderHmmSequence sequence,
                           const PonderHmmIndex *states);
