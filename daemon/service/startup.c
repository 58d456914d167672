#include "daemon/service/startup.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/protocol/paths.h"

/* A daemon that is stopping may be waiting for a large checkpoint to be written. */
#define LOCK_PATIENCE (60 * G_TIME_SPAN_SECOND)
#define LOCK_INTERVAL (10 * G_TIME_SPAN_MILLISECOND)

gboolean
ponder_startup_prepare (gboolean in_background, GError **error)
{
  struct rlimit descriptors;

  (void) signal (SIGHUP, SIG_IGN);
  (void) signal (SIGPIPE, SIG_IGN);
  (void) signal (SIGXFSZ, SIG_IGN);
  (void) signal (SIGCHLD, SIG_DFL);

  /* A fixed threshold gives the memory of each large message back to the system. */
  mallopt (M_MMAP_THRESHOLD, 128 << 10);
  if (getrlimit (RLIMIT_NOFILE, &descriptors) == 0)
    setrlimit (RLIMIT_NOFILE, &(struct rlimit){ descriptors.rlim_max, descriptors.rlim_max });
  return !in_background || daemon (FALSE, TRUE) == 0 || ponder_fail_errno (error, "ponderd");
}

static gboolean
answers (const char *socket_path)
{
  int descriptor = ponder_socket_connect (socket_path);

  return descriptor >= 0 && close (descriptor) == 0;
}

/* Waiting is of no use where the lock's holder answers at another socket. */
static gboolean
check_holder (int lock, const char *folder, const char *socket_path, GError **error)
{
  char its_socket[PATH_MAX] = "";

  return pread (lock, its_socket, sizeof its_socket - 1, 0) <= 0
         || g_str_equal (its_socket, socket_path) || !answers (its_socket)
         || ponder_fail (
             error, PONDER_ERROR_SYSTEM,
             _ ("Another daemon keeps the jobs in %s. Set PONDER_SOCKET=%s to reach it"), folder,
             its_socket);
}

gboolean
ponder_startup_lock (const char *folder, const char *socket_path, GError **error)
{
  g_autofree char *path = ponder_lock_path ();
  gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE;

  if (!ponder_socket_check_path (socket_path, error) || !ponder_folder_make (folder, error))
    return FALSE;

  int lock = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  while (lock >= 0 && g_get_monotonic_time () < deadline)
    {
      int failure = fcntl (lock, F_SETLK, &(struct flock){ .l_type = F_WRLCK }) == 0 ? 0 : errno;
      if (answers (socket_path))
        return ponder_fail (error, PONDER_ERROR_USAGE, _ ("A daemon already answers at %s"),
                            socket_path);

      /* On a full disk this note is lost, but the daemon is needed to remove jobs. */
      if (failure == 0 && pwrite (lock, socket_path, strlen (socket_path) + 1, 0) < 0)
        g_debug ("%s: %s", path, g_strerror (errno));
      if (failure != EAGAIN && failure != EACCES)
        return failure == 0
               || ponder_fail (error, PONDER_ERROR_SYSTEM, "%s: %s", path, g_strerror (failure));
      if (!check_holder (lock, folder, socket_path, error))
        return FALSE;
      ponder_lock_rouse_holder (lock);
      g_usleep (LOCK_INTERVAL);
    }
  return lock < 0
             ? ponder_fail_errno (error, path)
             : ponder_fail (error, PONDER_ERROR_SYSTEM,
                            _ ("Another daemon holds %s, and does not answer. End that ponderd, or "
                               "set XDG_STATE_HOME to keep these jobs apart"),
                            path);
}

void
ponder_startup_let_go (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "daemon.log", NULL);
  struct stat status;
  gboolean is_long = stat (path, &status) == 0 && (gsize) status.st_size > PONDER_MIB;
  int nothing = open ("/dev/null", O_RDWR);
  int log = open (path, O_WRONLY | O_CREAT | O_APPEND | (is_long ? O_TRUNC : 0), 0600);

  dup2 (nothing, STDIN_FILENO);
  dup2 (nothing, STDOUT_FILENO);
  dup2 (log >= 0 ? log : nothing, STDERR_FILENO);
  close (nothing);
  close (log);
}
