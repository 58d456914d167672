/* The nodes that wait to be expanded. */
#pragma once

#include "daemon/algorithms/monitor.h"

typedef enum
{
  PONDER_FRONTIER_STACK,    /* the last in leaves first */
  PONDER_FRONTIER_QUEUE,    /* the first in leaves first */
  PONDER_FRONTIER_PRIORITY, /* the lowest priority leaves first, and of equals the first in */
} PonderFrontierKind;

typedef struct
{
  guint32 state;
  guint32 parent;
  double cost; /* from the start: g */
} PonderNode;

typedef struct _PonderFrontier PonderFrontier;

PonderFrontier *ponder_frontier_new (PonderFrontierKind kind, PonderMonitor *monitor);
void ponder_frontier_free (PonderFrontier *self);

/* FALSE where memory has run out. */
gboolean ponder_frontier_push (PonderFrontier *self, PonderNode node, double priority);

/* FALSE where the frontier is empty. */
gboolean ponder_frontier_pop (PonderFrontier *self, PonderNode *node);

gsize ponder_frontier_length (const PonderFrontier *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderFrontier, ponder_frontier_free)
