/* What the run functions of `ponder gridworld` share. */
#pragma once

#include "daemon/job/result.h"
#include "daemon/modules/gridworld/solver.h"

/* Also settles the options whose defaults depend on the grid, and checks --from against it. */
PonderGrid *ponder_grid_open (PonderJob *job, GError **error);

/* `episodes` names the option that counts the episodes of learning. */
PonderGridSolver ponder_grid_solver_for_job (PonderJob *job, const PonderGrid *grid,
                                             const char *episodes);

gboolean ponder_grid_run_check (PonderJob *job, PonderResult *result, GError **error);
