/* What the run functions of `ponder graph` share. */
#pragma once

#include "common/problems/graph/file.h"
#include "daemon/job/result.h"

/* Of the nodes expanded: in the text, and in all where the search was stopped. */
#define PONDER_GRAPH_MOST_PRINTED 1000

/* Reads the job's graph, with its ends as --from and --to have them. */
PonderGraphFile *ponder_graph_open (PonderJob *job, GError **error);

gboolean ponder_graph_run_check (PonderJob *job, PonderResult *result, GError **error);
