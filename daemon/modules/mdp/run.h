/* What the run functions of `ponder mdp` share. */
#pragma once

#include "daemon/algorithms/mdp-solver.h"
#include "daemon/job/result.h"

/* Reads the job's process, whose chances must add up. */
PonderMdp *ponder_mdp_open (PonderJob *job, GError **error);

/* As the job's options ask. */
PonderMdpSolver ponder_mdp_solver_for_job (PonderJob *job, const PonderMdp *mdp);

gboolean ponder_mdp_run_check (PonderJob *job, PonderResult *result, GError **error);
