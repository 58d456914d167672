/* Printing what became of a job. */
#pragma once

#include "daemon/cli/command.h"

/* The record, or else the trace and the answer. Warnings and the time go to standard error. Gives
 * the job's exit status. */
PonderExit ponder_answer_print (PonderCommand *command, JsonObject *record);

/* The same for `show`, of a job in any state. */
PonderExit ponder_answer_show (PonderCommand *command, JsonObject *record);

/* The warnings and the error alone. */
void ponder_answer_tell_troubles (JsonObject *record);
