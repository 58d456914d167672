/* A solver's work as steps of a trace and as live views. docs/gridworld.md lists their members. */
#pragma once

#include "daemon/job/job.h"
#include "daemon/modules/gridworld/solver.h"

/* A solver's observers, whose data is the job. */
void ponder_grid_record_step (const PonderGridSolver *solver, const char *kind, gpointer job);
void ponder_grid_record_move (const PonderGridSolver *solver, const PonderGridMove *move,
                              gpointer job);

/* A PonderViewFunc, whose data is the solver. */
void ponder_grid_write_snapshot (PonderWriter *writer, gpointer solver);

/* The letter of a cell's action, "-" for a wall, or "*" for a terminal. */
char ponder_grid_policy_letter (const PonderGridSolver *solver, gsize at);
