/* The cubes of a job, its solutions, and its picture where there is no display. */
#pragma once

#include "gui/shell/page.h"

/* An array that frees its cubes. A job that names none has one that is solved. */
GPtrArray *ponder_cube_open_params (JsonObject *params, const char *folder, GError **error);

/* A run of a file has a solution for each cube, from 0, and any other has one. May be NULL. */
JsonObject *ponder_cube_find_solution (PonderRun *run, guint index);

gboolean ponder_cube_print_job (PonderPaper *paper, const PonderStill *job, GError **error);
