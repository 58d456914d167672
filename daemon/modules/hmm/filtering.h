/* Filtering and prediction: a state's probability given the symbols so far, and given that the
 * sequence goes on. Where it cannot, the row is all NAN. */
#pragma once

#include "common/problems/hmm/model.h"
#include "daemon/algorithms/monitor.h"

/* Turns rows of forward probabilities, as logarithms in any scale, into filtered ones. */
void ponder_hmm_filter (const PonderHmm *model, double *rows, gsize n_rows);

/* Sets `predicted` to the row `ahead` steps after the last position, whose forward probabilities
 * are the logarithms `last`. FALSE if the monitor stopped it. */
gboolean ponder_hmm_predict (const PonderHmm *model, const double *last, gint64 ahead,
                             double *predicted, PonderMonitor *monitor);
