/* Whether a graph's estimates are admissible and consistent. */
#pragma once

#include "common/problems/graph/file.h"
#include "daemon/job/result.h"

/* Adds both verdicts to the result, and names what is at fault. Nothing if the monitor stops it. */
void ponder_graph_judge_heuristic (const PonderGraphFile *file, PonderResult *result,
                                   PonderMonitor *monitor);
