/* A job's side of common/protocol/game-search.h. */
#pragma once

#include "daemon/algorithms/minimax.h"
#include "daemon/job/job.h"

/* --prune, for an algorithm that `prunes`. */
PonderPruning ponder_job_pruning (PonderJob *job, gboolean prunes);

/* Names the node that `length` moves lead to from the root. The root itself may be given no name.
 */
typedef void (*PonderNodeNamer) (gconstpointer position, const guint32 *moves, guint length,
                                 GString *name);

/* Runs a search on the job's monitor, with the metric "nodes", and writes its trace. The search's
 * own `monitor`, `measure`, `observe` and `data` are not used. */
PonderOutcome ponder_job_search_game (PonderJob *job, PonderMinimax *search,
                                      PonderNodeNamer name_node);
