/* The run functions of `ponder network`, and how they all read a table. */
#pragma once

#include "common/problems/network/sheet.h"
#include "daemon/job/result.h"

gboolean ponder_network_run_train (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_network_run_evolve (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_network_run_predict (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_network_run_export (PonderJob *job, PonderResult *result, GError **error);

/* The job's file, by `format` and --header. NULL with no error if the monitor stopped. */
PonderSheet *ponder_network_read_sheet (PonderJob *job, PonderSheetFormat format, GError **error);

/* For a run function that cannot go on: fails if there is an error, and otherwise says in the
 * result that the job was stopped. `error` is never NULL. */
gboolean ponder_network_end_early (PonderResult *result, GError **error);
