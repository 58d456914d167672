/* A search of a graph for a job, with its order noted and its steps traced. */
#pragma once

#include "common/problems/graph/description.h"
#include "daemon/job/job.h"
#include "daemon/modules/graph/roads.h"

/* Only a search that expands nodes again can pass this. */
#define PONDER_GRAPH_MAX_ORDER PONDER_MAX_NAMES

typedef struct
{
  PonderGraphAlgorithm algorithm;
  gboolean keeps_duplicates;
  guint64 patience; /* after this many expansions nothing is pushed, so that any search ends */
} PonderGraphMethod;

/* As --algorithm and --duplicates ask, with endless patience. */
PonderGraphMethod ponder_graph_method_for_job (PonderJob *job);

/* Adds to `order`, of guint32, the nodes expanded, up to the limit above. */
PonderOutcome ponder_graph_watch (PonderJob *job, PonderGraphMethod method,
                                  const PonderRoads *roads, PonderGraphSearch *search,
                                  GArray *order);
