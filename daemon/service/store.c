#include "daemon/service/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/protocol/folder.h"

/* The counter on disk runs this far ahead, so that most ids cost no write. Only a crash skips any.
 */
#define IDS_RESERVED 16

#define CHECKSUM_KEY "result_md5"
#define RESULT_START "\"result\":"
#define RESULT_END "}\n"

struct _PonderStore
{
  char *jobs, *scratch, *counter;
  gint64 next_id, first_unreserved;
};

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
    if (g_ascii_string_to_signed (name, 10, 1, (gint64) 1 << 53, &id, NULL))
      g_array_append_val (ids, id);
  g_array_sort (ids, compare_newest_first);
  return ids;
}

PonderStore *
ponder_store_open (const char *folder, GError **error)
{
  PonderStore *self = g_new0 (PonderStore, 1);
  g_autofree char *counted = NULL;

  self->jobs = g_build_filename (folder, "jobs", NULL);
  self->scratch = g_build_filename (folder, "scratch", NULL);
  self->counter = g_build_filename (folder, "next-id", NULL);
  ponder_folder_remove (self->scratch, NULL);

  g_autoptr (GArray) ids = ponder_store_list (self);
  self->next_id = ids->len > 0 ? g_array_index (ids, gint64, 0) + 1 : 1;
  if (g_file_get_contents (self->counter, &counted, NULL, NULL))
    self->next_id = MAX (self->next_id, g_ascii_strtoll (counted, NULL, 10));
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

gint64
ponder_store_create (PonderStore *self, gboolean has_history, GError **error)
{
  if (self->next_id == self->first_unreserved
      && !reserve_ids (self, self->next_id + IDS_RESERVED, error))
    return 0;

  gint64 id = self->next_id++;
  g_autofree char *folder = ponder_store_folder (self, id, has_history);
  if (!ponder_folder_make (folder, error) || (has_history && !mark_live (self, id, error)))
    return 0;
  if (has_history)
    ponder_folder_sync (self->jobs);
  return id;
}

char *
ponder_store_read_result (PonderStore *self, gint64 id)
{
  char *result = NULL;
  JsonObject *record = ponder_store_read (self, id, &result, NULL);

  g_clear_pointer (&record, json_object_unref);
  return result;
}

gboolean
ponder_store_write (PonderStore *self, gint64 id, const char *record, const char *result,
                    gboolean is_live, GError **error)
{
  g_autofree char *path = file_of (self, id, PONDER_FILE_RECORD);
  g_autofree char *marker = file_of (self, id, PONDER_FILE_LIVE);
  g_autofree char *earlier = result == NULL ? ponder_store_read_result (self, id) : NULL;
  const char *kept = result != NULL ? result : earlier != NULL ? earlier : "null";
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, kept, -1);
  g_autofree char *text =
      g_strdup_printf ("%.*s,\"" CHECKSUM_KEY "\":\"%s\",\n" RESULT_START "%s" RESULT_END,
                       (int) strlen (record) - 1, record, checksum, kept);

  if ((is_live && !mark_live (self, id, error))
      || !ponder_file_write (path, text, strlen (text), PONDER_WRITE_DURABLE, error))
    return FALSE;
  if (!is_live)
    unlink (marker);
  return TRUE;
}

static JsonObject *
read_first_line (FILE *stream)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;
  gssize length = getline (&line, &capacity, stream);

  if (length < 2)
    return NULL;
  if (line[length - 2] == ',')
    line[length - 2] = '}';
  return ponder_json_parse_object (line, length, NULL);
}

static char *
read_result (FILE *stream, const char *checksum)
{
  g_autofree char *line = NULL;
  size_t capacity = 0;

  if (getline (&line, &capacity, stream) <= 0 || !g_str_has_prefix (line, RESULT_START)
      || !g_str_has_suffix (line, RESULT_END))
    return NULL;

  g_autofree char *result =
      g_strndup (line + strlen (RESULT_START), strlen (line) - strlen (RESULT_START RESULT_END));
  g_autofree char *found = g_compute_checksum_for_string (G_CHECKSUM_MD5, result, -1);
  return g_str_equal (found, checksum) ? g_steal_pointer (&result) : NULL;
}

static gboolean
check_exists (PonderStore *self, gint64 id, GError **error)
{
  /* A folder with the marker and no record is still being submitted. */
  if (has_file (self, id, PONDER_FILE_RECORD)
      || (has_file (self, id, ".") && !has_file (self, id, PONDER_FILE_LIVE)))
    return TRUE;
  return ponder_fail (error, PONDER_ERROR_UNKNOWN_JOB, _ ("There is no job %s"),
                      ponder_number ((double) id).text);
}

JsonObject *
ponder_store_read (PonderStore *self, gint64 id, char **result, GError **error)
{
  g_autofree char *path = file_of (self, id, PONDER_FILE_RECORD);
  g_autoptr (JsonObject) record = NULL;
  FILE *stream = fopen (path, "re");

  if (stream == NULL && !check_exists (self, id, error))
    return NULL;
  if (stream != NULL)
    {
      record = read_first_line (stream);
      if (result != NULL)
        *result = read_result (stream, ponder_json_string (record, CHECKSUM_KEY, ""));
      (void) fclose (stream);
    }

  if (ponder_json_integer (record, "format", 0) > PONDER_RECORD_FORMAT)
    ponder_fail (error, PONDER_ERROR_SYSTEM,
                 _ ("Job %s was stored by a newer version of Ponder: %s"),
                 ponder_number ((double) id).text, path);
  else if (ponder_record_id (record) != id || ponder_json_object (record, "params") == NULL
           || (result != NULL && *result == NULL))
    ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("The record of job %s is damaged: %s"),
                 ponder_number ((double) id).text, path);
  else
    {
      json_object_remove_member (record, CHECKSUM_KEY);
      return g_steal_pointer (&record);
    }
  if (result != NULL)
    g_clear_pointer (result, g_free);
  return NULL;
}

gboolean
ponder_store_remove (PonderStore *self, gint64 id, GError **error)
{
  g_autofree char *folder = ponder_store_folder (self, id, TRUE);

  return check_exists (self, id, error) && ponder_folder_remove (folder, error);
}

GPtrArray *
ponder_store_recover (PonderStore *self)
{
  GPtrArray *queued = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autoptr (GArray) ids = ponder_store_list (self);

  for (guint i = ids->len; i-- > 0;)
    {
      gint64 id = g_array_index (ids, gint64, i);
      if (!has_file (self, id, PONDER_FILE_LIVE))
        continue;

      g_autofree char *folder = ponder_store_folder (self, id, TRUE);
      g_autoptr (JsonObject) record = ponder_store_read (self, id, NULL, NULL);
      if (!has_file (self, id, PONDER_FILE_RECORD))
        ponder_folder_remove (folder, NULL); /* its id was never handed out */
      else if (ponder_record_state (record) == PONDER_STATE_QUEUED)
        g_ptr_array_add (queued, g_steal_pointer (&record));
      else if (ponder_state_is_live (ponder_record_state (record)))
        {
          ponder_record_set_state (record, PONDER_STATE_INTERRUPTED);
          g_autofree char *json = ponder_json_print_object (record);
          ponder_store_write (self, id, json, NULL, FALSE, NULL);
        }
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
