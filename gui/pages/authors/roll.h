/* The list of authors, which is the page's problem: a chip for each file or folder, to rename or
 * remove. It emits "edited" when the user has done so. */
#pragma once

#include "common/base/reader.h"
#include "common/protocol/json.h"
#include "gui/widgets/controls.h"

#define PONDER_TYPE_ROLL (ponder_roll_get_type ())
G_DECLARE_FINAL_TYPE (PonderRoll, ponder_roll, PONDER, ROLL, AdwBin)

/* Its saved form: JSON, with a `format` and the inputs as `authors`. */
gboolean ponder_roll_read (PonderRoll *self, PonderReader *reader, GError **error);
char *ponder_roll_write (PonderRoll *self);

/* From the inputs of a job or an example. `folder` is the job's, or NULL, and so may the name of
 * the `example` be. */
gboolean ponder_roll_set (PonderRoll *self, JsonArray *inputs, const char *folder,
                          const char *example, GError **error);

/* The example that the list is, until it is edited, or NULL. */
const char *ponder_roll_example (PonderRoll *self);

/* A new array, for a job's parameters. */
JsonArray *ponder_roll_inputs (PonderRoll *self);

/* The names, each once, in the order of training. */
GPtrArray *ponder_roll_names (PonderRoll *self);

/* The user's first author takes the place of an example's. */
void ponder_roll_add (PonderRoll *self, const char *path);
