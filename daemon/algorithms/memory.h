/* Big blocks, counted against the job's memory limit. From any thread.
 *
 * A block starts as zeros on a cache line, and a large one asks for huge pages. One that would pass
 * the limit is not given, and the monitor stops: the caller only has to return PONDER_STOPPED. */
#pragma once

#include "daemon/algorithms/monitor.h"

gpointer ponder_memory_new (PonderMonitor *monitor, gsize count, gsize size);
#define ponder_new(monitor, Type, count)                                                           \
  ((Type *) ponder_memory_new ((monitor), (count), sizeof (Type)))

/* Makes room for `count` items, the new ones zeros. NULL on failure, and `block`, which may be
 * NULL, is then left as it was. */
gpointer ponder_memory_grow (PonderMonitor *monitor, gpointer block, gsize count, gsize size);

/* Takes NULL. The block's monitor must still exist. */
void ponder_memory_free (gpointer block);

/* The bytes that can still be had. */
gsize ponder_memory_left (PonderMonitor *monitor);

static inline void
ponder_memory_clear (gpointer variable)
{
  ponder_memory_free (*(gpointer *) variable);
}

/* As g_autofree. */
#define ponder_autofree __attribute__ ((cleanup (ponder_memory_clear)))
