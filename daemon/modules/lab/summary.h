/* A sweep's answer for people: a line for each combination, with its means over the seeds. */
#pragma once

#include "common/problems/lab/sweep.h"
#include "daemon/modules/lab/journal.h"

void ponder_summary_write (const PonderSweep *sweep, PonderJournal *journal, GString *text);
