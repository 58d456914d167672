/* What a run found for one sequence, and how much of that is known after a step of its trace. */
#pragma once

#include "common/problems/hmm/model.h"
#include "common/problems/hmm/observations.h"
#include "gui/shell/run.h"

typedef struct
{
  double log_value, log_beta; /* δ or α, and β; NAN for the logarithm of 0 */
  int from;                   /* the back-pointer, or -1 */
  gboolean is_tied;
  guint filled_at, returned_at; /* the steps, from 1, that gave the two; 0 for none */
} PonderHmmCell;

typedef struct
{
  const PonderHmm *model;
  PonderHmmSequence sequence;
  gboolean is_viterbi;

  /* Each is NULL where the run has none. */
  PonderHmmCell *cells;
  PonderHmmIndex *path;
  double *posteriors;
  gsize impossible_at; /* from 1, or 0 */
  gsize path_length;   /* a checked answer's may fall short */
  gsize faulty_at;     /* where that goes wrong, from 1, or 0 */

  /* As of the step shown. */
  guint now;
  gsize known_from; /* the first position, from 0, whose path or posteriors are known */
  gssize position;  /* of the step, or -1 */
  int state;        /* or -1 */
  gboolean is_filling, is_returning; /* the step works out a cell, forwards or backwards */
} PonderHmmReplay;

/* As at the end of `run`, which may be NULL. It borrows the model and the symbols. */
PonderHmmReplay *ponder_hmm_replay_new (const PonderHmm *model, PonderHmmSequence sequence,
                                        guint index, PonderRun *run);
void ponder_hmm_replay_free (PonderHmmReplay *self);

/* The step must be about this sequence. */
void ponder_hmm_replay_show_step (PonderHmmReplay *self, PonderStep step);

/* NULL until the cell has been filled. */
const PonderHmmCell *ponder_hmm_replay_cell (const PonderHmmReplay *self, gsize position,
                                             guint state);

/* NAN until it is known. */
double ponder_hmm_replay_posterior (const PonderHmmReplay *self, gsize position, guint state);

/* The best path's state, or -1 until it is known. */
int ponder_hmm_replay_path (const PonderHmmReplay *self, gsize position);
