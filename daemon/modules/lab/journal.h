/* What became of each run that has ended: a line of JSON for each, in the order of their ending.
 *
 * A row has `run`, `state`, `result` (its scalars, and the further columns), `error`, `cpu_seconds`
 * and `peak_memory_mib`. Only where each row lies is kept in memory. */
#pragma once

#include "common/protocol/json.h"

typedef struct _PonderJournal PonderJournal;

/* Goes on from the journal in `folder`, less a torn last line. With NULL, it is kept nowhere. */
PonderJournal *ponder_journal_open (const char *folder, guint n_runs, GError **error);
void ponder_journal_free (PonderJournal *self);

/* A row whose run is not one of the sweep's, or has a row already, is an input error. */
gboolean ponder_journal_add (PonderJournal *self, JsonObject *row, GError **error);

gboolean ponder_journal_has (const PonderJournal *self, guint run);

/* NULL for a run that has not ended. */
JsonObject *ponder_journal_get (PonderJournal *self, guint run);

typedef struct
{
  guint runs, done, failed;
} PonderJournalCounts;

PonderJournalCounts ponder_journal_count (const PonderJournal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderJournal, ponder_journal_free)
