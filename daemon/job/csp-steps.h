/* A job's side of common/protocol/backtracking.h. */
#pragma once

#include "daemon/algorithms/backtracking.h"
#include "daemon/job/job.h"

/* Settles --inference and --order, and gives a search for one solution that follows them. */
PonderBacktracking ponder_job_backtracking (PonderJob *job);

/* As ponder_job_begin_step(), with the members that do not depend on the problem written. */
PonderWriter *ponder_job_begin_csp_step (PonderJob *job, const PonderBacktracking *search,
                                         const PonderCspStep *step);
