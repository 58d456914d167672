/* What the run functions of `ponder cube` share. */
#pragma once

#include "common/problems/cube/cube.h"
#include "daemon/job/result.h"

/* The possible cube in the option `facelets`, at the option `size` if that is set. */
PonderCube *ponder_cube_open_facelets (PonderJob *job, GError **error);

/* The cubes of the file, of --scramble or of --facelets, in an array that frees them. */
GPtrArray *ponder_cube_open_all (PonderJob *job, GError **error);

gboolean ponder_cube_run_check (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_cube_run_solve (PonderJob *job, PonderResult *result, GError **error);
