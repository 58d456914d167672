/* Viterbi and forward-backward over sequences of any length, in bounded memory.
 *
 * Each function gives PONDER_SOLVED, PONDER_STOPPED, or PONDER_IMPOSSIBLE for a sequence that the
 * model cannot produce. */
#pragma once

#include "common/problems/hmm/model.h"
#include "daemon/algorithms/memory.h"
#include "daemon/modules/hmm/columns.h"

typedef struct
{
  guint sequence;     /* from 0; set only by ponder_hmm_expect() */
  gsize position;     /* from 1 */
  gboolean is_at_end; /* every symbol can be shown, but no path can end after the last */
} PonderHmmDeadEnd;

typedef struct
{
  PonderHmmTables chances, logarithms;

  /* Tuned at first. Sums that underflow are taken again by the plain arithmetic. */
  const PonderHmmArithmetic *sums, *maxima;

  /* The columns kept at once, a multiple of PONDER_HMM_BLOCK. On the way back through a longer
   * sequence, each earlier segment is worked out again from the column before it. */
  gsize segment;

  /* Unless 0, the monitor is told of progress, as `n_done` symbols out of this many. */
  gsize n_expected, n_done;

  /* Where forward-backward also leaves the logarithms of the forward probabilities, each row in a
   * scale of its own: for every position, and for the last alone. Either may be NULL. */
  double *forward, *last_forward;

  PonderHmmDeadEnd dead_end; /* of the last sequence that was impossible */

  /*< private >*/
  PonderMonitor *monitor;
  double *block; /* holds the tables and all that follows */
  double *columns, *marks, *carried, *posteriors, *scratch, *moves, *shown;
} PonderHmmTrellis;

/* For sequences of up to `longest` symbols. `segment` is 0 but in tests. NULL at the memory limit.
 */
PonderHmmTrellis *ponder_hmm_trellis_new (const PonderHmm *model, gsize longest, gsize segment,
                                          PonderMonitor *monitor);
void ponder_hmm_trellis_free (PonderHmmTrellis *self);

/* Takes the probabilities of another model of the same size. */
void ponder_hmm_trellis_load (PonderHmmTrellis *self, const PonderHmm *model);

typedef struct
{
  PonderHmmIndex *states; /* the caller's, with room for the sequence */
  double log_probability;
  gboolean tied;
} PonderHmmPath;

PonderOutcome ponder_hmm_viterbi (PonderHmmTrellis *self, PonderHmmSequence sequence,
                                  PonderHmmPath *path);

/* `posteriors` gets a row over the states for each position. With NULL, only the forward pass runs.
 */
PonderOutcome ponder_hmm_forward_backward (PonderHmmTrellis *self, PonderHmmSequence sequence,
                                           double *posteriors, double *log_likelihood);

/* Sets each number in `counts` to how often the sequences are expected to use that probability. */
PonderOutcome ponder_hmm_expect (PonderHmmTrellis *self, const PonderHmmObservations *observations,
                                 PonderHmm *counts, double *log_likelihood);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderHmmTrellis, ponder_hmm_trellis_free)
