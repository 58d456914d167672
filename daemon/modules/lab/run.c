/* The action `ponder sweep`. */
#include "common/base/files.h"
#include "common/protocol/input.h"
#include "daemon/job/result.h"
#include "daemon/modules/lab/parts.h"
#include "daemon/modules/lab/pool.h"
#include "daemon/modules/lab/slurm.h"
#include "daemon/modules/lab/summary.h"
#include "daemon/modules/lab/table.h"

static gboolean
check_options (PonderJob *job, GError **error)
{
  gboolean merges = ponder_job_has (job, "merge"), is_shard = ponder_job_has (job, "shard");

  if (merges + is_shard + ponder_job_flag (job, "slurm") > 1)
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("Give only one of --shard, --merge and --slurm"));
  if ((merges || ponder_job_has (job, "plan"))
      && (ponder_job_has (job, "command") || ponder_job_has (job, "vary")))
    return ponder_fail (error, PONDER_ERROR_USAGE,
                        _ ("With --merge or --plan the files say what the sweep is, so it takes no "
                           "command and no --vary"));
  if (is_shard && !ponder_job_has (job, "output"))
    return ponder_fail (error, PONDER_ERROR_USAGE, _ ("--shard needs --output, for its part"));
  if (!ponder_job_flag (job, "slurm")
      && (ponder_job_has (job, "sbatch_option") || ponder_job_has (job, "tasks")))
    ponder_job_warn (job, _ ("--tasks and --sbatch-option are ignored without --slurm"));
  return TRUE;
}

static PonderSweep *
read_plan (PonderJob *job, JsonObject *input, GError **error)
{
  PonderReader *reader = ponder_job_open_input (job, input, error);

  if (reader == NULL)
    return NULL;

  g_autoptr (JsonObject) printed =
      ponder_json_parse_object (ponder_reader_text (reader).text, -1, NULL);
  PonderSweep *sweep = ponder_sweep_restore (
      printed, ponder_json_string (ponder_job_params (job), "directory", "/"), error);
  if (sweep == NULL)
    g_prefix_error (error, "%s: ", ponder_reader_name (reader));
  ponder_job_close_inputs (job);
  return sweep;
}

/* A sweep that is resumed keeps the files that its globs matched at first. */
static PonderSweep *
open_sweep (PonderJob *job, GError **error)
{
  const char *folder = ponder_job_folder (job);
  g_autofree char *path =
      folder != NULL ? g_build_filename (folder, PONDER_FILE_SWEEP, NULL) : NULL;

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_autoptr (JsonObject) input = json_object_new ();
      json_object_set_string_member (input, "path", path);
      return read_plan (job, input, error);
    }

  JsonObject *plan = ponder_json_object (ponder_job_params (job), "plan");
  g_autoptr (PonderSweep) sweep = plan != NULL ? read_plan (job, plan, error)
                                               : ponder_sweep_new (ponder_job_params (job), error);
  return sweep != NULL && ponder_sweep_check (sweep, ponder_job_text (job, "output"), error)
             ? g_steal_pointer (&sweep)
             : NULL;
}

static void
report_counts (PonderExperiment *experiment, PonderResult *result)
{
  PonderJournalCounts counts = ponder_journal_count (experiment->journal);
  guint n_stopped = counts.runs - counts.done - counts.failed;

  ponder_write_integer (&result->fields, "planned",
                        counts.runs + ponder_experiment_n_left (experiment));
  ponder_write_integer (&result->fields, "runs", counts.runs);
  ponder_write_integer (&result->fields, "done", counts.done);
  ponder_write_integer (&result->fields, "stopped", n_stopped);
  ponder_write_integer (&result->fields, "failed", counts.failed);
  g_string_append_printf (result->text,
                          "Runs: %u, of which %u done, %u at a limit, and %u failed\n", counts.runs,
                          counts.done, n_stopped, counts.failed);
}

/* --output gets only what is whole. The table so far is in the job's folder. */
static gboolean
answer (PonderExperiment *experiment, PonderResult *result, GError **error)
{
  gboolean is_whole = ponder_experiment_n_left (experiment) == 0;
  const char *folder = ponder_job_folder (experiment->job);
  GString *output = is_whole ? ponder_result_begin_output (result, PONDER_FILE_TABLE) : NULL;
  g_autoptr (GString) csv = g_string_new (NULL);

  if (!is_whole)
    ponder_result_say_stopped (result);
  if (ponder_job_has (experiment->job, "shard"))
    {
      if (output != NULL)
        ponder_part_write (experiment, output);
      report_counts (experiment, result);
      return TRUE;
    }

  ponder_summary_write (experiment->sweep, experiment->journal, result->text);
  report_counts (experiment, result);
  ponder_sweep_tabulate (experiment->sweep, experiment->journal, output != NULL ? output : csv);
  if (!is_whole && folder != NULL)
    {
      g_autofree char *path = g_build_filename (folder, PONDER_FILE_TABLE, NULL);
      ponder_result_name_output (result, path);
    }
  return ponder_experiment_store (experiment, PONDER_FILE_TABLE,
                                  (output != NULL ? output : csv)->str, error);
}

static gboolean
run_sweep (PonderJob *job, PonderResult *result, GError **error)
{
  g_auto (PonderExperiment) experiment = { 0 };

  if (!check_options (job, error))
    return FALSE;
  if (ponder_job_has (job, "merge"))
    return ponder_parts_merge (job, &experiment, error) && answer (&experiment, result, error);
  return ponder_experiment_init (&experiment, job, open_sweep (job, error), error)
         && (ponder_job_flag (job, "slurm") ? ponder_slurm_run : ponder_pool_run) (&experiment,
                                                                                   error)
         && answer (&experiment, result, error);
}

const PonderRunner ponder_lab_runners[] = {
  { "sweep", run_sweep },
  { 0 },
};
