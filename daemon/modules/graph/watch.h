/* A search of a graph as a job's options ask, with its order noted and its steps traced. */
#pragma once

#include "daemon/job/job.h"
#include "daemon/modules/graph/roads.h"

/* Only a search that expands nodes again can pass this. */
#define PONDER_GRAPH_MAX_ORDER PONDER_MAX_NAMES

/* Adds to `order`, of guint32, the nodes expanded, up to the limit above. */
PonderOutcome ponder_graph_watch (PonderJob *job, const PonderRoads *roads,
                                  PonderGraphSearch *search, GArray *order);
