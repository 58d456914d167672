/* One run of `ponder`: its connection, and how it ends. */
#pragma once

#include "common/protocol/action.h"
#include "common/protocol/client.h"
#include "common/protocol/record.h"

typedef struct
{
  gboolean wants_json;
  const char *module, *action; /* as far as they are known, for the record of a refusal */

  PonderClient *client;
  gboolean is_closed;

  /* The job that is followed. */
  gboolean prints_events;
  const PonderAction *followed;
  JsonObject *latest; /* its record, from the last notification */
} PonderCommand;

void ponder_command_clear (PonderCommand *self);

/* With `start`, it starts a daemon where none runs. Without, finding none is FALSE and no error. */
gboolean ponder_command_connect (PonderCommand *self, gboolean start, GError **error);

/* Connects, if need be, and waits for the reply. */
JsonObject *ponder_command_call (PonderCommand *self, const char *method, JsonObject *params,
                                 GError **error);

/* Calls a method that starts or watches a job, and waits for that job's last record. With
 * `may_cancel`, Ctrl-C cancels the job. Otherwise it ends this program alone. */
JsonObject *ponder_command_follow (PonderCommand *self, const char *method, JsonObject *params,
                                   gboolean may_cancel, GError **error);

/* Reports a failure of the command itself, and gives its exit status. */
PonderExit ponder_command_fail (PonderCommand *self, const GError *error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PonderCommand, ponder_command_clear)
