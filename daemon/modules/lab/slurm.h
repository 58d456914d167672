/* Does a sweep's runs as a Slurm job array, of which each task is a shard.
 *
 * The tasks read the plan from the job's folder, and leave their parts there, so the nodes must
 * share that folder, the inputs and the program. */
#pragma once

#include "daemon/modules/lab/progress.h"

/* Ends when every run has a row, or with the array cancelled when the monitor stops. */
gboolean ponder_slurm_run (PonderExperiment *experiment, GError **error);
