/* `ponder jobs` */
#pragma once

#include "daemon/cli/command.h"

PonderExit ponder_listing_print (PonderCommand *command);

/* The records of all jobs, newest first and without results. */
JsonArray *ponder_listing_fetch (PonderCommand *command, GError **error);
