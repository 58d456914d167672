#include "daemon/service/queries.h"

#include "common/base/files.h"
#include "common/protocol/folder.h"

#define MAX_LIST_BYTES (8 * PONDER_MIB)

typedef struct
{
  gint64 id;
  char json[];
} Listed;

/* A job that cannot be read is listed as failed, with the cause. */
static Listed *
read_listed (PonderStore *store, gint64 id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) record = ponder_store_read (store, id, NULL, &error);
  g_autofree char *folder = ponder_store_folder (store, id, TRUE);

  if (g_error_matches (error, PONDER_ERROR, PONDER_ERROR_UNKNOWN_JOB))
    return NULL;
  if (record == NULL)
    {
      record = ponder_record_new (NULL, NULL, NULL);
      json_object_set_int_member (record, "id", id);
      ponder_record_set_error (record, error);
      json_object_set_null_member (record, "created");
      json_object_set_null_member (record, "ended");
    }

  g_autofree char *json = ponder_record_print (record, folder, NULL);
  Listed *listed = g_malloc (sizeof (Listed) + strlen (json) + 1);
  listed->id = id;
  g_stpcpy (listed->json, json);
  return listed;
}

/* A NULL at the end of the items means that there are more. */
static void
list_on_lane (gpointer data)
{
  PonderCall *call = data;
  g_autoptr (GArray) ids = ponder_store_list (call->service->store);
  gint64 before = ponder_call_count (call, "before", G_MAXINT64);
  gint64 count = ponder_call_count (call, "count", G_MAXINT64);
  gsize n_bytes = 0;

  call->items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < ids->len; i++)
    {
      if (g_array_index (ids, gint64, i) >= before)
        continue;
      if (call->items->len == count || n_bytes > MAX_LIST_BYTES)
        {
          g_ptr_array_add (call->items, NULL);
          return;
        }

      Listed *listed = read_listed (call->service->store, g_array_index (ids, gint64, i));
      if (listed != NULL)
        {
          g_ptr_array_add (call->items, listed);
          n_bytes += strlen (listed->json);
        }
    }
}

static void
on_listed (gpointer data)
{
  PonderCall *call = data;
  PonderWriter reply = ponder_writer_new_object ();
  guint n_listed = 0;

  ponder_write_begin_array (&reply, "jobs");
  for (Listed *listed;
       n_listed < call->items->len && (listed = call->items->pdata[n_listed]) != NULL; n_listed++)
    {
      PonderEntry *entry = ponder_scheduler_find (call->service->scheduler, listed->id);
      g_autofree char *newer = entry != NULL ? ponder_entry_print (entry, FALSE) : NULL;
      ponder_write_json (&reply, NULL, newer != NULL ? newer : listed->json);
    }
  ponder_write_end (&reply);
  ponder_write_boolean (&reply, "more", n_listed < call->items->len);
  call->text = ponder_writer_finish (&reply);
  ponder_call_reply_text (call);
}

void
ponder_method_list (PonderCall *call)
{
  /* Before the reading, so that no change falls between the two. */
  if (ponder_call_flag (call, "watch", FALSE))
    ponder_connection_watch (call->connection, PONDER_EVERY_JOB);
  ponder_lane_run (call->service->reading, list_on_lane, on_listed, call);
}

/* The call's text is the file's path at first, and the page after. */
static void
page_on_lane (gpointer data)
{
  PonderCall *call = data;
  g_autofree char *path = g_steal_pointer (&call->text);
  g_autofree char *folder = g_path_get_dirname (path);
  gint64 from = ponder_call_count (call, "from", 0);
  gint64 count = ponder_call_count (call, "count", PONDER_PAGE_MAX_ITEMS);

  if (call->error == NULL && !g_file_test (folder, G_FILE_TEST_IS_DIR))
    ponder_fail (&call->error, PONDER_ERROR_UNKNOWN_JOB, _ ("There is no job %s"),
                 ponder_number ((double) call->id).text);
  else if (g_str_has_suffix (path, PONDER_FILE_TEXT))
    call->text = ponder_text_page (path, from);
  else
    call->text = ponder_series_reader_page (call->service->series, path, from, count);
}

static void
read_page (PonderCall *call, const char *name)
{
  PonderEntry *entry = ponder_call_entry (call);
  g_autofree char *folder =
      ponder_store_folder (call->service->store, call->id, entry == NULL || entry->has_history);

  call->text = g_build_filename (folder, name, NULL);
  ponder_lane_run (call->service->reading, page_on_lane, ponder_call_reply_text, call);
}

void
ponder_method_metrics (PonderCall *call)
{
  read_page (call, PONDER_FILE_METRICS);
}

void
ponder_method_trace (PonderCall *call)
{
  read_page (call, PONDER_FILE_TRACE);
}

void
ponder_method_text (PonderCall *call)
{
  read_page (call, PONDER_FILE_TEXT);
}
