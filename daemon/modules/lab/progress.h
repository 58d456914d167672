/* A sweep under way, wherever its runs are done, and how it shows how far it has come. */
#pragma once

#include "common/problems/lab/description.h"
#include "common/problems/lab/sweep.h"
#include "daemon/job/job.h"
#include "daemon/modules/lab/journal.h"

typedef struct
{
  PonderJob *job;
  PonderSweep *sweep;
  PonderJournal *journal;
  PonderShard shard; /* the runs that are this job's to do */

  /*< private >*/
  guint n_earlier;   /* runs that had ended before this start */
  guint n_shown;     /* in the table in the job's folder */
  double show_after; /* on the job's clock */
} PonderExperiment;

/* Takes over `sweep`, which may be NULL for a failure, and opens the journal. */
gboolean ponder_experiment_init (PonderExperiment *self, PonderJob *job, PonderSweep *sweep,
                                 GError **error);
void ponder_experiment_clear (PonderExperiment *self);

guint ponder_experiment_n_left (const PonderExperiment *self);

/* Streams the metrics, and now and then rewrites the table for whoever watches. FALSE once the
 * monitor has stopped. */
gboolean ponder_experiment_report (PonderExperiment *self);

/* Writes a file in the job's folder, if it has one. */
gboolean ponder_experiment_store (PonderExperiment *self, const char *name, const char *contents,
                                  GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderExperiment, ponder_experiment_clear)
