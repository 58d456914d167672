/* What the run functions of `ponder csp` share. */
#pragma once

#include "daemon/job/result.h"

gboolean ponder_csp_run_check (PonderJob *job, PonderResult *result, GError **error);
