/* With PROBE_SHARED_BY=HOST, the tests' programs are on that machine, and every folder is on NFS.
 */
#include <glib.h>
#include <linux/magic.h>
#include <sys/vfs.h>

int
statfs (const char *path, struct statfs *status)
{
  *status = (struct statfs){ .f_type = g_getenv ("PROBE_SHARED_BY") != NULL ? NFS_SUPER_MAGIC : 0 };
  return 0;
}

const char *
g_get_host_name (void)
{
  return g_getenv ("PROBE_SHARED_BY");
}
