/* The run functions that have files of their own. */
#pragma once

#include "daemon/job/result.h"

gboolean ponder_hmm_run_decode (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_hmm_run_posterior (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_hmm_run_train (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_hmm_run_check (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_hmm_run_generate (PonderJob *job, PonderResult *result, GError **error);
