#include "daemon/modules/2048/searcher.h"

gboolean
ponder_2048_searcher_init (Ponder2048Searcher *self, const Ponder2048Judge *judge, guint max_depth,
                           PonderMonitor *monitor)
{
  ponder_2048_lines_init ();

  /* A search of depth 1 ends before the first look. */
  *self = (Ponder2048Searcher){ judge, monitor, .deadline = INFINITY,
                                .memo = ponder_2048_memo_new (max_depth, monitor),
                                .look_at = PONDER_2048_NODES_A_LOOK };
  return self->memo.notes != NULL;
}

void
ponder_2048_searcher_clear (Ponder2048Searcher *self)
{
  g_clear_pointer (&self->memo.notes, ponder_memory_free);
}

void
ponder_2048_searcher_look_up (Ponder2048Searcher *self)
{
  self->look_at = self->nodes + PONDER_2048_NODES_A_LOOK;
  if (self->reports && ponder_monitor_due (self->monitor))
    {
      ponder_monitor_metric (self->monitor, "nodes", (double) self->nodes);
      ponder_monitor_report (self->monitor, NAN);
    }
  self->is_over =
      ponder_monitor_stopped (self->monitor) != PONDER_STOP_NONE
      || (isfinite (self->deadline) && ponder_monitor_elapsed (self->monitor) >= self->deadline);
}
