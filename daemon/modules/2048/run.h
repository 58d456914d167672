/* The actions of `ponder 2048` that have files of their own. */
#pragma once

#include "daemon/job/result.h"

gboolean ponder_2048_run_move (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_2048_run_place (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_2048_run_play (PonderJob *job, PonderResult *result, GError **error);
gboolean ponder_2048_run_train (PonderJob *job, PonderResult *result, GError **error);

/* Writes a whole number as a field, and as a line of the text. */
void ponder_2048_report_count (PonderResult *result, const char *key, const char *label,
                               guint64 count);
