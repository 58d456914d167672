#include "daemon/service/staging.h"

#include "common/base/files.h"
#include "common/protocol/folder.h"
#include "common/protocol/input.h"

typedef struct
{
  const char *folder, *origin;
  PonderDurability durability;
  guint n_copies;
} Stage;

static gboolean
copy_file (const char *source, const char *target, PonderDurability durability, GError **error)
{
  g_autoptr (GBytes) contents = ponder_file_read (source, PONDER_INPUT_MAX_SIZE, error);

  return contents != NULL
         && ponder_file_write (target, g_bytes_get_data (contents, NULL),
                               g_bytes_get_size (contents), durability, error);
}

static gboolean
copy_folder (Stage *stage, const char *source, const char *target, GError **error)
{
  g_auto (GStrv) names = ponder_folder_list (source, error);
  gboolean copied = names != NULL && ponder_folder_make (target, error);

  for (char **name = names; copied && *name != NULL; name++)
    {
      g_autofree char *from = g_build_filename (source, *name, NULL);
      g_autofree char *to = g_build_filename (target, *name, NULL);
      copied = copy_file (from, to, PONDER_WRITE_PLAIN, error);
    }

  /* Once, and not for each of thousands of files. */
  if (copied && stage->durability == PONDER_WRITE_DURABLE)
    ponder_folder_sync_all (target);
  return copied;
}

static gboolean
make_copy (Stage *stage, const PonderOption *option, JsonObject *input, const char *source,
           GError **error)
{
  g_autofree char *copy = g_strdup_printf (PONDER_FILE_INPUTS "/%u", ++stage->n_copies);
  g_autofree char *copies = g_build_filename (stage->folder, PONDER_FILE_INPUTS, NULL);
  g_autofree char *target = g_build_filename (stage->folder, copy, NULL);
  const char *text = ponder_json_string (input, "text", "");

  json_object_set_string_member (input, "copy", copy);
  if (!ponder_folder_make (copies, error))
    return FALSE;
  if (source == NULL)
    return ponder_file_write (target, text, strlen (text), stage->durability, error);
  if ((option->flags & PONDER_OPTION_FOLDER) && g_file_test (source, G_FILE_TEST_IS_DIR))
    return copy_folder (stage, source, target, error);
  return copy_file (source, target, stage->durability, error);
}

static gboolean
stage_fresh (Stage *stage, const PonderOption *option, JsonObject *input, GError **error)
{
  const char *path = ponder_json_string (input, "path", NULL);
  gint64 size = 0, modified;

  /* These are ours to set, whatever was sent. */
  json_object_remove_member (input, "copy");
  json_object_remove_member (input, "size");
  json_object_remove_member (input, "modified");
  if (path == NULL && ponder_json_string (input, "text", NULL) == NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("An input needs a “path” or a “text”"));
  if (path != NULL && !ponder_input_measure (path, &size, &modified, error))
    return FALSE;
  if (path == NULL
      || (size <= (gint64) PONDER_INPUT_MAX_COPIED && !(option->flags & PONDER_OPTION_IN_PLACE)))
    return make_copy (stage, option, input, path, error);

  json_object_set_int_member (input, "size", size);
  json_object_set_int_member (input, "modified", modified);
  return TRUE;
}

static gboolean
stage_again (Stage *stage, const PonderOption *option, JsonObject *input, GError **error)
{
  g_autofree char *source = ponder_input_locate (input, stage->origin);

  return ponder_json_member (input, "copy") == NULL
         || make_copy (stage, option, input, source, error);
}

gboolean
ponder_staging_copy_inputs (PonderRequest *request, const char *folder, const char *origin,
                            gboolean is_durable, GError **error)
{
  Stage stage = { folder, origin, is_durable ? PONDER_WRITE_DURABLE : PONDER_WRITE_PLAIN, 0 };
  const PonderOption *option;

  for (guint i = 0; (option = ponder_action_option (request->action, i)) != NULL; i++)
    {
      g_autoptr (GPtrArray) inputs = option->type == PONDER_OPTION_INPUT
                                         ? ponder_params_inputs (request->params, option->name)
                                         : NULL;
      for (guint k = 0; inputs != NULL && k < inputs->len; k++)
        {
          if (!(origin != NULL ? stage_again : stage_fresh) (&stage, option, inputs->pdata[k],
                                                             error))
            return FALSE;
          json_object_remove_member (inputs->pdata[k], "text");
        }
    }
  return TRUE;
}
