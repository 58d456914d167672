/* Fixing a job's inputs at submission, so that no later edit changes it. It blocks. */
#pragma once

#include "common/protocol/params.h"

/* Copies the inputs into `folder`, and rewrites them in the parameters as input.h describes.
 * `origin` is the folder of the job that is being run again, or NULL. */
gboolean ponder_staging_copy_inputs (PonderRequest *request, const char *folder, const char *origin,
                                     gboolean is_durable, GError **error);
