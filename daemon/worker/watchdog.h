/* The thread that keeps a job's clock, takes its signals, and enforces its limits. */
#pragma once

#include "common/protocol/record.h"
#include "daemon/job/job.h"

/* Call it first: a signal then waits for the watchdog, in every thread started later. */
void ponder_watchdog_block_signals (void);

/* There is one, and it watches `job` until the process ends. */
void ponder_watchdog_start (PonderJob *job);

/* The state in which a job ends when its monitor has stopped for `cause`. */
PonderState ponder_state_for_stop (PonderStop cause);
