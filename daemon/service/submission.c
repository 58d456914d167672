#include "daemon/service/submission.h"

#include "common/base/files.h"
#include "daemon/service/staging.h"

/* With a result beside it, a record must fit in a message. */
#define LARGEST_RECORD (8 * PONDER_MIB)

static gboolean
store_new (PonderCall *call, gboolean has_history)
{
  g_autofree char *json = ponder_json_print_object (call->record);

  if (strlen (json) > LARGEST_RECORD)
    return ponder_fail (&call->error, PONDER_ERROR_USAGE,
                        _ ("A job’s options, with the names of its inputs, are limited to %zu MiB"),
                        LARGEST_RECORD / PONDER_MIB);
  return !has_history
         || ponder_store_write (call->service->store, call->id, json, NULL, TRUE, &call->error);
}

/* `source` has the module, the action and the parameters. `origin` is as in staging.h. */
static void
create (PonderCall *call, JsonObject *source, const char *origin)
{
  PonderStore *store = call->service->store;
  gboolean has_history = ponder_call_flag (call, "history", TRUE);
  gboolean is_background = ponder_call_flag (call, "background", FALSE);
  g_autoptr (PonderRequest) request =
      call->error == NULL ? ponder_request_new_from_json (source, &call->error) : NULL;

  if (request == NULL || !ponder_request_check_sizes (request, &call->error)
      || !ponder_request_check_output (request, &call->error)
      || (call->id = ponder_store_create (store, has_history, &call->error)) == 0)
    return;

  g_autofree char *folder = ponder_store_folder (store, call->id, has_history);
  if (ponder_staging_copy_inputs (request, folder, origin, has_history, &call->error))
    {
      call->record =
          ponder_record_new (request->module->name, request->action->name, request->params);
      json_object_set_int_member (call->record, "id", call->id);
      json_object_set_boolean_member (call->record, "background", is_background);
      json_object_set_boolean_member (call->record, "history", has_history);
      json_object_set_string_member (
          call->record, "locale",
          ponder_json_string (call->params, "locale", ponder_json_string (source, "locale", NULL)));
      ponder_record_set_state (call->record,
                               is_background ? PONDER_STATE_QUEUED : PONDER_STATE_RUNNING);

      /* A record spells out every option, chosen or not, so a rerun would warn of defaults. */
      for (guint i = 0; origin == NULL && i < request->warnings->len; i++)
        ponder_record_warn (call->record, request->warnings->pdata[i]);

      if (store_new (call, has_history))
        return;
    }
  ponder_store_abandon (store, call->id, has_history);
}

/* After an upgrade the daemon goes on as it was, and so do its workers. */
static void
warn_if_outdated (PonderCall *call)
{
  const char *advice = _ ("The daemon is older than the Ponder now installed. “ponder daemon stop” "
                          "makes way for the new one");
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL || !g_str_has_suffix (program, " (deleted)"))
    return;
  if (call->error != NULL)
    g_prefix_error (&call->error, "%s. ", advice);
  else
    ponder_record_warn (call->record, advice);
}

static void
schedule (gpointer data)
{
  PonderCall *call = data;
  PonderEntry *entry = ponder_call_entry (call);

  warn_if_outdated (call);
  if (call->error == NULL && (entry == NULL || !ponder_entry_is_live (entry))
      && ponder_state_is_live (ponder_record_state (call->record)))
    ponder_scheduler_add (call->service->scheduler, g_steal_pointer (&call->record),
                          call->connection);
  ponder_call_reply_record (call, ponder_call_flag (call, "watch", FALSE));
}

static void
submit_on_lane (gpointer data)
{
  PonderCall *call = data;

  create (call, call->params, NULL);
}

static void
run_on_lane (PonderCall *call, PonderLaneFunc work)
{
  ponder_call_flag (call, "watch", FALSE);
  if (call->error != NULL)
    ponder_call_reply (call, NULL);
  else
    ponder_lane_run (call->service->writing, work, schedule, call);
}

void
ponder_method_submit (PonderCall *call)
{
  run_on_lane (call, submit_on_lane);
}

static void
rerun_on_lane (gpointer data)
{
  PonderCall *call = data;
  g_autofree char *origin = ponder_store_folder (call->service->store, call->id, TRUE);
  g_autoptr (JsonObject) earlier =
      ponder_store_read (call->service->store, call->id, NULL, &call->error);

  if (earlier != NULL)
    create (call, earlier, origin);
}

static gboolean
refuse_without_history (PonderCall *call)
{
  PonderEntry *entry = ponder_call_entry (call);

  return entry != NULL && !entry->has_history
         && !ponder_fail (&call->error, PONDER_ERROR_USAGE,
                          _ ("Job %s has no history, so it cannot be run again"),
                          ponder_number ((double) call->id).text);
}

void
ponder_method_rerun (PonderCall *call)
{
  refuse_without_history (call);
  run_on_lane (call, rerun_on_lane);
}

static void
requeue_on_lane (gpointer data)
{
  PonderCall *call = data;

  if ((call->record = ponder_store_read (call->service->store, call->id, NULL, &call->error))
      == NULL)
    return;
  if (ponder_record_state (call->record) == PONDER_STATE_DONE)
    {
      ponder_fail (&call->error, PONDER_ERROR_USAGE, _ ("Job %s is done. Rerun it to do it again"),
                   ponder_number ((double) call->id).text);
      return;
    }

  ponder_record_set_state (call->record, PONDER_STATE_QUEUED);
  json_object_set_null_member (call->record, "error");
  json_object_set_null_member (call->record, "pid");
  json_object_set_boolean_member (call->record, "background", TRUE);
  g_autofree char *json = ponder_json_print_object (call->record);
  ponder_store_write (call->service->store, call->id, json, NULL, TRUE, &call->error);
}

void
ponder_method_resume (PonderCall *call)
{
  PonderEntry *entry = ponder_call_entry (call);

  if (entry != NULL && ponder_entry_is_live (entry))
    {
      ponder_entry_resume (entry);
      ponder_call_reply_record (call, ponder_call_flag (call, "watch", FALSE));
      return;
    }
  refuse_without_history (call);
  run_on_lane (call, requeue_on_lane);
}
