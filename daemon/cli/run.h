/* `ponder MODULE ACTION …`, and `ponder rerun`. */
#pragma once

#include "common/protocol/action.h"
#include "daemon/cli/command.h"

PonderExit ponder_run_action (PonderCommand *command, const PonderModule *module,
                              const PonderAction *action, char **words);

/* The options in `words`, less the command line's own flags. Standard input is read at once. */
JsonObject *ponder_run_read_options (const PonderAction *action, char **words, GError **error);

/* Starts a job by `method`, heeding --detach and --no-history in `words`, and prints the outcome.
 */
PonderExit ponder_run_job (PonderCommand *command, const char *method, JsonObject *params,
                           char **words);

/* Whether `flag` is among the words before any "--". */
gboolean ponder_words_have (char **words, const char *flag);
