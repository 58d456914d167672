/* The command line's side of common/protocol/conversation.h. */
#pragma once

#include "common/protocol/params.h"
#include "daemon/cli/command.h"

/* With --json the talk goes to standard error, and a record with no id to standard output. */
PonderExit ponder_converse (PonderCommand *command, const PonderRequest *request,
                            gboolean detaches);
