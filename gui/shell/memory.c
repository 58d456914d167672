#include "gui/shell/memory.h"

#include "common/base/files.h"
#include "common/base/machine.h"
#include "common/protocol/paths.h"
#include "config.h"

#define GROUP "workbench"

/* The schema is looked for with the program, since GLib knows only of some prefixes. */
void
ponder_remember_size (GtkWindow *window)
{
  g_autofree char *folder =
      ponder_find_data ("data/desktop", PONDER_DATA_FOLDER "/glib-2.0/schemas");
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, "org.ponder.Workbench", FALSE)
                     : NULL;

  if (schema == NULL)
    return;

  g_autoptr (GSettings) settings = g_settings_new_full (schema, NULL, NULL);
  GSettingsBindFlags flags =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;
  g_settings_bind (settings, "width", window, "default-width", flags);
  g_settings_bind (settings, "height", window, "default-height", flags);
  g_settings_bind (settings, "maximized", window, "maximized", flags);
}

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
