/* An answer to `ponder hmm decode`, as a student's program printed it. */
#pragma once

#include "common/problems/hmm/model.h"
#include "common/problems/hmm/observations.h"
#include "daemon/job/answer-numbers.h"

/* What is said of one sequence. */
typedef struct
{
  GArray *states;      /* of PonderHmmIndex. Empty where it is said to be impossible */
  PonderToken unknown; /* the first word among them that is no state, at which they end; or none */
  PonderToken stated;  /* its probability, or none */
  gboolean is_titled;  /* as by "States:" */
} PonderHmmDecoding;

/* An array of those that frees them. It rewrites `text`, and then points into it. */
GArray *ponder_hmm_decodings_read (GString *text, const PonderHmm *model, guint n_sequences);
