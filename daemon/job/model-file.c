/* A model as a safetensors file: the header's length in 8 bytes, the header, and the tensors. */
#include "daemon/job/model-private.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/numbers.h"
#include "common/base/words.h"
#include "common/protocol/library.h"
#include "daemon/job/pieces.h"
#include "daemon/job/verified.h"

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

#define FORMAT 1

/* Of the first tensor. The format asks for 8; a cache line suits tables. */
#define ALIGNMENT 64

static const struct
{
  const char *name;
  gsize size;
} types[] = {
  [PONDER_TENSOR_U8] = { "U8", 1 },   [PONDER_TENSOR_I8] = { "I8", 1 },
  [PONDER_TENSOR_U16] = { "U16", 2 }, [PONDER_TENSOR_I16] = { "I16", 2 },
  [PONDER_TENSOR_U32] = { "U32", 4 }, [PONDER_TENSOR_I32] = { "I32", 4 },
  [PONDER_TENSOR_F32] = { "F32", 4 }, [PONDER_TENSOR_U64] = { "U64", 8 },
  [PONDER_TENSOR_I64] = { "I64", 8 }, [PONDER_TENSOR_F64] = { "F64", 8 },
};

static void
describe_tensor (PonderWriter *header, const PonderModelEntry *entry, gsize start, gsize end)
{
  ponder_write_begin_object (header, entry->name);
  ponder_write_string (header, "dtype", types[entry->tensor.type].name);
  ponder_write_begin_array (header, "shape");
  for (guint i = 0; i < entry->tensor.rank; i++)
    ponder_write_integer (header, NULL, (gint64) entry->tensor.shape[i]);
  ponder_write_end (header);
  ponder_write_begin_array (header, "data_offsets");
  ponder_write_integer (header, NULL, (gint64) start);
  ponder_write_integer (header, NULL, (gint64) end);
  ponder_write_end (header);
  ponder_write_end (header);
}

/* Gives the header, and sets `tensors` to their bytes in the file's order. No gaps are allowed, so
 * the widest types go first, which leaves every tensor aligned. */
static char *
lay_out (const PonderModel *self, PonderPiece *tensors)
{
  g_autoptr (JsonObject) settings = ponder_json_copy (self->settings);
  PonderWriter header = ponder_writer_new_object ();
  gsize offset = 0;

  json_object_remove_member (settings, "checksum");
  json_object_remove_member (settings, "ponder");
  ponder_write_begin_object (&header, "__metadata__");
  ponder_write_string (&header, "checksum", PONDER_BLANK_CHECKSUM);
  ponder_write_string (&header, "ponder", G_STRINGIFY (FORMAT));
  ponder_write_members (&header, settings);
  ponder_write_end (&header);
  for (gsize size = 8; size > 0; size /= 2)
    for (guint i = 0; i < self->entries->len; i++)
      {
        const PonderModelEntry *entry = &g_array_index (self->entries, PonderModelEntry, i);
        if (types[entry->tensor.type].size != size)
          continue;
        describe_tensor (&header, entry, offset, offset + entry->count * size);
        *tensors++ = (PonderPiece){ entry->tensor.data, entry->count * size };
        offset += entry->count * size;
      }

  g_autofree char *json = ponder_writer_finish (&header);
  int padding = (int) (-(sizeof (guint64) + strlen (json)) % ALIGNMENT);
  return g_strdup_printf ("%s%*s", json, padding, "");
}

static gboolean
replace_file (const char *path, const PonderPiece *pieces, guint n_pieces)
{
  g_autofree char *target = ponder_file_follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_build_filename (folder, ".ponder-model-XXXXXX", NULL);
  struct stat old;
  int mode = stat (target, &old) == 0 ? (int) old.st_mode & 0777 : 0666;

  return ponder_pieces_write (pieces, n_pieces, g_mkstemp_full (draft, O_RDWR | O_CLOEXEC, mode),
                              draft, target);
}

gboolean
ponder_model_save (const PonderModel *self, const char *path, GError **error)
{
  guint n_pieces = 2 + self->entries->len;
  g_autofree PonderPiece *pieces = g_new (PonderPiece, n_pieces);
  g_autofree char *header = lay_out (self, pieces + 2);
  guint64 header_size = strlen (header);
  g_autoptr (GError) obstacle = NULL;
  struct stat status;

  /* It could be written when the job began, so the user is not to blame. */
  if (!ponder_file_check_writable (path, &obstacle))
    return ponder_fail (error, PONDER_ERROR_SYSTEM, "%s", obstacle->message);
  pieces[0] = (PonderPiece){ &header_size, sizeof header_size };
  pieces[1] = (PonderPiece){ header, header_size };

  g_autofree char *checksum = ponder_pieces_checksum (pieces, n_pieces);
  memcpy (strstr (header, PONDER_BLANK_CHECKSUM), checksum, PONDER_CHECKSUM_LENGTH);
  if (!replace_file (path, pieces, n_pieces))
    return ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("Cannot write %s: %s"), path,
                        g_strerror (errno));
  if (stat (path, &status) == 0)
    ponder_verified_note (&status, checksum);
  return TRUE;
}

static gboolean
map_file (PonderModel *self, struct stat *status, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int descriptor = open (self->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

  if (descriptor < 0)
    return ponder_fail (error, PONDER_ERROR_INPUT, "%s: %s", self->path, g_strerror (errno));
  if (fstat (descriptor, status) == 0 && S_ISREG (status->st_mode))
    self->file = g_mapped_file_new_from_fd (descriptor, FALSE, &cause);
  close (descriptor);
  return self->file != NULL
         || ponder_fail (error, PONDER_ERROR_INPUT, "%s: %s", self->path,
                         cause != NULL ? cause->message : _ ("it is not a regular file"));
}

static gboolean
is_intact (const PonderModel *self, const struct stat *status, gsize start)
{
  const char *checksum = ponder_json_string (self->settings, "checksum", "");
  PonderPiece file = { g_mapped_file_get_contents (self->file),
                       g_mapped_file_get_length (self->file) };

  if (ponder_verified_recall (status, checksum))
    return TRUE;
  if (!ponder_piece_is_intact (file, start, checksum))
    return FALSE;
  ponder_verified_note (status, checksum);
  return TRUE;
}

static gboolean
read_size (JsonArray *array, guint index, gsize *size)
{
  double value;

  if (index >= ponder_json_length (array)
      || !ponder_node_number (json_array_get_element (array, index), &value) || value < 0
      || value > 0x1p53)
    return FALSE;
  *size = (gsize) value;
  return TRUE;
}

static gboolean
read_tensor (PonderModel *self, const char *name, JsonObject *description, gsize start)
{
  JsonArray *shape = ponder_json_array (description, "shape");
  JsonArray *offsets = ponder_json_array (description, "data_offsets");
  PonderTensor tensor = { .rank = ponder_json_length (shape) };
  gsize first, last;

  while (!g_str_equal (types[tensor.type].name, ponder_json_string (description, "dtype", "")))
    if (++tensor.type == G_N_ELEMENTS (types))
      return FALSE;

  gsize length = types[tensor.type].size;
  for (guint i = 0; i < tensor.rank; i++)
    if (i == PONDER_TENSOR_MAX_RANK || !read_size (shape, i, &tensor.shape[i])
        || !g_size_checked_mul (&length, length, tensor.shape[i]))
      return FALSE;
  if (!read_size (offsets, 0, &first) || !read_size (offsets, 1, &last) || last < first
      || last - first != length || start + last > g_mapped_file_get_length (self->file)
      || (start + first) % types[tensor.type].size != 0)
    return FALSE;

  tensor.data = g_mapped_file_get_contents (self->file) + start + first;
  ponder_model_add (self, name, tensor, NULL);
  return TRUE;
}

/* A newer format may have another checksum, so this comes before that is verified. */
static gboolean
check_kind (const PonderModel *self, const char *kind, guint version, GError **error)
{
  const char *its_kind = ponder_json_string (self->settings, "kind", "");
  g_autofree char *shown = ponder_excerpt (its_kind, -1);

  if (ponder_model_get_number (self, "ponder") > FORMAT
      || (g_str_equal (its_kind, kind) && ponder_model_get_number (self, "version") > version))
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("%s was written by a newer version of Ponder"), self->path);
  return g_str_equal (its_kind, kind)
         || ponder_fail (error, PONDER_ERROR_INPUT, _ ("%s is a model for “%s”, and not for “%s”"),
                         self->path, shown, kind);
}

static gboolean
read_file (PonderModel *self, const char *kind, guint version, GError **error)
{
  struct stat status;
  gsize start = 0;

  if (!map_file (self, &status, error))
    return FALSE;

  g_autoptr (JsonObject) header = ponder_model_header_read (self->file, &start);
  JsonObject *settings = ponder_json_object (header, "__metadata__");
  if (ponder_json_member (settings, "ponder") == NULL)
    return ponder_fail (error, PONDER_ERROR_INPUT,
                        _ ("%s is not a model of Ponder’s, or is damaged"), self->path);
  json_object_unref (self->settings);
  self->settings = json_object_ref (settings);
  if (!check_kind (self, kind, version, error))
    return FALSE;

  g_autoptr (GList) names = json_object_get_members (header);
  gboolean is_sound =
      ponder_model_get_number (self, "version") >= 1 && is_intact (self, &status, start);
  for (GList *name = names; is_sound && name != NULL; name = name->next)
    is_sound = g_str_equal (name->data, "__metadata__")
               || read_tensor (self, name->data, ponder_json_object (header, name->data), start);
  return is_sound || ponder_model_fail_damaged (self, error);
}

PonderModel *
ponder_model_open (const char *path, const char *kind, guint version, GError **error)
{
  g_autoptr (PonderModel) self = ponder_model_new (kind, version);

  self->path = g_strdup (path);
  return read_file (self, kind, version, error) ? g_steal_pointer (&self) : NULL;
}
