#include <glib/gstdio.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/protocol/library.h"
#include "common/protocol/paths.h"
#include "daemon/job/model.h"

static const guint8 bytes[] = { 1, 2, 3 };
static const float floats[] = { 0.5F, -1, 2, 3, 4, 1e-9F };
static const guint64 words[] = { G_MAXUINT64 };

static char *
make_path (const char *name)
{
  g_assert_true (ponder_folder_make (g_get_user_data_dir (), NULL));
  return g_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
save (const char *path, guint version, const char *score)
{
  g_autoptr (PonderModel) model = ponder_model_new ("toy", version);

  ponder_model_set (model, "score", score);
  ponder_model_add (model, "bytes", (PonderTensor){ PONDER_TENSOR_U8, bytes, 1, { 3 } }, NULL);
  ponder_model_add (model, "floats", (PonderTensor){ PONDER_TENSOR_F32, floats, 2, { 2, 3 } },
                    NULL);
  ponder_model_add (model, "none", (PonderTensor){ PONDER_TENSOR_I16, NULL, 1, { 0 } }, NULL);
  ponder_model_add (model, "words", (PonderTensor){ PONDER_TENSOR_U64, words }, NULL);
  g_assert_true (ponder_model_save (model, path, NULL));
}

static void
assert_refused (const char *path, const char *kind, guint version, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ponder_model_open (path, kind, version, &error));
  g_assert_error (error, PONDER_ERROR, PONDER_ERROR_INPUT);
  g_assert_nonnull (strstr (error->message, path));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_round_trip (void)
{
  g_autofree char *path = make_path ("model");

  save (path, 2, "1.5");

  g_autoptr (PonderModel) model = ponder_model_open (path, "toy", 3, NULL);
  const guint64 *read = ponder_model_data (model, "words", PONDER_TENSOR_U64, 1);
  g_assert_cmpuint (ponder_model_version (model), ==, 2);
  g_assert_cmpfloat (ponder_model_get_number (model, "score"), ==, 1.5);
  g_assert_cmpmem (ponder_model_data (model, "bytes", PONDER_TENSOR_U8, 3), 3, bytes, 3);
  g_assert_cmpmem (ponder_model_data (model, "floats", PONDER_TENSOR_F32, 6), sizeof floats, floats,
                   sizeof floats);
  g_assert_cmpuint (*read, ==, G_MAXUINT64);
  g_assert_cmpuint (GPOINTER_TO_SIZE (read) % 64, ==, 0);
  g_assert_null (ponder_model_data (model, "floats", PONDER_TENSOR_F32, 5));
  g_assert_null (ponder_model_data (model, "floats", PONDER_TENSOR_U32, 6));
  assert_refused (path, "toy", 1, "newer");
  assert_refused (path, "other", 2, "“toy”");
  assert_refused (g_get_user_data_dir (), "toy", 2, "regular");
}

static void
assert_bytes_refused (const char *contents, gsize length)
{
  g_autofree char *path = make_path ("broken");

  g_assert_true (ponder_file_write (path, contents, length, PONDER_WRITE_PLAIN, NULL));
  assert_refused (path, "toy", 1, "");
  g_unlink (path);
}

static void
test_every_byte_is_guarded (void)
{
  g_autofree char *path = make_path ("model");
  g_autofree char *whole = NULL;
  gsize length;

  save (path, 1, "1");
  g_assert_true (g_file_get_contents (path, &whole, &length, NULL));
  for (gsize i = 0; i < length; i++)
    {
      assert_bytes_refused (whole, i);
      whole[i] ^= 1;
      assert_bytes_refused (whole, length);
      whole[i] ^= 1;
    }
}

/* Saving notes the file as verified, and an edit in place of the same size must undo that. */
static void
test_a_change_is_verified_again (void)
{
  g_autofree char *path = make_path ("model");

  save (path, 1, "1");
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);

  FILE *stream = fopen (path, "r+e");
  g_assert_true (fseek (stream, -1, SEEK_END) == 0 && fputc (9, stream) == 9
                 && fclose (stream) == 0);
  assert_refused (path, "toy", 1, "damaged");
}

static void
test_saving_renames (void)
{
  g_autofree char *path = make_path ("model"), *link = make_path ("link");
  GStatBuf before, after;

  g_assert_cmpint (symlink ("model", link), ==, 0);
  save (link, 1, "1");
  g_assert_true (g_chmod (path, 0600) == 0 && g_stat (path, &before) == 0);

  g_autoptr (PonderModel) old = ponder_model_open (link, "toy", 1, NULL);
  g_autoptr (PonderModel) empty = ponder_model_new ("toy", 1);
  g_assert_true (ponder_model_save (empty, link, NULL));
  g_assert_cmpmem (ponder_model_data (old, "bytes", PONDER_TENSOR_U8, 3), 3, bytes, 3);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK) && g_stat (path, &after) == 0);
  g_assert_cmpuint (after.st_ino, !=, before.st_ino);
  g_assert_cmpuint (after.st_mode, ==, before.st_mode);
}

static void
assert_listed (const char *key, const char *value, const char *expected)
{
  g_autoptr (GPtrArray) entries = ponder_library_list ("toy", key, value);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const PonderLibraryEntry *entry = entries->pdata[i];
      g_string_append_printf (names, "%s%s ", entry->name, entry->settings == NULL ? "!" : "");
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_the_library_is_listed_by_score (void)
{
  static const char *const scores[] = { "9", "10", "-3", "none", "9", "99" };
  g_autofree char *folder = ponder_library_folder ("toy");

  assert_listed (NULL, NULL, "");
  g_assert_true (ponder_folder_make (folder, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%c" PONDER_MODEL_EXTENSION, folder, 'a' + i);
      GStatBuf status;
      save (path, 1 + i % 2, scores[i]);
      if (i == 5)
        g_assert_true (g_stat (path, &status) == 0 && truncate (path, status.st_size - 1) == 0);
    }
  assert_listed (NULL, NULL, "b e a c d f! ");
  assert_listed ("version", "1", "e a c f! ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/model/round-trip", test_round_trip);
  g_test_add_func ("/model/every-byte-is-guarded", test_every_byte_is_guarded);
  g_test_add_func ("/model/a-change-is-verified-again", test_a_change_is_verified_again);
  g_test_add_func ("/model/saving-renames", test_saving_renames);
  g_test_add_func ("/model/library", test_the_library_is_listed_by_score);
  return g_test_run ();
}
