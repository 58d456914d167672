#include "daemon/job/model-library.h"

#include "common/base/files.h"
#include "common/protocol/folder.h"
#include "common/protocol/library.h"
#include "common/protocol/paths.h"
#include "daemon/job/job-private.h"

/* A job's id would not do: machines that share a home share the library, and not the counter. */
static char *
make_name (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S");

  return g_strdup_printf ("%s-%06x" PONDER_MODEL_EXTENSION "\n", time, g_random_int () >> 8);
}

static char *
recall_name (PonderJob *job, GError **error)
{
  g_autofree char *note =
      job->folder != NULL ? g_build_filename (job->folder, PONDER_FILE_MODEL_NAME, NULL) : NULL;
  g_autofree char *name = NULL;

  if (note == NULL || !g_file_get_contents (note, &name, NULL, NULL))
    {
      name = make_name ();
      if (note != NULL
          && !ponder_file_write (note, name, strlen (name), PONDER_WRITE_DURABLE, error))
        return NULL;
    }
  return g_path_get_basename (g_strchomp (name));
}

gboolean
ponder_model_find_place (PonderJob *job, const char *kind, char **path, GError **error)
{
  *path = g_strdup (ponder_job_text (job, "output"));
  if (*path == NULL && job->is_scratch)
    {
      ponder_job_warn (job, _ ("With --no-history and no --output, the model is not kept"));
      return TRUE;
    }
  if (*path == NULL)
    {
      g_autofree char *folder = ponder_library_folder (kind);
      g_autofree char *name = recall_name (job, error);
      if (name == NULL || !ponder_folder_make (folder, error))
        return FALSE;
      *path = g_build_filename (folder, name, NULL);
    }
  return ponder_file_check_writable (*path, error);
}

PonderModel *
ponder_model_open_best (PonderJob *job, const char *kind, guint version, const char *key,
                        const char *value)
{
  g_autoptr (GPtrArray) entries = ponder_library_list (kind, key, value);
  PonderModel *best = NULL;

  /* A file with no settings may have been the best, so it is named even when one is found. */
  for (guint i = 0; i < entries->len; i++)
    {
      const PonderLibraryEntry *entry = entries->pdata[i];
      g_autoptr (GError) error = NULL;
      if (best != NULL && entry->settings != NULL)
        continue;

      g_autoptr (PonderModel) model = ponder_model_open (entry->path, kind, version, &error);
      if (model == NULL)
        ponder_job_warn (job, _ ("Passing over a file in the library. %s"), error->message);
      else if (entry->settings != NULL)
        best = g_steal_pointer (&model);
    }
  return best;
}
