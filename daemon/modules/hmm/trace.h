/* A sequence's trellis again, cell by cell and with no rescaling, as the steps of a trace. */
#pragma once

#include "daemon/job/job.h"
#include "daemon/modules/hmm/inputs.h"
#include "daemon/modules/hmm/trellis.h"

/* Each does nothing unless the job is tracing. `index` is the sequence's, from 0. */
void ponder_hmm_trace_viterbi (PonderJob *job, const PonderHmmInputs *inputs,
                               const PonderHmmTrellis *trellis, guint index);
void ponder_hmm_trace_forward_backward (PonderJob *job, const PonderHmmInputs *inputs,
                                        const PonderHmmTrellis *trellis, guint index);
