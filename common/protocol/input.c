#include "common/protocol/input.h"

#include <errno.h>
#include <sys/stat.h>

#include "common/base/files.h"

const char *
ponder_input_title (JsonObject *input)
{
  return ponder_json_string (input, "path", ponder_json_string (input, "name", "input"));
}

char *
ponder_input_locate (JsonObject *input, const char *folder)
{
  const char *copy = ponder_json_string (input, "copy", NULL);

  if (copy != NULL && folder != NULL)
    return g_build_filename (folder, copy, NULL);
  return g_strdup (ponder_json_string (input, "path", NULL));
}

static gboolean
add_measures (const char *path, struct stat *status, gint64 *size, gint64 *modified, GError **error)
{
  if (stat (path, status) != 0)
    return ponder_fail (error, PONDER_ERROR_INPUT, "%s: %s", path, g_strerror (errno));
  *size += S_ISREG (status->st_mode) ? status->st_size : 0;
  *modified =
      MAX (*modified, status->st_mtim.tv_sec * G_USEC_PER_SEC + status->st_mtim.tv_nsec / 1000);
  return TRUE;
}

gboolean
ponder_input_measure (const char *path, gint64 *size, gint64 *modified, GError **error)
{
  struct stat status;

  *size = *modified = 0;
  if (!add_measures (path, &status, size, modified, error))
    return FALSE;
  if (!S_ISDIR (status.st_mode))
    return TRUE;

  g_auto (GStrv) names = ponder_folder_list (path, error);
  for (char **name = names; names != NULL && *name != NULL; name++)
    {
      g_autofree char *child = g_build_filename (path, *name, NULL);
      if (!add_measures (child, &status, size, modified, error))
        return FALSE;
    }
  return names != NULL;
}

gboolean
ponder_input_check_unchanged (JsonObject *input, GError **error)
{
  const char *path = ponder_json_string (input, "path", NULL);
  gint64 size, modified;

  if (path == NULL || ponder_json_member (input, "modified") == NULL)
    return TRUE;
  if (!ponder_input_measure (path, &size, &modified, error))
    return FALSE;
  if (size != ponder_json_integer (input, "size", -1)
      || modified != ponder_json_integer (input, "modified", -1))
    return ponder_fail (error, PONDER_ERROR_INPUT, _ ("%s has changed since the job was submitted"),
                        path);
  return TRUE;
}

PonderReader *
ponder_input_open (JsonObject *input, const char *folder, const char *encoding, GError **error)
{
  g_autofree char *path = ponder_input_locate (input, folder);

  if (path == NULL)
    return ponder_reader_new_for_text (ponder_input_title (input),
                                       ponder_json_string (input, "text", ""), error);

  g_autoptr (GBytes) contents = ponder_file_read (path, PONDER_INPUT_MAX_SIZE, error);
  if (contents == NULL)
    return NULL;
  return ponder_reader_new (ponder_input_title (input), contents,
                            ponder_json_member (input, "path") != NULL ? encoding : NULL, error);
}
