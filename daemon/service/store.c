#include "daemon/service/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/protocol/folder.h"
#include "daemon/service/record-file.h"

/* The counter on disk runs this far ahead, so that most ids cost no write. Only a crash skips any.
 */
#define IDS_RESERVED 16

#define LARGEST_ID ((gint64) 1 << 53)

struct _PonderStore
{
  char *jobs, *scratch, *counter;
  gint64 next_id, first_unreserved;

  /* The ids of the jobs that this daemon has in hand: from before their folders or their live
   * records are written, until after their last ones were tried. */
  GHashTable *held;
  GMutex holding;
};

/* Gives whether it was held before. */
static gboolean
set_held (PonderStore *self, gint64 id, gboolean is_held)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->holding);

  return is_held ? !g_hash_table_add (self->held, g_memdup2 (&id, sizeof id))
                 : g_hash_table_remove (self->held, &id);
}

char *
ponder_store_folder (PonderStore *self, gint64 id, gboolean has_history)
{
  return g_strdup_printf ("%s/%" G_GINT64_FORMAT, has_history ? self->jobs : self->scratch, id);
}

static char *
file_of (PonderStore *self, gint64 id, const char *name)
{
  g_autofree char *folder = ponder_store_folder (self, id, TRUE);

  return g_build_filename (folder, name, NULL);
}

static gboolean
has_file (PonderStore *self, gint64 id, const char *name)
{
  g_autofree char *path = file_of (self, id, name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static int
compare_newest_first (gconstpointer first, gconstpointer second)
{
  return (*(const gint64 *) first < *(const gint64 *) second)
         - (*(const gint64 *) first > *(const gint64 *) second);
}

GArray *
ponder_store_list (PonderStore *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->jobs, 0, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 id;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_ascii_string_to_signed (name, 10, 1, LARGEST_ID, &id, NULL))
      g_array_append_val (ids, id);
  g_array_sort (ids, compare_newest_first);
  return ids;
}

PonderStore *
ponder_store_open (const char *folder, GError **error)
{
  PonderStore *self = g_new0 (PonderStore, 1);
  g_autofree char *counted = NULL;
  gint64 next_id;

  g_mutex_init (&self->holding);
  self->held = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->jobs = g_build_filename (folder, "jobs", NULL);
  self->scratch = g_build_filename (folder, "scratch", NULL);
  self->counter = g_build_filename (folder, "next-id", NULL);
  ponder_folder_remove (self->scratch, NULL);

  g_autoptr (GArray) ids = ponder_store_list (self);
  self->next_id = ids->len > 0 ? g_array_index (ids, gint64, 0) + 1 : 1;
  if (g_file_get_contents (self->counter, &counted, NULL, NULL)
      && g_ascii_string_to_signed (g_strchomp (counted), 10, 1, LARGEST_ID, &next_id, NULL))
    self->next_id = MAX (self->next_id, next_id);
  self->first_unreserved = self->next_id;
  if (ponder_folder_make (self->jobs, error))
    return self;
  ponder_store_close (self);
  return NULL;
}

static gboolean
reserve_ids (PonderStore *self, gint64 first_unreserved, GError **error)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT "\n", first_unreserved);

  if (!ponder_file_write (self->counter, text, strlen (text), PONDER_WRITE_DURABLE, error))
    return FALSE;
  self->first_unreserved = first_unreserved;
  return TRUE;
}

void
ponder_store_close (PonderStore *self)
{
  if (self->first_unreserved > self->next_id)
    reserve_ids (self, self->next_id, NULL);
  ponder_folder_remove (self->scratch, NULL);
  g_hash_table_unref (self->held);
  g_mutex_clear (&self->holding);
  g_free (self->jobs);
  g_free (self->scratch);
  g_free (self->counter);
  g_free (self);
}

static gboolean
mark_live (PonderStore *self, gint64 id, GError **error)
{
  g_autofree char *path = file_of (self, id, PONDER_FILE_LIVE);
  int descriptor = open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

  return (descriptor >= 0 && close (descriptor) == 0) || ponder_fail_errno (error, path);
}

/* Passes over any folder that came since the start, as from a backup. */
static gint64
take_id (PonderStore *self, GError **error)
{
  while (has_file (self, self->next_id, "."))
    self->next_id++;
  return self->next_id < self->first_unreserved
                 || (ponder_folder_make (self->jobs, error)
                     && reserve_ids (self, self->next_id + IDS_RESERVED, error))
             ? self->next_id++
             : 0;
}

gint64
ponder_store_create (PonderStore *self, gboolean has_history, GError **error)
{
  gint64 id = take_id (self, error);
  if (id == 0)
    return 0;

  g_autofree char *folder = ponder_store_folder (self, id, has_history);
  set_held (self, id, has_history);
  if (!ponder_folder_make (folder, error) || (has_history && !mark_live (self, id, error)))
    {
      ponder_store_abandon (self, id, has_history);
      return 0;
    }
  if (has_history)
    ponder_folder_sync (self->jobs);
  return id;
}

void
ponder_store_abandon (PonderStore *self, gint64 id, gboolean has_history)
{
  g_autofree char *folder = ponder_store_folder (self, id, has_history);

  ponder_folder_remove (folder, NULL);
  set_held (self, id, FALSE);
}

char *
ponder_store_read_result (PonderStore *self, gint64 id)
{
  char *result = NULL;
  JsonObject *record = ponder_store_read (self, id, &result, NULL);

  g_clear_pointer (&record, json_object_unref);
  return result;
}

static void
unmark_live (PonderStore *self, gint64 id)
{
  g_autofree char *path = file_of (self, id, PONDER_FILE_LIVE);

  unlink (path);
}

gboolean
ponder_store_write (PonderStore *self, gint64 id, const char *record, const char *result,
                    gboolean is_live, GError **error)
{
  g_autofree char *path = file_of (self, id, PONDER_FILE_RECORD);
  g_autofree char *earlier = result == NULL ? ponder_store_read_result (self, id) : NULL;
  const char *kept = result != NULL ? result : earlier != NULL ? earlier : "null";
  g_autofree char *text = ponder_record_file_print (record, kept);
  gboolean was_held = set_held (self, id, TRUE);
  gboolean is_written =
      (!is_live || mark_live (self, id, error))
      && ponder_file_write (path, text, strlen (text), PONDER_WRITE_DURABLE, error);

  if (is_written && !is_live)
    unmark_live (self, id);
  set_held (self, id, is_live && (is_written || was_held));
  return is_written;
}

/* A record is replaced by a rename, so the stream and `is_held` are of one moment. Where there is
 * no such job, or none yet, `error` is set. */
static FILE *
open_record (PonderStore *self, gint64 id, gboolean *is_held, GError **error)
{
  g_autofree char *path = file_of (self, id, PONDER_FILE_RECORD);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->holding);
  FILE *stream = fopen (path, "re");
  gboolean is_absent = stream == NULL && (errno == ENOENT || errno == ENOTDIR);

  *is_held = g_hash_table_contains (self->held, &id);
  if (is_absent && (*is_held || !has_file (self, id, ".")))
    ponder_fail (error, PONDER_ERROR_UNKNOWN_JOB, _ ("There is no job %s"),
                 ponder_number ((double) id).text);
  else if (stream == NULL)
    ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("The record of job %s is damaged: %s: %s"),
                 ponder_number ((double) id).text, path, g_strerror (is_absent ? ENOENT : errno));
  return stream;
}

JsonObject *
ponder_store_read (PonderStore *self, gint64 id, char **result, GError **error)
{
  gboolean is_held, is_newer = FALSE;
  FILE *stream = open_record (self, id, &is_held, error);
  if (stream == NULL)
    return NULL;

  g_autofree char *path = file_of (self, id, PONDER_FILE_RECORD);
  g_autoptr (JsonObject) record = ponder_record_file_read (stream, result, &is_newer);
  (void) fclose (stream);
  if (record == NULL || ponder_record_id (record) != id)
    {
      ponder_fail (error, PONDER_ERROR_SYSTEM,
                   is_newer ? _ ("Job %s was stored by a newer version of Ponder: %s")
                            : _ ("The record of job %s is damaged: %s"),
                   ponder_number ((double) id).text, path);
      if (result != NULL)
        g_clear_pointer (result, g_free);
      return NULL;
    }

  /* Its end could not be written, or its folder was copied while it ran. */
  if (!is_held && ponder_state_is_live (ponder_record_state (record)))
    ponder_record_set_state (record, PONDER_STATE_INTERRUPTED);
  return g_steal_pointer (&record);
}

gboolean
ponder_store_remove (PonderStore *self, gint64 id, GError **error)
{
  g_autofree char *folder = ponder_store_folder (self, id, TRUE);
  g_autofree char *aside = ponder_store_folder (self, id, FALSE);

  /* Moved, it goes from the history at once, whenever we are killed. A full disk may forbid that.
   */
  gboolean is_moved = ponder_folder_make (self->scratch, NULL) && rename (folder, aside) == 0;
  return ponder_folder_remove (is_moved ? aside : folder, error);
}

/* A submission that was cut short has left no more than these, and its id was never handed out. */
static gboolean
is_half_submitted (PonderStore *self, gint64 id)
{
  g_autofree char *folder = ponder_store_folder (self, id, TRUE);
  g_auto (GStrv) names = ponder_folder_list (folder, NULL);

  for (char **name = names; names != NULL && *name != NULL; name++)
    if (!g_str_equal (*name, PONDER_FILE_LIVE) && !g_str_has_prefix (*name, PONDER_FILE_RECORD "."))
      return FALSE;
  return names != NULL;
}

/* Gives the record if the job is still queued. */
static JsonObject *
recover_job (PonderStore *self, gint64 id)
{
  set_held (self, id, TRUE);

  g_autoptr (JsonObject) record = ponder_store_read (self, id, NULL, NULL);
  if (ponder_record_state (record) == PONDER_STATE_QUEUED)
    return g_steal_pointer (&record);
  if (ponder_state_is_live (ponder_record_state (record)))
    {
      ponder_record_set_state (record, PONDER_STATE_INTERRUPTED);
      g_autofree char *json = ponder_json_print_object (record);
      ponder_store_write (self, id, json, NULL, FALSE, NULL);
    }
  else if (record != NULL)
    unmark_live (self, id);
  else if (is_half_submitted (self, id))
    ponder_store_abandon (self, id, TRUE);
  set_held (self, id, FALSE);
  return NULL;
}

GPtrArray *
ponder_store_recover (PonderStore *self)
{
  GPtrArray *queued = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autoptr (GArray) ids = ponder_store_list (self);

  for (guint i = ids->len; i-- > 0;)
    {
      gint64 id = g_array_index (ids, gint64, i);
      g_autofree char *folder = ponder_store_folder (self, id, TRUE);
      JsonObject *record = NULL;

      /* The newest may be empty, if a submission was cut short before its marker. */
      if (has_file (self, id, PONDER_FILE_LIVE) && (record = recover_job (self, id)) != NULL)
        g_ptr_array_add (queued, record);
      else if (i == 0)
        rmdir (folder);
    }
  return queued;
}

char *
ponder_record_print (JsonObject *record, const char *folder, const char *result)
{
  PonderWriter writer = ponder_writer_new_object ();

  ponder_write_members (&writer, record);
  ponder_write_string (&writer, "folder", folder);
  ponder_write_json (&writer, "result", result);
  return ponder_writer_finish (&writer);
}
