/* A predictor to and from its model file. */
#pragma once

#include "daemon/modules/network/predictor.h"

/* To --output, or else to the job's folder. */
gboolean ponder_predictor_deliver (const PonderPredictor *self, PonderJob *job,
                                   PonderResult *result, GError **error);

/* That of --model, or for an example with none, the textbook's for XOR. NULL with no error at the
 * memory limit. */
PonderPredictor *ponder_predictor_open (PonderJob *job, GError **error);

/* The same for a model that is open. */
PonderPredictor *ponder_predictor_from_model (const PonderModel *model, PonderMonitor *monitor,
                                              GError **error);
