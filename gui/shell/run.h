/* One job, as the window follows it.
 *
 * Signals: "changed", with each new state; "progressed"; and "loaded", once it has ended and its
 * trace and metrics have been fetched. */
#pragma once

#include "common/base/reader.h"
#include "common/protocol/action.h"
#include "common/protocol/record.h"
#include "gui/shell/link.h"

#define PONDER_TYPE_RUN (ponder_run_get_type ())
G_DECLARE_FINAL_TYPE (PonderRun, ponder_run, PONDER, RUN, GObject)

/* A refusal shows as a job that failed. No signal comes before this returns. */
PonderRun *ponder_run_submit (const PonderModule *module, const PonderAction *action,
                              JsonObject *params, gboolean has_history);

/* For a job that exists, live or ended, of an action that this build has. */
PonderRun *ponder_run_open (JsonObject *record);

/* The same with its metrics and trace as they now are. It waits for them, and follows nothing. */
PonderRun *ponder_run_load (PonderClient *client, JsonObject *record, GError **error);

void ponder_run_toggle_pause (PonderRun *self);
void ponder_run_cancel (PonderRun *self);

/* All that follows is borrowed. */
JsonObject *ponder_run_record (PonderRun *self);
const PonderAction *ponder_run_action (PonderRun *self);
gboolean ponder_run_is_live (PonderRun *self);

/* Members of the record. The result is NULL until there is one. */
JsonObject *ponder_run_params (PonderRun *self);
JsonObject *ponder_run_result (PonderRun *self);

/* The latest `job.progress`, and its view. Either may be NULL. */
JsonObject *ponder_run_progress (PonderRun *self);
JsonObject *ponder_run_view (PonderRun *self);

/* The metrics so far, as ponder_charts_show() takes them. */
GArray *ponder_run_samples (PonderRun *self);

/* NULL until loaded, and where it has no steps. */
const PonderTrace *ponder_run_trace (PonderRun *self);

/* A new reader of the file that `result.output` names, or NULL. */
PonderReader *ponder_run_open_output (PonderRun *self);
