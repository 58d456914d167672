/* What the run functions of `ponder queens` share. */
#pragma once

#include "common/problems/queens/queens.h"
#include "daemon/job/result.h"

/* The job's starting board, or an empty one of --size. */
PonderQueens *ponder_queens_open (PonderJob *job, GError **error);

gboolean ponder_queens_run_check (PonderJob *job, PonderResult *result, GError **error);
