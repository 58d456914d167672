/* A solver's values, Q-values and policy: as a job's result, and as the steps of its trace. */
#pragma once

#include "daemon/algorithms/mdp-solver.h"
#include "daemon/job/result.h"

void ponder_mdp_report_tables (PonderResult *result, const PonderMdpSolver *solver);

/* A solver's `observe`, whose `data` is the job. */
void ponder_mdp_trace_step (const PonderMdpSolver *solver, const char *kind);
