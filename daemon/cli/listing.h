/* `ponder jobs` */
#pragma once

#include "daemon/cli/command.h"

PonderExit ponder_listing_print (PonderCommand *command);
