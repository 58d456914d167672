#include "daemon/modules/lab/slurm.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "common/base/files.h"
#include "common/base/machine.h"
#include "common/base/words.h"
#include "common/protocol/input.h"
#include "daemon/modules/lab/parts.h"

#define USUAL_TASKS 100
#define MOST_SUBMISSIONS 3

/* The controller is asked ever more rarely, since it serves a whole cluster. */
#define FIRST_INTERVAL 0.5
#define LAST_INTERVAL 10.0
#define INTERVAL_GROWTH 1.2
#define NAP_MICROSECONDS 20000

/* How long the controller may be silent, in questions. */
#define MOST_SILENCES 30

/* In the job's folder. The second has the id of the array that is in the queue, if any. */
#define SCRIPT "shard.sh"
#define ARRAY "slurm-job"

typedef struct
{
  PonderExperiment *experiment;
  const char *folder;
  guint n_tasks;
  gboolean *has_part;
  char *array; /* its id, or NULL */
  guint n_silences;
} Cluster;

/* The standard output of a command that succeeds. */
static char *
call (const Cluster *self, const char *const *arguments, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *output = NULL, *complaint = NULL;
  int status;

  if (!g_spawn_sync (self->folder, (char **) arguments, NULL,
                     G_SPAWN_SEARCH_PATH | G_SPAWN_STDIN_FROM_DEV_NULL, NULL, NULL, &output,
                     &complaint, &status, &cause))
    ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("--slurm needs %s on the daemon’s PATH. %s"),
                 arguments[0], cause->message);
  else if (!g_spawn_check_wait_status (status, NULL))
    ponder_fail (error, PONDER_ERROR_SYSTEM, _ ("%s failed: %s"), arguments[0],
                 g_strstrip (complaint));
  else
    return g_strstrip (g_steal_pointer (&output));
  return NULL;
}

/* The sweep itself is in its plan, so the only texts here are three paths. */
static gboolean
write_script (Cluster *self, GError **error)
{
  g_autofree char *found = ponder_find_program ("ponder");
  g_autofree char *program = g_shell_quote (found != NULL ? found : "ponder");
  g_autofree char *folder = g_shell_quote (self->folder);
  g_autofree char *directory = g_shell_quote (self->experiment->sweep->folder);
  g_autofree char *script = g_strdup_printf (
      "#!/bin/sh\n"
      "cd %s || exit\n"
      "exec %s sweep --plan " PONDER_FILE_SWEEP " --directory %s \\\n"
      "  --shard \"$SLURM_ARRAY_TASK_ID/%u\" --threads \"${SLURM_CPUS_PER_TASK:-1}\" \\\n"
      "  --output \"shard-$SLURM_ARRAY_TASK_ID.part\"\n",
      folder, program, directory, self->n_tasks);

  return ponder_experiment_store (self->experiment, SCRIPT, script, error);
}

static gboolean
submit (Cluster *self, const char *tasks, GError **error)
{
  g_auto (GStrv) options =
      ponder_params_words (ponder_job_params (self->experiment->job), "sbatch_option");
  g_autofree char *array = g_strconcat ("--array=", tasks, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add_many (builder, "sbatch", "--job-name=ponder", "--output=shard-%a.log", NULL);
  g_strv_builder_addv (builder, (const char **) options);
  g_strv_builder_add_many (builder, "--parsable", array, SCRIPT, NULL);

  g_auto (GStrv) arguments = g_strv_builder_end (builder);
  if ((self->array = call (self, (const char *const *) arguments, error)) == NULL)
    return FALSE;
  self->array[strcspn (self->array, ";")] = '\0'; /* the cluster's name may follow */
  return ponder_experiment_store (self->experiment, ARRAY, self->array, error);
}

static void
forget_array (Cluster *self)
{
  g_autofree char *path = g_build_filename (self->folder, ARRAY, NULL);

  g_unlink (path);
  g_clear_pointer (&self->array, g_free);
}

/* Slurm forgets a job some minutes after its end, and then calls its id invalid. */
static gboolean
look_at_queue (Cluster *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *lines = call (
      self, (const char *[]){ "squeue", "--noheader", "--format=%i", "--jobs", self->array, NULL },
      &cause);

  if (cause != NULL ? strstr (cause->message, "Invalid job id") != NULL
                    : g_strcmp0 (lines, "") == 0)
    forget_array (self);
  else if (cause == NULL)
    self->n_silences = 0;
  else if (++self->n_silences == MOST_SILENCES)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  return TRUE;
}

static gboolean
take_part (Cluster *self, guint task, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/shard-%u.part", self->folder, task);
  g_autoptr (GBytes) contents = ponder_file_read (path, PONDER_INPUT_MAX_SIZE, NULL);

  if (contents == NULL)
    return TRUE;

  PonderShard shard;
  g_autoptr (PonderReader) reader = ponder_reader_new (path, contents, NULL, error);
  g_autoptr (PonderSweep) sweep =
      reader != NULL ? ponder_part_read_heading (reader, &shard, error) : NULL;
  self->has_part[task - 1] = TRUE;
  return sweep != NULL && ponder_part_read_rows (reader, shard, self->experiment, error);
}

static gboolean
take_parts (Cluster *self, GError **error)
{
  for (guint task = 1; task <= self->n_tasks; task++)
    if (!self->has_part[task - 1] && !take_part (self, task, error))
      return FALSE;
  return TRUE;
}

static gboolean
nap (Cluster *self, double seconds)
{
  PonderMonitor *monitor = ponder_job_monitor (self->experiment->job);
  double end = ponder_monitor_elapsed (monitor) + seconds;

  while (ponder_experiment_report (self->experiment) && ponder_monitor_elapsed (monitor) < end)
    g_usleep (NAP_MICROSECONDS);
  return !ponder_monitor_stopped (monitor);
}

/* Parts are looked for after the queue, so that none is missed whose task has just ended. */
static gboolean
follow (Cluster *self, GError **error)
{
  double interval = FIRST_INTERVAL;

  while (self->array != NULL && nap (self, interval))
    {
      if (!look_at_queue (self, error) || !take_parts (self, error))
        return FALSE;
      interval = MIN (interval * INTERVAL_GROWTH, LAST_INTERVAL);
    }
  return TRUE;
}

static gboolean
run_array (Cluster *self, GError **error)
{
  PonderJob *job = self->experiment->job;

  if (!write_script (self, error) || !take_parts (self, error))
    return FALSE;
  for (guint n_submissions = 0; follow (self, error); n_submissions++)
    {
      g_autofree char *missing = ponder_list_missing (self->has_part, self->n_tasks);
      g_autofree char *shown = ponder_excerpt (missing, -1);

      if (*missing == '\0' || ponder_monitor_stopped (ponder_job_monitor (job)))
        return TRUE;
      if (n_submissions == MOST_SUBMISSIONS)
        return ponder_fail (error, PONDER_ERROR_SYSTEM,
                            _ ("These Slurm tasks failed each time: %s. Their logs are in %s, and "
                               "“ponder resume” tries again"),
                            shown, self->folder);
      if (n_submissions > 0)
        ponder_job_warn (job, _ ("These Slurm tasks failed, and were submitted again: %s"), shown);
      if (!submit (self, missing, error))
        return FALSE;
    }
  return FALSE;
}

gboolean
ponder_slurm_run (PonderExperiment *experiment, GError **error)
{
  PonderJob *job = experiment->job;

  if (ponder_job_folder (job) == NULL)
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--slurm needs a job’s folder"));
  ponder_job_settle (job, "tasks", "%d", USUAL_TASKS);

  guint n_tasks = MIN ((guint) ponder_job_integer (job, "tasks"), experiment->sweep->n_runs);
  g_autofree gboolean *has_part = g_new0 (gboolean, n_tasks);
  g_autofree char *note = g_build_filename (ponder_job_folder (job), ARRAY, NULL);
  Cluster cluster = { experiment, ponder_job_folder (job), n_tasks, has_part };

  /* An array outlives a worker that was killed, and is then followed again. */
  g_file_get_contents (note, &cluster.array, NULL, NULL);

  gboolean succeeded = run_array (&cluster, error);
  if (cluster.array == NULL)
    return succeeded;

  g_autofree char *cancelled =
      call (&cluster, (const char *[]){ "scancel", cluster.array, NULL }, succeeded ? error : NULL);
  if (cancelled != NULL)
    forget_array (&cluster);
  g_free (cluster.array);
  return succeeded && cancelled != NULL;
}
