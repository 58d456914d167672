/* What each stage of training needs: arrays that grow within the memory limit, and a count of the
 * lines gone through. A stage that gives FALSE or NULL was stopped by the monitor. */
#pragma once

#include "daemon/algorithms/memory.h"

static inline gboolean
ponder_reserve_block (PonderMonitor *monitor, gpointer variable, gsize count, gsize size)
{
  gsize rounded = (gsize) 1 << g_bit_storage (count);
  gpointer block = ponder_memory_grow (monitor, *(gpointer *) variable, rounded, size);

  if (block != NULL)
    *(gpointer *) variable = block;
  return block != NULL;
}

/* Makes room for `count` items in the counted block `array`, which may be NULL, by doubling. */
#define ponder_reserve(monitor, array, count)                                                      \
  ponder_reserve_block ((monitor), &(array), (count), sizeof *(array))

/* Counts a line, and says whether to go on. */
static inline gboolean
ponder_work_goes_on (PonderMonitor *monitor)
{
  if (!ponder_monitor_due (monitor))
    return TRUE;
  ponder_monitor_metric (monitor, "read", (double) monitor->ticks);
  return ponder_monitor_report (monitor, monitor->fraction);
}
