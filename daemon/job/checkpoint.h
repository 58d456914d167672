/* What a long job saves, so that `resume` can go on from it.
 *
 * The file is a line of JSON and then the bytes given. The line holds the version of both, the
 * checksum, and how far the job's clock and metrics had come. */
#pragma once

#include "daemon/job/job.h"
#include "daemon/job/pieces.h"

#define PONDER_CHECKPOINT_INTERVAL 30.0

/* True 30 s after the last save, or 30 times as long as it took if that is longer. A trainer also
 * saves when the monitor stops it. */
gboolean ponder_checkpoint_is_due (PonderJob *job);

/* Saves the pieces end to end, whole or not at all. `version` is that of their layout. */
gboolean ponder_checkpoint_save (PonderJob *job, guint version, const PonderPiece *pieces,
                                 guint n_pieces, GError **error);

/* Maps what was saved, and sets the job's clock and metrics to go on from there: call it before
 * the first report. `saved` is NULL for a job with no checkpoint. `version` is the newest that the
 * caller reads, and becomes the file's. A damaged or newer file is an error, and is left alone. */
gboolean ponder_checkpoint_load (PonderJob *job, guint *version, GBytes **saved, GError **error);

/* The same for a state whose size follows from the job's options: it is copied back into the pieces
 * that were saved, which must be writable. With no checkpoint it leaves them alone. */
gboolean ponder_checkpoint_restore (PonderJob *job, guint version, const PonderPiece *pieces,
                                    guint n_pieces, GError **error);
