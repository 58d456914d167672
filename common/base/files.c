#include "common/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40

gboolean
ponder_file_check_size (const char *path, gsize limit, GError **error)
{
  struct stat status;

  return stat (path, &status) != 0 || !S_ISREG (status.st_mode) || (gsize) status.st_size <= limit
         || ponder_fail (error, PONDER_ERROR_INPUT, _ ("%s is larger than the limit of %zu MiB"),
                         path, limit / PONDER_MIB);
}

GBytes *
ponder_file_read (const char *path, gsize limit, GError **error)
{
  g_autoptr (GError) cause = NULL;
  struct stat status;
  char *contents;
  gsize length;

  if (stat (path, &status) != 0)
    ponder_fail (error, PONDER_ERROR_INPUT, "%s: %s", path, g_strerror (errno));
  else if (S_ISDIR (status.st_mode))
    ponder_fail (error, PONDER_ERROR_INPUT, _ ("%s is a folder, and a file is needed"), path);
  else if (!S_ISREG (status.st_mode))
    ponder_fail (error, PONDER_ERROR_INPUT,
                 _ ("%s is not a regular file. To read a pipe, give “-” and use standard input"),
                 path);
  else if (!ponder_file_check_size (path, limit, error))
    return NULL;
  else if (!g_file_get_contents (path, &contents, &length, &cause))
    ponder_fail (error, PONDER_ERROR_INPUT, "%s", cause->message);
  else
    return g_bytes_new_take (contents, length);
  return NULL;
}

char *
ponder_file_follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      if (target == NULL)
        break;

      g_autofree char *folder = g_path_get_dirname (current);
      g_free (current);
      current =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return current;
}

/* Why the file at the end of `path` cannot be replaced, or NULL. */
static const char *
find_obstacle (const char *path, const char *target, int *mode)
{
  g_autofree char *folder = g_path_get_dirname (target);
  struct stat status;

  *mode = 0666;
  if (stat (path, &status) == 0)
    {
      *mode = (int) status.st_mode & 0777;
      if (!S_ISREG (status.st_mode) || ponder_path_is_descriptor (path))
        return _ ("it is not a regular file");
      if (access (path, W_OK) != 0)
        return g_strerror (errno);
    }
  else if (errno != ENOENT || ponder_path_is_descriptor (path))
    return g_strerror (errno);
  return access (folder, W_OK | X_OK) == 0 ? NULL : g_strerror (errno);
}

/* Permissions do not tell of a full disk, a quota, or a name that is too long. Gives an errno. */
static int
try_draft (const char *target)
{
  g_autofree char *draft = g_strconcat (target, ".XXXXXX", NULL);
  int descriptor = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0600);
  if (descriptor < 0)
    return errno;

  int failure = write (descriptor, "", 1) == 1 ? 0 : errno;
  close (descriptor);
  unlink (draft);
  return failure;
}

gboolean
ponder_file_check_writable (const char *path, GError **error)
{
  g_autofree char *target = ponder_file_follow_links (path);
  int mode;
  const char *obstacle = find_obstacle (path, target, &mode);
  int failure = obstacle == NULL ? try_draft (target) : 0;
  gboolean is_full = failure == ENOSPC || failure == EDQUOT || failure == EFBIG;

  return (obstacle == NULL && failure == 0)
         || ponder_fail (error, is_full ? PONDER_ERROR_SYSTEM : PONDER_ERROR_USAGE,
                         _ ("Cannot write %s: %s"), path,
                         obstacle != NULL ? obstacle : g_strerror (failure));
}

gboolean
ponder_file_write (const char *path, const char *contents, gsize length,
                   PonderDurability durability, GError **error)
{
  g_autofree char *target = ponder_file_follow_links (path);
  g_autoptr (GError) cause = NULL;
  int mode;
  const char *obstacle = find_obstacle (path, target, &mode);
  GFileSetContentsFlags flags =
      G_FILE_SET_CONTENTS_CONSISTENT
      | (durability == PONDER_WRITE_DURABLE ? G_FILE_SET_CONTENTS_DURABLE
                                            : G_FILE_SET_CONTENTS_ONLY_EXISTING);

  if (obstacle == NULL
      && g_file_set_contents_full (target, contents, (gssize) length, flags, mode, &cause))
    return TRUE;
  return ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("Cannot write %s: %s"), path,
                      obstacle != NULL ? obstacle : cause->message);
}

gboolean
ponder_path_is_descriptor (const char *path)
{
  return g_str_has_prefix (path, "/dev/std") || g_str_has_prefix (path, "/dev/fd/")
         || g_str_has_prefix (path, "/proc/self/");
}

gboolean
ponder_file_is_same (const char *path, const char *other)
{
  struct stat first, second;

  return stat (path, &first) == 0 && stat (other, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

gboolean
ponder_folder_make (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0700) == 0 || ponder_fail_errno (error, path);
}

static void
sync_folder (const char *path, int (*flush) (int descriptor))
{
  int descriptor = open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor >= 0)
    {
      flush (descriptor);
      close (descriptor);
    }
}

void
ponder_folder_sync (const char *path)
{
  sync_folder (path, fsync);
}

void
ponder_folder_sync_all (const char *path)
{
  sync_folder (path, syncfs);
}

static int
compare_names (gconstpointer first, gconstpointer second)
{
  return strcmp (*(char *const *) first, *(char *const *) second);
}

GStrv
ponder_folder_list (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GDir) folder = g_dir_open (path, 0, &cause);
  if (folder == NULL)
    {
      ponder_fail (error, PONDER_ERROR_INPUT, "%s", cause->message);
      return NULL;
    }

  GPtrArray *names = g_ptr_array_new ();
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);
      if (name[0] != '.' && g_file_test (child, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add (names, g_strdup (name));
    }
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  if (remove (path) == 0)
    return 0;
  if (errno != EACCES || walk->level == 0)
    return -1;

  /* A folder that was made read-only is to go as well. */
  g_autofree char *folder = g_path_get_dirname (path);
  return chmod (folder, 0700) == 0 ? remove (path) : -1;
}

gboolean
ponder_folder_remove (const char *path, GError **error)
{
  return nftw (path, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT
         || ponder_fail_errno (error, path);
}
