/* A sweep's rows as CSV. */
#pragma once

#include "common/problems/lab/sweep.h"
#include "daemon/modules/lab/journal.h"

/* Appends the heading, and a line for each run that has ended, in the order of the runs. */
void ponder_sweep_tabulate (const PonderSweep *sweep, PonderJournal *journal, GString *csv);
