/* The way back from a checkpoint, for a state whose size follows from the job's options. */
#pragma once

#include "daemon/job/checkpoint.h"

/* Copies what ponder_checkpoint_save() was given back into the same pieces, which must be writable.
 * With no checkpoint it leaves them alone. */
gboolean ponder_checkpoint_restore (PonderJob *job, guint version, const PonderPiece *pieces,
                                    guint n_pieces, GError **error);
