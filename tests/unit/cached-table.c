#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/files.h"
#include "daemon/job/table.h"

#define SIZE 1000

static guint n_builds;
static PonderMonitor monitor;

/* Writes the letter that `data` points to. */
static gboolean
fill (gpointer bytes, PonderMonitor *own, gconstpointer data)
{
  n_builds++;
  memset (bytes, *(const char *) data, SIZE);
  return ponder_monitor_report (own, 0.5);
}

static const PonderTableRecipe recipe = { "toy", 1, SIZE, fill, "a" };

static char *
locate (const char *name)
{
  return g_build_filename (g_get_user_cache_dir (), "ponder", name, NULL);
}

static void
assert_table (const PonderTableRecipe *wanted, char letter, guint expected_builds)
{
  n_builds = 0;

  g_autoptr (GBytes) table = ponder_cached_table_get (wanted, &monitor);
  g_autofree char *expected = g_strnfill (SIZE, letter);
  g_assert_cmpmem (g_bytes_get_data (table, NULL), g_bytes_get_size (table), expected, SIZE);
  g_assert_cmpuint (GPOINTER_TO_SIZE (g_bytes_get_data (table, NULL)) % 64, ==, 0);
  g_assert_cmpuint (n_builds, ==, expected_builds);
}

static void
assert_files (const char *expected)
{
  g_autofree char *folder = locate (NULL);
  g_auto (GStrv) names = ponder_folder_list (folder, NULL);
  g_autofree char *joined = g_strjoinv (" ", names);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_built_once_for_a_version (void)
{
  const PonderTableRecipe newer = { "toy", 2, SIZE, fill, "b" };

  g_assert_false (ponder_cached_table_is_ready (&recipe));
  assert_table (&recipe, 'a', 1);
  g_assert_true (ponder_cached_table_is_ready (&recipe));
  assert_table (&recipe, 'a', 0);

  g_autoptr (GBytes) in_use = ponder_cached_table_get (&recipe, &monitor);
  g_assert_false (ponder_cached_table_is_ready (&newer));
  assert_table (&newer, 'b', 1);
  g_assert_cmpint (*(const char *) g_bytes_get_data (in_use, NULL), ==, 'a');
}

static void
test_damage (void)
{
  g_autofree char *path = locate ("toy.table");
  g_autofree char *sound = NULL;
  gsize length;

  assert_table (&recipe, 'a', 1);
  g_assert_true (g_file_get_contents (path, &sound, &length, NULL));

  /* In the header, its checksum, and both ends of the table. */
  const gsize places[] = { 0, 50, length - SIZE, length - 1 };
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      sound[places[i]] ^= 1;
      g_assert_true (g_file_set_contents (path, sound, (gssize) length, NULL));
      sound[places[i]] ^= 1;
      g_assert_false (ponder_cached_table_is_ready (&recipe));
      assert_table (&recipe, 'a', 1);
    }
  g_assert_cmpint (truncate (path, (off_t) length - 1), ==, 0);
  assert_table (&recipe, 'a', 1);

  /* A sound copy is only checked. */
  g_assert_true (g_file_set_contents (path, sound, (gssize) length, NULL));
  assert_table (&recipe, 'a', 0);
}

static void
cancel (PonderMonitor *own, gboolean is_sample, gpointer data)
{
  ponder_monitor_stop (own, PONDER_STOP_CANCELLED);
}

static void
test_nothing_is_left_half_made (void)
{
  g_autofree char *draft = locate ("toy.draft-killed");
  PonderMonitor cancelled;

  ponder_monitor_init (&cancelled);
  cancelled.reported = cancel;
  g_assert_null (ponder_cached_table_get (&recipe, &cancelled));
  g_assert_cmpuint (n_builds, >, 0);
  g_assert_cmpuint (cancelled.memory_used, ==, 0);
  assert_files ("toy.lock");

  g_assert_true (g_file_set_contents (draft, "", 0, NULL));
  assert_table (&recipe, 'a', 1);
  assert_files ("toy.lock toy.table");
}

/* Reports a quarter done, pauses, and when it goes on writes its letter. */
static gboolean
fill_after_pause (gpointer bytes, PonderMonitor *own, gconstpointer data)
{
  char wake;

  ponder_monitor_report (own, 0.25);
  g_assert_cmpint (raise (SIGSTOP), ==, 0);
  g_assert_cmpint (read (*(const int *) data, &wake, 1), ==, 1);
  memset (bytes, 'c', SIZE);
  return TRUE;
}

/* Another process, which holds the lock and is paused. It goes on only after SIGCONT and a byte. */
static pid_t
start_builder (int pipe_ends[2])
{
  const PonderTableRecipe slow = { "toy", 1, SIZE, fill_after_pause, &pipe_ends[0] };

  g_assert_cmpint (pipe (pipe_ends), ==, 0);

  pid_t builder = fork ();
  if (builder == 0)
    {
      prctl (PR_SET_PDEATHSIG, SIGKILL);
      _exit (ponder_cached_table_get (&slow, &monitor) == NULL);
    }
  g_assert_cmpint (waitpid (builder, NULL, WUNTRACED), ==, builder);
  return builder;
}

static void
test_a_paused_builder_is_not_awaited (void)
{
  int pipe_ends[2];
  pid_t builder = start_builder (pipe_ends);

  assert_table (&recipe, 'a', 1);
  g_assert_true (ponder_cached_table_is_ready (&recipe));
  kill (builder, SIGKILL);
  waitpid (builder, NULL, 0);
}

static void
wake_builder (PonderMonitor *own, gboolean is_sample, gpointer pipe_end)
{
  g_assert_cmpfloat (own->fraction, ==, 0.25);
  g_assert_cmpint (write (*(int *) pipe_end, "", 1), ==, 1);
}

static void
test_a_running_builder_is_awaited (void)
{
  int pipe_ends[2];
  pid_t builder = start_builder (pipe_ends);

  kill (builder, SIGCONT);
  waitpid (builder, NULL, WCONTINUED);
  monitor.reported = wake_builder;
  monitor.data = &pipe_ends[1];
  assert_table (&recipe, 'c', 0);
  ponder_monitor_init (&monitor);
  waitpid (builder, NULL, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  ponder_monitor_init (&monitor);
  g_test_add_func ("/cached-table/built-once-for-a-version", test_built_once_for_a_version);
  g_test_add_func ("/cached-table/damage", test_damage);
  g_test_add_func ("/cached-table/nothing-is-left-half-made", test_nothing_is_left_half_made);
  g_test_add_func ("/cached-table/a-paused-builder", test_a_paused_builder_is_not_awaited);
  g_test_add_func ("/cached-table/a-running-builder", test_a_running_builder_is_awaited);
  return g_test_run ();
}
