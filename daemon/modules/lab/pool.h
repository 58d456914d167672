/* Does a sweep's runs on this machine, each in a worker of its own. */
#pragma once

#include "daemon/modules/lab/progress.h"

/* Does every run of the shard that has no row yet, until the monitor stops. A run that is cut
 * short by that gets no row. It fails only where the journal does, or no worker can be started. */
gboolean ponder_pool_run (PonderExperiment *experiment, GError **error);
