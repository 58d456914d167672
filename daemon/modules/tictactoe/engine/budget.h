/* Counts a search's nodes, and tells it when its nodes or its time have run out. */
#pragma once

#include "daemon/algorithms/monitor.h"

typedef struct
{
  PonderMonitor *monitor;
  gboolean reports;
  int depth, value; /* for the reports */
  guint64 nodes;
  gboolean is_spent;

  /*< private >*/
  guint64 next_check, max_nodes;
  gint64 deadline;
} GomokuBudget;

/* Lets the search go on until it has counted `max_nodes` in all, or the monotonic clock reads
 * `deadline`. */
void gomoku_budget_allow (GomokuBudget *self, guint64 max_nodes, gint64 deadline);

void gomoku_budget_check (GomokuBudget *self);

/* Counts a node, and says whether to stop. What a search returns after that means nothing. */
static inline gboolean
gomoku_budget_spend (GomokuBudget *self)
{
  if (G_UNLIKELY (++self->nodes >= self->next_check))
    gomoku_budget_check (self);
  return self->is_spent;
}
