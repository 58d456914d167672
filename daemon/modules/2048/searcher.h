/* What one thread's searches work with: a judge, a table, a count of nodes, and their limits. */
#pragma once

#include "daemon/modules/2048/judge.h"
#include "daemon/modules/2048/memo.h"

#define PONDER_2048_NODES_A_LOOK 4096

typedef struct
{
  const Ponder2048Judge *judge;
  PonderMonitor *monitor;
  gboolean reports; /* only on the monitor's own thread */
  double deadline;  /* on the monitor's clock, or INFINITY */
  Ponder2048Memo memo;
  guint64 nodes, look_at;
  gboolean is_over; /* the search is unwinding, and its values mean nothing */
} Ponder2048Searcher;

/* FALSE if the monitor has no memory for it, and has stopped. Clear it either way. */
gboolean ponder_2048_searcher_init (Ponder2048Searcher *self, const Ponder2048Judge *judge,
                                    guint max_depth, PonderMonitor *monitor);
void ponder_2048_searcher_clear (Ponder2048Searcher *self);

/* Reports, and reads the clock. */
void ponder_2048_searcher_look_up (Ponder2048Searcher *self);

static inline gboolean
ponder_2048_searcher_is_over (Ponder2048Searcher *self)
{
  if (G_UNLIKELY (self->nodes >= self->look_at))
    ponder_2048_searcher_look_up (self);
  return self->is_over;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ponder2048Searcher, ponder_2048_searcher_clear)
