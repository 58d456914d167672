#include "daemon/service/methods.h"

#include <unistd.h>

#include "common/base/language.h"
#include "common/protocol/registry.h"
#include "config.h"
#include "daemon/service/queries.h"
#include "daemon/service/submission.h"

static void
daemon_info (PonderCall *call)
{
  PonderWriter reply = ponder_writer_new_object ();

  ponder_write_integer (&reply, "pid", getpid ());
  ponder_write_string (&reply, "version", PONDER_VERSION);
  ponder_write_integer (&reply, "protocol", PONDER_PROTOCOL);
  ponder_write_string (&reply, "socket", call->service->socket_path);
  call->text = ponder_writer_finish (&reply);
  ponder_call_reply_text (call);
}

static void
daemon_stop (PonderCall *call)
{
  ponder_service_stop (call->service);
  daemon_info (call);
}

static void
modules_list (PonderCall *call)
{
  call->text = ponder_modules_describe ();
  ponder_call_reply_text (call);
}

static void
read_on_lane (gpointer data)
{
  PonderCall *call = data;

  call->record = ponder_store_read (call->service->store, call->id, &call->text, &call->error);
}

static void
reply_record (gpointer call)
{
  ponder_call_reply_record (call, FALSE);
}

static void
reply_and_watch (gpointer call)
{
  ponder_call_reply_record (call, TRUE);
}

/* Does `act`, if any, to a job in memory. Any other has ended, and is only read. */
static void
act_on_job (PonderCall *call, void (*act) (PonderEntry *entry), PonderLaneFunc reply)
{
  PonderEntry *entry = ponder_call_entry (call);

  if (entry == NULL)
    {
      ponder_lane_run (call->service->reading, read_on_lane, reply, call);
      return;
    }
  if (act != NULL)
    act (entry);
  reply (call);
}

static void
job_get (PonderCall *call)
{
  act_on_job (call, NULL, reply_record);
}

static void
job_watch (PonderCall *call)
{
  act_on_job (call, NULL, reply_and_watch);
}

static void
job_pause (PonderCall *call)
{
  act_on_job (call, ponder_entry_pause, reply_record);
}

static void
job_cancel (PonderCall *call)
{
  act_on_job (call, ponder_entry_cancel, reply_record);
}

static void
refuse_live (PonderCall *call)
{
  ponder_fail (&call->error, PONDER_ERROR_USAGE, _ ("Job %s has not ended. Cancel it first"),
               ponder_number ((double) call->id).text);
}

static void
remove_on_lane (gpointer data)
{
  PonderCall *call = data;

  call->record = ponder_store_read (call->service->store, call->id, NULL, &call->error);
  if (g_error_matches (call->error, PONDER_ERROR, PONDER_ERROR_UNKNOWN_JOB))
    return;
  if (call->record == NULL)
    {
      g_clear_error (&call->error);
      call->record = ponder_record_new (NULL, NULL, NULL);
      json_object_set_int_member (call->record, "id", call->id);
      ponder_record_set_state (call->record, PONDER_STATE_FAILED);
    }

  /* It may have been resumed while this waited its turn. */
  if (ponder_state_is_live (ponder_record_state (call->record)))
    refuse_live (call);
  else
    ponder_store_remove (call->service->store, call->id, &call->error);
}

static void
on_removed (gpointer data)
{
  PonderCall *call = data;
  PonderEntry *entry = ponder_call_entry (call);

  if (call->error == NULL && entry != NULL)
    {
      g_clear_pointer (&call->record, json_object_unref);
      call->record = json_object_ref (entry->record);
      ponder_entry_discard (entry);
    }
  if (call->error == NULL)
    ponder_service_tell_removed (call->service, call->id);
  reply_record (call);
}

static void
job_remove (PonderCall *call)
{
  PonderEntry *entry = ponder_call_entry (call);

  if (entry != NULL && ponder_entry_is_live (entry))
    refuse_live (call);
  if (call->error == NULL && (entry == NULL || entry->has_history))
    ponder_lane_run (call->service->writing, remove_on_lane, on_removed, call);
  else
    on_removed (call);
}

static const struct
{
  const char *name;
  void (*serve) (PonderCall *call);
  gboolean takes_id;
} methods[] = {
  { "daemon.info", daemon_info, FALSE },
  { "daemon.stop", daemon_stop, FALSE },
  { "modules.list", modules_list, FALSE },
  { "job.submit", ponder_method_submit, FALSE },
  { "job.list", ponder_method_list, FALSE },
  { "job.get", job_get, TRUE },
  { "job.watch", job_watch, TRUE },
  { "job.pause", job_pause, TRUE },
  { "job.resume", ponder_method_resume, TRUE },
  { "job.cancel", job_cancel, TRUE },
  { "job.rerun", ponder_method_rerun, TRUE },
  { "job.remove", job_remove, TRUE },
  { "job.metrics", ponder_method_metrics, TRUE },
  { "job.trace", ponder_method_trace, TRUE },
  { "job.text", ponder_method_text, TRUE },
};

gboolean
ponder_methods_call (PonderConnection *connection, const char *method, JsonObject *params,
                     gpointer service)
{
  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    {
      if (!g_str_equal (method, methods[i].name))
        continue;

      locale_t before =
          uselocale (ponder_language_find (ponder_json_string (params, "locale", NULL)));
      PonderCall *call = g_new (PonderCall, 1);
      *call = (PonderCall){ .service = service, .connection = connection, .params = params };
      if (methods[i].takes_id && (call->id = ponder_call_count (call, "id", -1)) < 0
          && call->error == NULL)
        ponder_fail (&call->error, PONDER_ERROR_USAGE, _ ("%s needs the “id” of a job"), method);
      if (call->error != NULL)
        ponder_call_reply (call, NULL);
      else
        methods[i].serve (call);
      uselocale (before);
      return TRUE;
    }
  return FALSE;
}
