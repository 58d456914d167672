#include "daemon/modules/lab/progress.h"

#include "common/base/files.h"
#include "daemon/modules/lab/table.h"

/* The table is rewritten this many seconds after the last time, or this many times as long as that
 * took. */
#define SHOWING_INTERVAL 0.2
#define TIME_A_SHOWING 50

/* It tells a window that there is more to read in the table. */
static void
write_view (PonderWriter *view, gpointer data)
{
  ponder_write_integer (view, "rows", ((const PonderExperiment *) data)->n_shown);
}

gboolean
ponder_experiment_init (PonderExperiment *self, PonderJob *job, PonderSweep *sweep, GError **error)
{
  *self = (PonderExperiment){ job, sweep, .shard = { 1, 1 } };
  if (sweep == NULL
      || (self->journal = ponder_journal_open (ponder_job_folder (job), sweep->n_runs, error))
             == NULL)
    return FALSE;
  ponder_shard_parse (ponder_job_text (job, "shard"), &self->shard);
  ponder_job_set_view (job, write_view, self);
  self->n_earlier = ponder_journal_count (self->journal).runs;

  g_autofree char *printed = ponder_sweep_print (sweep);
  return ponder_experiment_store (self, PONDER_FILE_SWEEP, printed, error);
}

void
ponder_experiment_clear (PonderExperiment *self)
{
  if (self->job != NULL)
    ponder_job_set_view (self->job, NULL, NULL);
  g_clear_pointer (&self->sweep, ponder_sweep_free);
  g_clear_pointer (&self->journal, ponder_journal_free);
}

guint
ponder_experiment_n_left (const PonderExperiment *self)
{
  return (self->sweep->n_runs + self->shard.count - self->shard.number) / self->shard.count
         - ponder_journal_count (self->journal).runs;
}

static gboolean
store (PonderExperiment *self, const char *name, const char *contents, PonderDurability durability,
       GError **error)
{
  if (ponder_job_folder (self->job) == NULL)
    return TRUE;

  g_autofree char *path = g_build_filename (ponder_job_folder (self->job), name, NULL);
  return ponder_file_write (path, contents, strlen (contents), durability, error);
}

gboolean
ponder_experiment_store (PonderExperiment *self, const char *name, const char *contents,
                         GError **error)
{
  return store (self, name, contents, PONDER_WRITE_DURABLE, error);
}

/* A failure here shows when the last table is stored. */
static void
show_table (PonderExperiment *self)
{
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  double before = ponder_monitor_elapsed (monitor);
  guint n_ended = ponder_journal_count (self->journal).runs;

  if (before < self->show_after || n_ended == self->n_shown
      || ponder_job_folder (self->job) == NULL)
    return;

  g_autoptr (GString) csv = g_string_new (NULL);
  ponder_sweep_tabulate (self->sweep, self->journal, csv);
  store (self, PONDER_FILE_TABLE, csv->str, PONDER_WRITE_PLAIN, NULL);
  self->n_shown = n_ended;
  self->show_after =
      before + MAX (SHOWING_INTERVAL, TIME_A_SHOWING * (ponder_monitor_elapsed (monitor) - before));
}

gboolean
ponder_experiment_report (PonderExperiment *self)
{
  PonderMonitor *monitor = ponder_job_monitor (self->job);
  PonderJournalCounts counts = ponder_journal_count (self->journal);
  guint n_left = ponder_experiment_n_left (self), n_new = counts.runs - self->n_earlier;

  if (!ponder_monitor_due (monitor) && n_left > 0)
    return !ponder_monitor_stopped (monitor);
  if (n_left > 0 && !ponder_monitor_stopped (monitor))
    show_table (self);
  ponder_monitor_metric (monitor, "runs", counts.runs);
  ponder_monitor_metric (monitor, "failed", counts.failed);
  ponder_monitor_metric (monitor, "seconds_left",
                         n_new > 0 ? ceil (ponder_monitor_elapsed (monitor) * n_left / n_new)
                                   : NAN);
  return ponder_monitor_report (monitor, (double) counts.runs / (counts.runs + n_left));
}
