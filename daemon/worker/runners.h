/* The run functions of the modules that this build has. */
#pragma once

#include "daemon/job/result.h"

/* NULL where the module binds nothing to the action. */
PonderRunFunc ponder_runner_find (const PonderRequest *request);
