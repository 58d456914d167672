/* `ponder sweep --shard`: a worker that the command line starts itself, with no daemon. */
#pragma once

#include "common/protocol/params.h"
#include "daemon/cli/command.h"

/* SIGINT and SIGTERM cancel it. */
PonderExit ponder_shard_run (PonderCommand *command, const PonderRequest *request,
                             gboolean detaches);
