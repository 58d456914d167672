/* A model and observations, to and from a job's parameters. */
#pragma once

#include "common/problems/hmm/problem.h"

/* Gives an input option a text, which it takes over. */
void ponder_hmm_params_set (JsonObject *params, const char *option, const char *name, char *text);

/* Fills `problem`, whose model is then the one that the job used. `file` gets any reader that the
 * problem borrows, for the caller to free. */
gboolean ponder_hmm_params_open (JsonObject *params, const char *folder, PonderReader **file,
                                 PonderHmmProblem *problem, GError **error);

/* The `model` in a training run's view or result, or NULL. */
PonderHmm *ponder_hmm_read_learnt (JsonObject *holder);
