/* Backtracking and AC-3 on a model, with their metrics and their steps. */
#pragma once

#include "daemon/job/csp-steps.h"
#include "daemon/modules/csp/model.h"

PonderOutcome ponder_csp_watch_search (PonderJob *job, PonderCspModel *model,
                                       PonderBacktracking *search);

/* PONDER_SOLVED where no domain is emptied. */
PonderOutcome ponder_csp_watch_propagation (PonderJob *job, PonderCspModel *model,
                                            guint64 *n_revisions);

/* Appends the values that a variable has left, with spaces between them. */
void ponder_csp_append_domain (GString *text, const PonderCspModel *model, guint32 variable);
