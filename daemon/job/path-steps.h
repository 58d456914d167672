/* A job's side of common/protocol/path-search.h. */
#pragma once

#include "daemon/algorithms/state-search.h"
#include "daemon/job/job.h"

/* Writes the members that show a state, in a step or in the live view. */
typedef void (*PonderStateWriter) (const guint64 *state, PonderWriter *writer, gpointer data);

/* --algorithm */
PonderSearchAlgorithm ponder_job_search_algorithm (PonderJob *job);

/* Runs a search on the job's monitor, with its live view and its trace. The search's own `observe`
 * and `data` are not used. */
PonderOutcome ponder_job_search_path (PonderJob *job, PonderSearch *search,
                                      const PonderStateSpace *space, PonderStateWriter write,
                                      gpointer data);

/* `depth` and `cost`, which are null where there is no path, and the counts. */
void ponder_search_write_counts (const PonderSearch *search, PonderWriter *fields);
