/* Counting every solution. */
#pragma once

#include "daemon/algorithms/monitor.h"

/* FALSE if the monitor stopped it, and `count` is then a lower bound. Streams `count`. */
gboolean ponder_queens_count (int size, guint n_threads, PonderMonitor *monitor, guint64 *count);
