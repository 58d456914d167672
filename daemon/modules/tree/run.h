/* What the run functions of `ponder tree` share. */
#pragma once

#include "daemon/job/result.h"

gboolean ponder_tree_run_check (PonderJob *job, PonderResult *result, GError **error);
