#include "daemon/modules/tictactoe/engine/budget.h"

#define NODES_PER_CHECK 64

void
gomoku_budget_allow (GomokuBudget *self, guint64 max_nodes, gint64 deadline)
{
  self->max_nodes = max_nodes;
  self->deadline = deadline;
  self->is_spent = FALSE;
  gomoku_budget_check (self);
}

void
gomoku_budget_check (GomokuBudget *self)
{
  if (self->reports && ponder_monitor_due (self->monitor))
    {
      ponder_monitor_metric (self->monitor, "nodes", (double) self->nodes);
      ponder_monitor_metric (self->monitor, "depth", self->depth);
      ponder_monitor_metric (self->monitor, "value", self->value);
      ponder_monitor_report (self->monitor, NAN);
    }
  self->next_check = self->nodes + NODES_PER_CHECK;
  if (self->nodes >= self->max_nodes || g_get_monotonic_time () >= self->deadline
      || ponder_monitor_stopped (self->monitor) != PONDER_STOP_NONE)
    self->is_spent = TRUE;
}
