#include "gui/shell/memory.h"

#include "common/base/files.h"
#include "common/protocol/paths.h"

#define GROUP "workbench"

static char *
load (GKeyFile *keys)
{
  g_autofree char *folder = ponder_state_folder ();
  char *path = g_build_filename (folder, "workbench.ini", NULL);

  ponder_folder_make (folder, NULL);
  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  return path;
}

char *
ponder_recall (const char *key)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_free (load (keys));
  return g_key_file_get_string (keys, GROUP, key, NULL);
}

void
ponder_remember (const char *key, const char *value)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *path = load (keys);
  g_autofree char *before = g_key_file_get_string (keys, GROUP, key, NULL);

  if (g_strcmp0 (before, value) == 0)
    return;
  if (value != NULL)
    g_key_file_set_string (keys, GROUP, key, value);
  else
    g_key_file_remove_key (keys, GROUP, key, NULL);
  g_key_file_save_to_file (keys, path, NULL);
}
