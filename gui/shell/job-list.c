#include "gui/shell/job-list.h"

#include "common/protocol/registry.h"

/* Few enough to be read between two frames. */
#define JOBS_A_REPLY 200

struct _PonderJobItem
{
  GObject parent;
  JsonObject *record, *progress;
};

G_DEFINE_FINAL_TYPE (PonderJobItem, ponder_job_item, G_TYPE_OBJECT)

static guint changed_signal;

JsonObject *
ponder_job_item_record (PonderJobItem *self)
{
  return self->record;
}

JsonObject *
ponder_job_item_progress (PonderJobItem *self)
{
  return self->progress;
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&PONDER_JOB_ITEM (object)->record, json_object_unref);
  g_clear_pointer (&PONDER_JOB_ITEM (object)->progress, json_object_unref);
  G_OBJECT_CLASS (ponder_job_item_parent_class)->finalize (object);
}

static void
ponder_job_item_class_init (PonderJobItemClass *class)
{
  G_OBJECT_CLASS (class)->finalize = finalize;
  changed_signal = g_signal_new ("changed", PONDER_TYPE_JOB_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ponder_job_item_init (PonderJobItem *self)
{
}

/* The job, or NULL. Either way `position` is where it belongs. */
static PonderJobItem *
find (GListStore *list, gint64 id, guint *position)
{
  guint low = 0, high = g_list_model_get_n_items (G_LIST_MODEL (list));

  while (low < high)
    {
      *position = low + (high - low) / 2;
      g_autoptr (PonderJobItem) item = g_list_model_get_item (G_LIST_MODEL (list), *position);
      if (ponder_record_id (item->record) == id)
        return item;
      if (ponder_record_id (item->record) > id)
        low = *position + 1;
      else
        high = *position;
    }
  *position = low;
  return NULL;
}

static void
announce_end (JsonObject *record)
{
  g_autofree char *title =
      g_strdup_printf (_ ("Job %s: %s"), ponder_number ((double) ponder_record_id (record)).text,
                       ponder_state_label (ponder_record_state (record)));
  g_autofree char *subject = ponder_record_subject (record);
  g_autofree char *body =
      g_strjoin (" · ", ponder_module_title (ponder_json_string (record, "module", "")),
                 *subject != '\0' ? subject : NULL, NULL);
  g_autoptr (GNotification) notification = g_notification_new (title);

  /* Some notification servers take the body for markup. */
  g_notification_set_body (notification, g_strdelimit (body, "<>&", '_'));
  g_notification_set_default_action_and_target (notification, "app.open-job", "x",
                                                ponder_record_id (record));
  g_application_send_notification (g_application_get_default (), NULL, notification);
}

static void
take_record (GListStore *list, JsonObject *record)
{
  guint position;
  PonderJobItem *item = find (list, ponder_record_id (record), &position);
  g_autoptr (PonderJobItem) added = item == NULL ? g_object_new (PONDER_TYPE_JOB_ITEM, NULL) : NULL;
  gboolean was_live = item != NULL && ponder_state_is_live (ponder_record_state (item->record));
  gboolean is_live = ponder_state_is_live (ponder_record_state (record));

  item = item != NULL ? item : added;
  g_clear_pointer (&item->record, json_object_unref);
  item->record = ponder_json_copy (record);
  json_object_remove_member (item->record, "result");
  if (!is_live)
    g_clear_pointer (&item->progress, json_object_unref);

  if (added != NULL)
    g_list_store_insert (list, position, added);
  g_signal_emit (item, changed_signal, 0);
  if (is_live && !was_live)
    ponder_link_call_job ("job.watch", ponder_record_id (record), list, NULL);
  if (was_live && !is_live && ponder_json_boolean (record, "background"))
    announce_end (record);
}

static void
on_notified (GListStore *list, const char *method, JsonObject *params)
{
  guint position;
  PonderJobItem *item = find (list, ponder_record_id (params), &position);

  if (g_str_equal (method, "job.state") && ponder_json_boolean (params, "history"))
    take_record (list, params);
  else if (item != NULL && g_str_equal (method, "job.removed"))
    g_list_store_remove (list, position);
  else if (item != NULL && g_str_equal (method, "job.progress"))
    {
      g_clear_pointer (&item->progress, json_object_unref);
      item->progress = json_object_ref (params);
      g_signal_emit (item, changed_signal, 0);
    }
}

static void ask_for_jobs (GListStore *list, gint64 before);

static void
on_jobs (gpointer list, JsonObject *reply, const GError *error)
{
  JsonArray *jobs = ponder_json_array (reply, "jobs");
  JsonObject *last = NULL;

  for (guint i = 0; i < ponder_json_length (jobs); i++)
    take_record (list, last = ponder_node_object (json_array_get_element (jobs, i)));
  if (ponder_json_boolean (reply, "more"))
    ask_for_jobs (list, ponder_record_id (last));
}

static void
ask_for_jobs (GListStore *list, gint64 before)
{
  g_autoptr (JsonObject) params = json_object_new ();

  if (before > 0)
    json_object_set_int_member (params, "before", before);
  json_object_set_int_member (params, "count", JOBS_A_REPLY);
  json_object_set_boolean_member (params, "watch", TRUE);
  ponder_link_call ("job.list", params, list, on_jobs);
}

static void
on_connected (GListStore *list)
{
  g_list_store_remove_all (list);
  ask_for_jobs (list, 0);
}

GListStore *
ponder_job_list_new (void)
{
  GListStore *list = g_list_store_new (PONDER_TYPE_JOB_ITEM);

  g_signal_connect_object (ponder_link_get (), "notified", G_CALLBACK (on_notified), list,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ponder_link_get (), "connected", G_CALLBACK (on_connected), list,
                           G_CONNECT_SWAPPED);
  return list;
}
