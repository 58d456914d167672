/* Where a trainer's model goes, and which model a solver takes, when the user names none.
 *
 *   if (!ponder_model_find_place (job, "toy", &path, error))   before training
 *     return FALSE;
 *   …
 *   ponder_model_begin_saving ();                              after it, also when cancelled
 *   ponder_model_set (model, "score", …);                      from a fixed evaluation
 *   saved = path == NULL || ponder_model_deliver (model, result, path, error);
 *   ponder_model_end_saving ();
 */
#pragma once

#include "daemon/job/model.h"

/* Sets `path` to --output, or else to a new file in the library of the module `kind`, the same in
 * every run of one job. It fails if that cannot be written. A job without history adds nothing to
 * the library: then `path` is NULL, with a warning. */
gboolean ponder_model_find_place (PonderJob *job, const char *kind, char **path, GError **error);

/* The library's model with the highest score, or NULL. Unless `key` is NULL, its setting of that
 * name is `value`. A file that cannot be opened is passed over with a warning. */
PonderModel *ponder_model_open_best (PonderJob *job, const char *kind, guint version,
                                     const char *key, const char *value);
