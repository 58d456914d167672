#include "common/protocol/library.h"

#include <math.h>

#include "common/base/files.h"
#include "common/protocol/paths.h"

#define MAX_HEADER_SIZE (16 * PONDER_MIB)

JsonObject *
ponder_model_header_read (GMappedFile *file, gsize *start)
{
  gsize length = g_mapped_file_get_length (file);
  guint64 size;

  if (length < sizeof size)
    return NULL;
  memcpy (&size, g_mapped_file_get_contents (file), sizeof size);
  if (size > MIN (length - sizeof size, MAX_HEADER_SIZE))
    return NULL;
  *start = sizeof size + size;
  return ponder_json_parse_object (g_mapped_file_get_contents (file) + sizeof size, (gssize) size,
                                   NULL);
}

/* The bytes of all tensors, by the header. */
static double
promised_size (JsonObject *header)
{
  g_autoptr (GList) names = json_object_get_members (header);
  g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (double));
  double size = 0;

  for (GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *pair = ponder_json_member (ponder_json_object (header, name->data), "data_offsets");
      if (pair != NULL)
        ponder_json_flatten (pair, offsets);
    }
  for (guint i = 0; i < offsets->len; i++)
    size = fmax (size, g_array_index (offsets, double, i));
  return size;
}

static JsonObject *
read_settings (const char *path, const char *kind)
{
  gsize start = 0;
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (JsonObject) header = file != NULL ? ponder_model_header_read (file, &start) : NULL;
  JsonObject *settings = ponder_json_object (header, "__metadata__");

  if (!g_str_equal (ponder_json_string (settings, "kind", ""), kind)
      || promised_size (header) != (double) (g_mapped_file_get_length (file) - start))
    return NULL;
  return json_object_ref (settings);
}

static PonderLibraryEntry *
entry_new (const char *folder, const char *file_name, const char *kind)
{
  PonderLibraryEntry *self = g_new (PonderLibraryEntry, 1);

  self->path = g_build_filename (folder, file_name, NULL);
  self->name = g_filename_display_name (file_name);
  if (g_str_has_suffix (self->name, PONDER_MODEL_EXTENSION))
    self->name[strlen (self->name) - strlen (PONDER_MODEL_EXTENSION)] = '\0';
  self->settings = read_settings (self->path, kind);
  if (!ponder_parse_number (ponder_json_string (self->settings, "score", ""), -1, &self->score))
    self->score = NAN;
  return self;
}

static void
entry_free (gpointer data)
{
  PonderLibraryEntry *self = data;

  g_clear_pointer (&self->settings, json_object_unref);
  g_free (self->name);
  g_free (self->path);
  g_free (self);
}

static double
merit (const PonderLibraryEntry *self)
{
  return self->settings == NULL ? -INFINITY : isnan (self->score) ? -G_MAXDOUBLE : self->score;
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const PonderLibraryEntry *one = *(PonderLibraryEntry *const *) first;
  const PonderLibraryEntry *other = *(PonderLibraryEntry *const *) second;

  if (merit (one) == merit (other))
    return strcmp (other->path, one->path);
  return merit (one) > merit (other) ? -1 : 1;
}

GPtrArray *
ponder_library_list (const char *kind, const char *key, const char *value)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);
  g_autofree char *folder = ponder_library_folder (kind);
  g_auto (GStrv) names = ponder_folder_list (folder, NULL);

  for (char **name = names; names != NULL && *name != NULL; name++)
    {
      PonderLibraryEntry *entry = entry_new (folder, *name, kind);
      if (key == NULL || entry->settings == NULL
          || g_strcmp0 (ponder_json_string (entry->settings, key, NULL), value) == 0)
        g_ptr_array_add (entries, entry);
      else
        entry_free (entry);
    }
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}
