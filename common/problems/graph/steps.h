/* The steps of a graph search's trace, in words. docs/graph.md lists their members. */
#pragma once

#include "common/protocol/trace.h"

/* The head of the frontier after a step, in the order in which it will leave. */
typedef struct
{
  guint n_listed;
  gint64 n_waiting;
  const char *const *nodes, *const *parents;
  const double *costs; /* g, h and f of each */
} PonderGraphWaiting;

PonderGraphWaiting ponder_graph_step_frontier (PonderStep step);

void ponder_graph_word_step (PonderStep step, GString *words);
void ponder_graph_show_step (PonderStep step, GString *lines);
