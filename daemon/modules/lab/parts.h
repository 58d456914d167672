/* The file that a shard writes: a line {"shard": "I/N", "sweep": {…}}, and its rows of the journal.
 */
#pragma once

#include "daemon/modules/lab/progress.h"

void ponder_part_write (PonderExperiment *experiment, GString *text);

/* The sweep and the shard that a part is of. */
PonderSweep *ponder_part_read_heading (PonderReader *reader, PonderShard *shard, GError **error);

/* Takes the rows after the heading. The journal keeps any row that it has already. */
gboolean ponder_part_read_rows (PonderReader *reader, PonderShard shard,
                                PonderExperiment *experiment, GError **error);

/* Makes the experiment whose parts are the job's `merge`, unless one is missing or strange. */
gboolean ponder_parts_merge (PonderJob *job, PonderExperiment *experiment, GError **error);

/* Such as "2-4,7", of the numbers from 1 whose item in `has` is FALSE. "" for none. */
char *ponder_list_missing (const gboolean *has, guint count);
