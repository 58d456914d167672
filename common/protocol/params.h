/* A job's parameters: every option of its action, by name. */
#pragma once

#include "common/protocol/action.h"

/* What is to be run. */
typedef struct
{
  const PonderModule *module;
  const PonderAction *action;
  JsonObject *params;  /* every option, in its proper type; null where it is unset */
  GPtrArray *warnings; /* about options that the chosen algorithm ignores */
} PonderRequest;

/* Checks the options that were `given` (NULL for none), and adds the example's and the defaults.
 * Resolving the outcome again changes nothing. */
PonderRequest *ponder_request_new (const PonderModule *module, const PonderAction *action,
                                   JsonObject *given, GError **error);

/* The same from the `module`, `action` and `params` of a submission or of a record. */
PonderRequest *ponder_request_new_from_json (JsonObject *object, GError **error);
void ponder_request_free (PonderRequest *self);

/* Fails with a message about the nearest option's name. */
gboolean ponder_action_refuse_option (const PonderAction *action, const char *typed,
                                      const char *const *other_flags, GError **error);

/* The strings of a list of words: none where it is unset. */
GStrv ponder_params_words (JsonObject *params, const char *name);

/* The objects that stand for an input option's files: none, one, or several. Borrowed. */
GPtrArray *ponder_params_inputs (JsonObject *params, const char *name);

/* The same for every input option that has all of `flags`. */
GPtrArray *ponder_request_inputs (const PonderRequest *self, PonderOptionFlags flags);

/* Refuses an input's file that is past the module's limit, without reading it. */
gboolean ponder_request_check_sizes (const PonderRequest *self, GError **error);

/* Refuses an `output` that is the file at `path`, or is in that folder. Either may be NULL. */
gboolean ponder_output_check_spares (const char *output, const char *path, GError **error);

/* Refuses an --output that cannot be written, or that is one of the inputs. */
gboolean ponder_request_check_output (const PonderRequest *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PonderRequest, ponder_request_free)
