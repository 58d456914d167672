#include "gui/pages/authors/models.h"

#include <glib/gstdio.h>

#include "common/base/files.h"

#define MAX_KEPT 8

static void
make_room (const char *folder)
{
  g_auto (GStrv) names = ponder_folder_list (folder, NULL);
  g_autofree char *oldest = NULL;
  time_t earliest = 0;
  GStatBuf status;

  if (names == NULL || g_strv_length (names) <= MAX_KEPT)
    return;
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      if (g_stat (path, &status) != 0 || (oldest != NULL && status.st_mtime >= earliest))
        continue;
      earliest = status.st_mtime;
      g_free (oldest);
      oldest = g_steal_pointer (&path);
    }
  if (oldest != NULL)
    g_unlink (oldest);
}

char *
ponder_authors_place_model (JsonObject *params)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "ponder", "authors", NULL);
  g_autofree char *json = ponder_json_print_object (params);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, json, -1);

  /* If this fails, the job says that it cannot write there. */
  ponder_folder_make (folder, NULL);
  make_room (folder);
  return g_strdup_printf ("%s/%s-%.10s.safetensors", folder,
                          ponder_json_string (params, "method", "model"), digest);
}
