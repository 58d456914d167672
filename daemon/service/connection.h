/* One client, in JSON-RPC 2.0. Its requests are served one at a time, so replies keep their order,
 * and what it is told of jobs waits for the reply that is under way. */
#pragma once

#include "common/protocol/json.h"
#include "daemon/service/lane.h"

typedef struct _PonderConnection PonderConnection;

typedef struct
{
  /* Must lead, at once or later, to one ponder_connection_reply() or _fail(), and until then
   * `params` and the connection stay. FALSE for an unknown method. */
  gboolean (*call) (PonderConnection *connection, const char *method, JsonObject *params,
                    gpointer data);

  /* Whether a client that will send no more still has jobs to wait for, besides those it watches.
   */
  gboolean (*is_awaited) (PonderConnection *connection, gpointer data);

  /* The last call, from the main loop, after which the connection is freed. */
  void (*closed) (PonderConnection *connection, gpointer data);
} PonderConnectionHandlers;

/* Takes over `descriptor`. Long messages are parsed on `lane`. */
PonderConnection *ponder_connection_new (int descriptor, PonderLane *lane,
                                         const PonderConnectionHandlers *handlers, gpointer data);

/* Closes it once the call under way has ended. */
void ponder_connection_close (PonderConnection *self);

/* Whether it has been sent all that there is for it. */
gboolean ponder_connection_is_flushed (PonderConnection *self);

/* `result` is JSON. */
void ponder_connection_reply (PonderConnection *self, const char *result);
void ponder_connection_fail (PonderConnection *self, const GError *error);

/* `params` is JSON. A client that is behind misses what `may_drop`. */
void ponder_connection_notify (PonderConnection *self, const char *method, const char *params,
                               gboolean may_drop);

/* Stands for every job, in the functions below. */
#define PONDER_EVERY_JOB 0

void ponder_connection_watch (PonderConnection *self, gint64 id);
void ponder_connection_unwatch (PonderConnection *self, gint64 id);
gboolean ponder_connection_watches (PonderConnection *self, gint64 id);
