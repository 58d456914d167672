#include "daemon/job/build-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "common/base/files.h"

#define POLL_INTERVAL (10 * G_TIME_SPAN_MILLISECOND)

/* The file holds one double: the share of the work that is done. */
struct _PonderBuildLock
{
  int descriptor;
  PonderMonitor *monitor;

  /* The monitor's own listener. */
  void (*reported) (PonderMonitor *monitor, gboolean is_sample, gpointer data);
  gpointer data;
};

static void
post_fraction (int descriptor, double fraction)
{
  /* If this fails, those who wait show no progress, and that is all. */
  G_GNUC_UNUSED gssize written = pwrite (descriptor, &fraction, sizeof fraction, 0);
}

static double
read_fraction (int descriptor)
{
  double fraction;

  return pread (descriptor, &fraction, sizeof fraction, 0) == sizeof fraction ? fraction : NAN;
}

static void
pass_on (PonderMonitor *monitor, gboolean is_sample, gpointer data)
{
  PonderBuildLock *self = data;

  post_fraction (self->descriptor, monitor->fraction);
  if (self->reported != NULL)
    self->reported (monitor, is_sample, self->data);
}

/* A POSIX lock, unlike flock(), tells whose it is. */
static gboolean
is_holder_paused (int descriptor)
{
  struct flock holder = { .l_type = F_WRLCK };
  g_autofree char *status = NULL;

  if (fcntl (descriptor, F_GETLK, &holder) != 0 || holder.l_type == F_UNLCK)
    return FALSE;

  g_autofree char *path = g_strdup_printf ("/proc/%d/status", (int) holder.l_pid);
  return g_file_get_contents (path, &status, NULL, NULL) && strstr (status, "\nState:\tT") != NULL;
}

static gboolean
wait_for (int descriptor, PonderMonitor *monitor)
{
  struct flock wanted = { .l_type = F_WRLCK };

  while (fcntl (descriptor, F_SETLK, &wanted) != 0)
    {
      if ((errno != EAGAIN && errno != EACCES) || is_holder_paused (descriptor)
          || !ponder_monitor_report (monitor, read_fraction (descriptor)))
        return FALSE;
      g_usleep (POLL_INTERVAL);
    }
  return TRUE;
}

PonderBuildLock *
ponder_build_lock_take (const char *path, PonderMonitor *monitor)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int descriptor =
      ponder_folder_make (folder, NULL) ? open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;

  if (descriptor < 0)
    return NULL;
  if (!wait_for (descriptor, monitor))
    {
      close (descriptor);
      return NULL;
    }

  PonderBuildLock *self = g_new (PonderBuildLock, 1);
  *self = (PonderBuildLock){ descriptor, monitor, monitor->reported, monitor->data };
  monitor->reported = pass_on;
  monitor->data = self;
  post_fraction (descriptor, 0);
  return self;
}

void
ponder_build_lock_free (PonderBuildLock *self)
{
  self->monitor->reported = self->reported;
  self->monitor->data = self->data;
  close (self->descriptor);
  g_free (self);
}
