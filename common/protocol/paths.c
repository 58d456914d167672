#include "common/protocol/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/magic.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "common/base/files.h"

/* File systems that linux/magic.h does not name everywhere. */
#define CIFS_MAGIC 0xff534d42
#define SMB2_MAGIC 0xfe534d42
#define LUSTRE_MAGIC 0x0bd00bd0
#define GPFS_MAGIC 0x47504653
#define BEEGFS_MAGIC 0x19830326

/* Whether `path`, or the nearest folder above it that exists, is on a network file system. */
static gboolean
is_shared (const char *path)
{
  static const guint32 shared[] = { NFS_SUPER_MAGIC, SMB_SUPER_MAGIC,  AFS_SUPER_MAGIC,
                                    AFS_FS_MAGIC,    CEPH_SUPER_MAGIC, CIFS_MAGIC,
                                    SMB2_MAGIC,      LUSTRE_MAGIC,     GPFS_MAGIC,
                                    BEEGFS_MAGIC };
  g_autofree char *parent = g_path_get_dirname (path);
  struct statfs status;

  if (statfs (path, &status) != 0)
    return !g_str_equal (parent, path) && is_shared (parent);
  for (guint i = 0; i < G_N_ELEMENTS (shared); i++)
    if ((guint32) status.f_type == shared[i])
      return TRUE;
  return FALSE;
}

/* Machines that share a home each need a daemon, and so a folder, of their own. */
static char *
folder_under (const char *base)
{
  return g_build_filename (base, "ponder", is_shared (base) ? g_get_host_name () : NULL, NULL);
}

char *
ponder_socket_path (void)
{
  const char *chosen = g_getenv ("PONDER_SOCKET");

  if (chosen != NULL && *chosen != '\0')
    return g_canonicalize_filename (chosen, NULL);

  g_autofree char *folder = folder_under (g_get_user_runtime_dir ());
  return g_build_filename (folder, "socket", NULL);
}

char *
ponder_state_folder (void)
{
  return folder_under (g_get_user_state_dir ());
}

char *
ponder_lock_path (void)
{
  g_autofree char *folder = ponder_state_folder ();

  return g_build_filename (folder, "daemon.lock", NULL);
}

gboolean
ponder_lock_rouse_holder (int lock)
{
  struct flock holder = { .l_type = F_WRLCK };
  char its_socket[PATH_MAX] = "";

  /* A holder on another machine has no positive id. */
  return pread (lock, its_socket, sizeof its_socket - 1, 0) > 0
         && !g_file_test (its_socket, G_FILE_TEST_EXISTS) && fcntl (lock, F_GETLK, &holder) == 0
         && holder.l_type != F_UNLCK && holder.l_pid > 0 && kill (holder.l_pid, SIGHUP) == 0;
}

char *
ponder_library_folder (const char *module)
{
  return g_build_filename (g_get_user_data_dir (), "ponder", "models", module, NULL);
}

gboolean
ponder_socket_check_path (const char *path, GError **error)
{
  gsize limit = sizeof ((struct sockaddr_un){ 0 }).sun_path - 1;

  return strlen (path) <= limit
         || ponder_fail (error, PONDER_ERROR_SYSTEM,
                         _ ("The socket’s path is longer than %zu bytes: %s. Set PONDER_SOCKET to "
                            "a shorter one"),
                         limit, path);
}

static struct sockaddr_un
address_of (const char *path)
{
  struct sockaddr_un address = { .sun_family = AF_UNIX };

  g_strlcpy (address.sun_path, path, sizeof address.sun_path);
  return address;
}

static int
close_keeping_errno (int descriptor)
{
  int cause = errno;

  close (descriptor);
  errno = cause;
  return -1;
}

int
ponder_socket_connect (const char *path)
{
  struct sockaddr_un address = address_of (path);
  int descriptor = socket (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);

  if (descriptor < 0)
    return -1;

  /* A blocking connect waits for room in the backlog, where one that does not block gets EAGAIN. */
  if (TEMP_FAILURE_RETRY (connect (descriptor, (struct sockaddr *) &address, sizeof address)) != 0)
    return close_keeping_errno (descriptor);
  fcntl (descriptor, F_SETFL, O_NONBLOCK);
  return descriptor;
}

int
ponder_socket_listen (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  struct sockaddr_un address = address_of (path);
  struct stat status;

  if (!ponder_socket_check_path (path, error) || !ponder_folder_make (folder, error))
    return -1;
  if (lstat (path, &status) == 0 && S_ISSOCK (status.st_mode))
    unlink (path);

  int descriptor = socket (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  if (descriptor >= 0
      && (bind (descriptor, (struct sockaddr *) &address, sizeof address) != 0
          || chmod (path, 0600) != 0 || listen (descriptor, SOMAXCONN) != 0))
    descriptor = close_keeping_errno (descriptor);
  if (descriptor < 0)
    ponder_fail_errno (error, path);
  return descriptor;
}

gboolean
ponder_socket_peer_is_us (int descriptor)
{
  struct ucred peer;
  socklen_t size = sizeof peer;

  return getsockopt (descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0
         && peer.uid == geteuid ();
}
