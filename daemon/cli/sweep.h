/* `ponder sweep …` and `ponder compare …`. `words` are those after either name. */
#pragma once

#include "common/problems/lab/description.h"
#include "daemon/cli/command.h"

PonderExit ponder_sweep_command (PonderCommand *command, char **words);
PonderExit ponder_compare_command (PonderCommand *command, char **words);
