/* What a run function is given: its options, its inputs, and the means to show its work. */
#pragma once

#include "common/base/reader.h"
#include "common/protocol/params.h"
#include "daemon/algorithms/monitor.h"

typedef struct _PonderJob PonderJob;

PonderMonitor *ponder_job_monitor (PonderJob *self);

/* Every option, already checked against the action's description. */
JsonObject *ponder_job_params (PonderJob *self);

/* Whether an option with no default was given, or has been settled. */
gboolean ponder_job_has (PonderJob *self, const char *name);

/* An option that is unset reads as FALSE, 0, NAN, NULL or PONDER_NO_CELL. */
gboolean ponder_job_flag (PonderJob *self, const char *name);
gint64 ponder_job_integer (PonderJob *self, const char *name);
double ponder_job_number (PonderJob *self, const char *name);
const char *ponder_job_text (PonderJob *self, const char *name);
PonderCell ponder_job_cell (PonderJob *self, const char *name);

/* The place of the chosen one among the option's choices. The option must be set. */
guint ponder_job_choice (PonderJob *self, const char *name);

/* --threads, or else all cores. */
guint ponder_job_threads (PonderJob *self);

/* Gives an option that is unset the value typed, and writes it back to the job's record. */
void ponder_job_settle (PonderJob *self, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

void ponder_job_warn (PonderJob *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Opens the input option `name`. The job owns the reader, and passes on its warnings. */
PonderReader *ponder_job_open (PonderJob *self, const char *name, GError **error);

/* The same for one of ponder_params_inputs(). */
PonderReader *ponder_job_open_input (PonderJob *self, JsonObject *input, GError **error);

/* Frees every reader now and not at the end, which a long job should. */
void ponder_job_close_inputs (PonderJob *self);

/* The job's own folder, or NULL for a worker that was given none. */
const char *ponder_job_folder (PonderJob *self);

/* Names what writes the members of a progress event's `view`: a whole picture of the work, of at
 * most 64 KiB. It is called within a report. Unset it, with NULL, before `data` goes. */
typedef void (*PonderViewFunc) (PonderWriter *view, gpointer data);
void ponder_job_set_view (PonderJob *self, PonderViewFunc write, gpointer data);

/* Whether --trace was given, and the trace has room. */
gboolean ponder_job_is_tracing (PonderJob *self);

/* Opens a step of the trace, for its other members to be written. Only while tracing. */
PonderWriter *ponder_job_begin_step (PonderJob *self, const char *kind);
void ponder_job_end_step (PonderJob *self);
