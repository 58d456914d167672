/* The actions that make a cube's network, and that try it. */
#pragma once

#include "daemon/job/result.h"

gboolean ponder_cube_run_dataset (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_cube_run_train (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_cube_run_evolve (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_cube_run_evaluate (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_cube_run_suggest (PonderJob *job, PonderResult *result, GError **error);
