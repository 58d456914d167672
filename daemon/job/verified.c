#include "daemon/job/verified.h"

#include <stdint.h>

#include "common/base/files.h"
#include "common/base/random.h"

/* Files share this many notes, so the folder never needs clearing. */
#define N_NOTES 1024

static char *
locate_note (const struct stat *status)
{
  return g_strdup_printf ("%s/ponder/verified/%u", g_get_user_cache_dir (),
                          (guint) (ponder_mix (status->st_ino) % N_NOTES));
}

/* The time of the last change of status is there because no program can set it back. */
static char *
word_note (const struct stat *status, const char *checksum)
{
  return g_strdup_printf ("1 %ju %ju %jd %jd.%09ld %jd.%09ld %s\n", (uintmax_t) status->st_dev,
                          (uintmax_t) status->st_ino, (intmax_t) status->st_size,
                          (intmax_t) status->st_mtim.tv_sec, status->st_mtim.tv_nsec,
                          (intmax_t) status->st_ctim.tv_sec, status->st_ctim.tv_nsec, checksum);
}

gboolean
ponder_verified_recall (const struct stat *status, const char *checksum)
{
  g_autofree char *path = locate_note (status);
  g_autofree char *expected = word_note (status, checksum);
  g_autofree char *note = NULL;

  return g_file_get_contents (path, &note, NULL, NULL) && g_str_equal (note, expected);
}

void
ponder_verified_note (const struct stat *status, const char *checksum)
{
  g_autofree char *path = locate_note (status);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *note = word_note (status, checksum);

  if (ponder_folder_make (folder, NULL))
    ponder_file_write (path, note, strlen (note), PONDER_WRITE_PLAIN, NULL);
}
