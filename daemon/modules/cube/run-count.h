/* `ponder cube count`. */
#pragma once

#include "daemon/job/result.h"

gboolean ponder_cube_run_count (PonderJob *job, PonderResult *result, GError **error);
