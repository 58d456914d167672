#include "common/base/machine.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <sched.h>
#include <unistd.h>

#include "config.h"

void
ponder_locale_init (void)
{
  g_autofree char *folder = ponder_find_data ("po", PONDER_LOCALE_FOLDER);

  (void) setlocale (LC_ALL, "");
  (void) setlocale (LC_NUMERIC, "C");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

/* The number in a cgroup's file. One that holds two, as cpu.max does, gives their ratio. */
static double
read_limit (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *contents = NULL;
  char *rest;

  if (!g_file_get_contents (path, &contents, NULL, NULL))
    return INFINITY;

  double limit = g_ascii_strtod (contents, &rest);
  double period = g_ascii_strtod (rest, NULL);
  return limit > 0 ? limit / MAX (period, 1) : INFINITY;
}

static double
read_cores (const char *folder)
{
  double quota = read_limit (folder, "cpu.cfs_quota_us");

  return isinf (quota) ? read_limit (folder, "cpu.max")
                       : quota / read_limit (folder, "cpu.cfs_period_us");
}

static double
read_memory (const char *folder)
{
  return fmin (read_limit (folder, "memory.max"), read_limit (folder, "memory.limit_in_bytes"));
}

/* The tightest limit on our cgroups and their ancestors, in either version's hierarchy. */
static double
find_cgroup_limit (const char *controller, double (*read) (const char *folder))
{
  g_autofree char *contents = NULL;
  double limit = INFINITY;

  if (!g_file_get_contents ("/proc/self/cgroup", &contents, NULL, NULL))
    return limit;

  g_auto (GStrv) lines = g_strsplit (contents, "\n", 0);
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ":", 3);
      if (g_strv_length (fields) != 3
          || (fields[1][0] != '\0' && !g_str_has_prefix (fields[1], controller)))
        continue;

      for (char *end = strchr (fields[2], '\0'); end != NULL; end = strrchr (fields[2], '/'))
        {
          *end = '\0';
          g_autofree char *folder = g_build_filename ("/sys/fs/cgroup", fields[1], fields[2], NULL);
          limit = fmin (limit, read (folder));
        }
    }
  return limit;
}

guint
ponder_machine_cores (void)
{
  static gsize cores;

  if (g_once_init_enter (&cores))
    {
      cpu_set_t set;
      double allowed = sched_getaffinity (0, sizeof set, &set) == 0 ? CPU_COUNT (&set)
                                                                    : (int) g_get_num_processors ();
      g_once_init_leave (
          &cores, (gsize) fmax (1, fmin (allowed, ceil (find_cgroup_limit ("cpu", read_cores)))));
    }
  return (guint) cores;
}

guint64
ponder_machine_memory (void)
{
  double physical = (double) sysconf (_SC_PHYS_PAGES) * (double) sysconf (_SC_PAGESIZE);

  return (guint64) fmin (physical, find_cgroup_limit ("memory", read_memory));
}

static char *
beside_program (const char *name)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (self != NULL ? self : "/");

  return g_build_filename (folder, name, NULL);
}

char *
ponder_find_data (const char *built, const char *installed)
{
  g_autofree char *beside = beside_program (built);

  return g_strdup (g_file_test (beside, G_FILE_TEST_IS_DIR) ? beside : installed);
}

char *
ponder_find_program (const char *name)
{
  g_autofree char *beside = beside_program (name);

  return g_file_test (beside, G_FILE_TEST_IS_EXECUTABLE) ? g_steal_pointer (&beside)
                                                         : g_find_program_in_path (name);
}
