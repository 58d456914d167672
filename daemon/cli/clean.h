/* `ponder clean`, which trims the history. */
#pragma once

#include "daemon/cli/command.h"

/* `words` are those after "clean". */
PonderExit ponder_clean (PonderCommand *command, char **words);
